//! An outcome in words.

use crate::ants::{AntsOutcome, Defence, Fate, Life};
use crate::drops::DropsOutcome;
use crate::search::figures::ants::SURVIVAL;
use crate::search::figures::{Extent, Figure, Form, Value};
use crate::search::{Goal, Objective, Outcome};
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

impl Defence {
    pub(super) fn sentence(self) -> String {
        let words = self.describe();
        format!("{}{}.", words[..1].to_uppercase(), &words[1..])
    }

    fn describe(self) -> String {
        match self.fate {
            Fate::Falls => format!("first carry at {} s", grouped(self.first_carry)),
            Fate::Forever => "never loses the cake".into(),
            Fate::Outlasts => "no carry in 10^15 s".into(),
            Fate::Unknown => format!("no carry for at least {} s", grouped(self.first_carry)),
        }
    }
}

impl Goal {
    /// How the game went, with what matters most to this goal first: `falls at 492 s, 3 kills`.
    pub fn describe(&self, outcome: Outcome) -> String {
        Wording::of(outcome, self).sentence
    }
}

pub(super) struct Wording {
    sentence: String,
    /// For a list: the figure that the goal ranks by, and the others.
    pub score: String,
    pub detail: String,
}

impl Wording {
    /// An objective has words of its own. Any other goal tells its figures in turn.
    pub fn of(outcome: Outcome, goal: &Goal) -> Self {
        if goal.is_plain() {
            let [sentence, score, detail] = match outcome {
                Outcome::Ants(game) => of_ants(game, goal.order.objective),
                Outcome::Drops(game) => of_drops(game, goal.order.objective),
            };
            return Self { sentence, score, detail };
        }
        let mut clauses: Vec<String> = Vec::new();
        let figures = [goal.deciding().figure()].into_iter().chain(goal.own_figures());
        let own = figures.map(|figure| clause(figure, outcome));
        let rest = goal.order.criteria.iter().filter(|it| !it.is_count());
        for clause in own.chain(rest.map(|it| clause(it.figure(), outcome))) {
            if !clauses.contains(&clause) {
                clauses.push(clause);
            }
        }
        Self {
            sentence: clauses.join(", "),
            score: clauses[0].clone(),
            detail: clauses[1..].join(", "),
        }
    }
}

fn seconds(seconds: u32) -> String {
    grouped(seconds.into()) + " s"
}

fn ending(game: AntsOutcome) -> String {
    format!("{} {}", if game.held { "holds" } else { "falls at" }, seconds(game.survival))
}

fn of_ants(game: AntsOutcome, objective: Objective) -> [String; 3] {
    let (survival, carried) = (seconds(game.survival), seconds(game.carried));
    let kills = counted(game.kills.into(), "kill");
    let end = if game.held { format!("{}, carried {carried}", ending(game)) } else { ending(game) };
    match objective {
        Objective::Kills => [format!("{kills}, {end}"), kills, format!("lasts {survival}")],
        Objective::Lifetime => {
            let life = game.life.map_or(end, Life::describe);
            [life.clone(), life, format!("carried {carried}, {kills} by the horizon")]
        }
        Objective::Defence => {
            let defence = game.defence.map_or(end, Defence::describe);
            let towers = counted(game.towers.unwrap_or(0).into(), "tower");
            [format!("{defence}, {towers}, {kills}"), defence, format!("{towers}, {kills}")]
        }
        Objective::Survival | Objective::Clear => {
            [format!("{end}, {kills}"), survival, format!("carried {carried}, {kills}")]
        }
    }
}

fn of_drops(game: DropsOutcome, objective: Objective) -> [String; 3] {
    let (count, last) = (grouped(game.cracked.into()), seconds(game.survival));
    let cracked = format!("{count} cracked");
    match objective {
        Objective::Clear => [format!("cracks {count} in {last}"), cracked, format!("in {last}")],
        Objective::Survival | Objective::Kills | Objective::Lifetime | Objective::Defence => {
            [format!("lives {last}, cracks {count}"), last, cracked]
        }
    }
}

/// A flag or a word is told with its number.
fn clause(figure: &Figure, outcome: Outcome) -> String {
    let figure = figure.guide.unwrap_or(figure);
    let told = match (outcome, figure.form, figure.extent) {
        (_, Form::Seconds, Extent::Life) => outcome.life().map(Life::describe),
        (_, _, Extent::FirstCarry) => outcome.defence().map(Defence::describe),
        (Outcome::Ants(game), ..) if *figure == SURVIVAL => Some(ending(game)),
        (Outcome::Ants(_) | Outcome::Drops(_), ..) => None,
    };
    told.unwrap_or_else(|| {
        let bound = if figure.is_lower_bound(&outcome) { "at least " } else { "" };
        format!("{bound}{}", (figure.phrase)(figure.of(&outcome)))
    })
}

/// One figure, with its digits grouped.
pub(crate) fn figure_text(figure: &Figure, outcome: Outcome) -> String {
    match figure.value(&outcome) {
        Some(Value::Number(number)) => grouped(number),
        other => other.map(|value| value.to_string()).unwrap_or_default(),
    }
}
