//! The figures of an ant game.

use super::table::Criterion::{self, Least, Most};
use super::table::{Figure, Form, Reader, Shown, Table};
use crate::ants::Fate;
use crate::search::objective::Objective;

pub(crate) const TABLE: Table = Table {
    figures: &[&SURVIVAL, &HELD, &CARRIED, &KILLS, &DAMAGE, &RANGE, &LIFETIME, &FATE],
    order,
};

fn order(objective: Objective) -> &'static [Criterion] {
    match objective {
        Objective::Survival => &[Most(&SURVIVAL), Most(&HELD), Least(&CARRIED), Most(&KILLS)],
        Objective::Kills => &[Most(&KILLS), Most(&SURVIVAL), Most(&HELD), Least(&CARRIED)],
        Objective::Lifetime => &[
            Most(&LIFETIME),
            Most(&FATE),
            Most(&SURVIVAL),
            Most(&HELD),
            Least(&CARRIED),
            Most(&KILLS),
        ],
        Objective::Clear => &[],
    }
}

pub(crate) const SURVIVAL: Figure = Figure {
    name: "survival",
    label: "survival, s",
    verb: "lasts",
    form: Form::Seconds,
    shown: Shown::Always,
    bits: 24,
    read: Reader::Ants(|game| Some(game.survival.into())),
};

pub(crate) const HELD: Figure = Figure {
    name: "held",
    label: "held",
    verb: "holds",
    form: Form::Flag,
    shown: Shown::Always,
    bits: 1,
    read: Reader::Ants(|game| Some(game.held.into())),
};

pub(crate) const CARRIED: Figure = Figure {
    name: "carried",
    label: "cake carried, s",
    verb: "lets the cake go",
    form: Form::Seconds,
    shown: Shown::Always,
    bits: 24,
    read: Reader::Ants(|game| Some(game.carried.into())),
};

pub(crate) const KILLS: Figure = Figure {
    name: "kills",
    label: "kills",
    verb: "kills",
    form: Form::Count,
    shown: Shown::Always,
    bits: 14,
    read: Reader::Ants(|game| Some(game.kills.into())),
};

pub(crate) const DAMAGE: Figure = Figure {
    name: "damage",
    label: "damage",
    verb: "deals",
    form: Form::Count,
    shown: Shown::IfRobust,
    bits: 20,
    read: Reader::Ants(|game| Some(game.damage.into())),
};

pub(crate) const RANGE: Figure = Figure {
    name: "range",
    label: "range",
    verb: "reaches",
    form: Form::Count,
    shown: Shown::IfRobust,
    bits: 7,
    read: Reader::Ants(|game| Some(game.range.into())),
};

pub(crate) const LIFETIME: Figure = Figure {
    name: "lifetime",
    label: "lifetime, s",
    verb: "lasts",
    form: Form::Seconds,
    shown: Shown::IfRanked,
    bits: 50,
    read: Reader::Ants(|game| game.life.map(|life| life.lifetime)),
};

pub(crate) const FATE: Figure = Figure {
    name: "fate",
    label: "fate",
    verb: "ends",
    form: Form::Word(&["falls", "unknown", "outlasts", "forever"]),
    shown: Shown::IfRanked,
    bits: 2,
    read: Reader::Ants(|game| game.life.map(|life| fate_number(life.fate))),
};

/// Of two equal lifetimes, a theft is the worst.
pub(in crate::search) fn fate_number(fate: Fate) -> u64 {
    match fate {
        Fate::Falls => 0,
        Fate::Unknown => 1,
        Fate::Outlasts => 2,
        Fate::Forever => 3,
    }
}
