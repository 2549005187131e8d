//! An outcome in words.

use crate::ants::{Fate, Life};
use crate::search::figures::{Figure, Value};
use crate::search::{Objective, Outcome};
use crate::wording::{counted, grouped};

impl Life {
    /// `falls at 1,928,351 s`, `holds for ever`.
    pub fn describe(self) -> String {
        match self.fate {
            Fate::Falls => format!("falls at {} s", grouped(self.lifetime)),
            Fate::Forever => "holds for ever".into(),
            Fate::Outlasts => "outlasts 10^15 s".into(),
            Fate::Unknown => format!("lasts at least {} s", grouped(self.lifetime)),
        }
    }
}

impl Outcome {
    /// How the game went, with what matters most to `objective` first: `falls at 492 s, 3 kills`.
    pub fn describe(self, objective: Objective) -> String {
        Wording::of(self, objective).sentence
    }
}

pub(super) struct Wording {
    sentence: String,
    /// For a list: the figure that the objective ranks by, and the others.
    pub score: String,
    pub detail: String,
}

impl Wording {
    pub fn of(outcome: Outcome, objective: Objective) -> Self {
        let seconds = |seconds: u32| grouped(seconds.into()) + " s";
        let [sentence, score, detail] = match outcome {
            Outcome::Ants(game) => {
                let (survival, carried) = (seconds(game.survival), seconds(game.carried));
                let kills = counted(game.kills.into(), "kill");
                let end = match game.held {
                    true => format!("holds {survival}, carried {carried}"),
                    false => format!("falls at {survival}"),
                };
                match objective {
                    Objective::Kills => {
                        [format!("{kills}, {end}"), kills, format!("lasts {survival}")]
                    }
                    Objective::Lifetime => {
                        let life = game.life.map_or(end, Life::describe);
                        [life.clone(), life, format!("carried {carried}, {kills} by the horizon")]
                    }
                    Objective::Survival | Objective::Clear => {
                        [format!("{end}, {kills}"), survival, format!("carried {carried}, {kills}")]
                    }
                }
            }
            Outcome::Drops(game) => {
                let (count, last) = (grouped(game.cracked.into()), seconds(game.survival));
                let cracked = format!("{count} cracked");
                match objective {
                    Objective::Clear => {
                        [format!("cracks {count} in {last}"), cracked, format!("in {last}")]
                    }
                    Objective::Survival | Objective::Kills | Objective::Lifetime => {
                        [format!("lives {last}, cracks {count}"), last, cracked]
                    }
                }
            }
        };
        Self { sentence, score, detail }
    }
}

/// One figure, with its digits grouped.
pub(crate) fn figure_text(figure: &Figure, outcome: Outcome) -> String {
    match figure.value(&outcome) {
        Some(Value::Number(number)) => grouped(number),
        other => other.map(|value| value.to_string()).unwrap_or_default(),
    }
}
