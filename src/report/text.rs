//! Numbers, lists and users' text, as people read them.

use crate::ants::{Fate, Life};
#[cfg(feature = "cli")]
pub(crate) use crate::scenario::any_of;
pub(crate) use crate::scenario::{counted, grouped, listed, printable};
#[cfg(feature = "cli")]
use crate::search::{Objective, Outcome};

/// `falls at 1,928,351 s`, `holds for ever`.
pub(crate) fn life(Life { lifetime, fate }: Life) -> String {
    match fate {
        Fate::Falls => format!("falls at {} s", grouped(lifetime)),
        Fate::Forever => "holds for ever".into(),
        Fate::Outlasts => "outlasts 10^15 s".into(),
        Fate::Unknown => format!("lasts at least {} s", grouped(lifetime)),
    }
}

/// How a game went, with the figure that matters most first.
#[cfg(feature = "cli")]
pub(crate) fn figures(objective: Objective, outcome: Outcome) -> String {
    let seconds = |seconds: u32| grouped(seconds.into()) + " s";
    match outcome {
        Outcome::Ants(game) => {
            let kills = counted(game.kills.into(), "kill");
            let fate = match game.held {
                true => {
                    format!("holds {}, carried {}", seconds(game.survival), seconds(game.carried))
                }
                false => format!("falls at {}", seconds(game.survival)),
            };
            match objective {
                Objective::Kills => format!("{kills}, {fate}"),
                Objective::Lifetime => game.life.map_or(fate, life),
                Objective::Survival | Objective::Clear => format!("{fate}, {kills}"),
            }
        }
        Outcome::Drops(game) => {
            let (cracked, last) = (grouped(game.cracked.into()), seconds(game.survival));
            match objective {
                Objective::Clear => format!("cracks {cracked} in {last}"),
                Objective::Survival | Objective::Kills | Objective::Lifetime => {
                    format!("lives {last}, cracks {cracked}")
                }
            }
        }
    }
}
