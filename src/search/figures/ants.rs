//! The figures of an ant game.

use super::table::Criterion::{self, Least, Most};
use super::table::{Figure, Form, Reader, Shown, Table};
use crate::search::objective::Objective;

pub(crate) const TABLE: Table =
    Table { figures: &[&SURVIVAL, &HELD, &CARRIED, &KILLS, &DAMAGE, &RANGE], order };

fn order(objective: Objective) -> &'static [Criterion] {
    match objective {
        Objective::Survival => &[Most(&SURVIVAL), Most(&HELD), Least(&CARRIED), Most(&KILLS)],
        Objective::Kills => &[Most(&KILLS), Most(&SURVIVAL), Most(&HELD), Least(&CARRIED)],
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
    read: Reader::Ants(|game| game.survival.into()),
};

pub(crate) const HELD: Figure = Figure {
    name: "held",
    label: "held",
    verb: "holds",
    form: Form::Flag,
    shown: Shown::Always,
    bits: 1,
    read: Reader::Ants(|game| game.held.into()),
};

pub(crate) const CARRIED: Figure = Figure {
    name: "carried",
    label: "cake carried, s",
    verb: "lets the cake go",
    form: Form::Seconds,
    shown: Shown::Always,
    bits: 24,
    read: Reader::Ants(|game| game.carried.into()),
};

pub(crate) const KILLS: Figure = Figure {
    name: "kills",
    label: "kills",
    verb: "kills",
    form: Form::Count,
    shown: Shown::Always,
    bits: 14,
    read: Reader::Ants(|game| game.kills.into()),
};

pub(crate) const DAMAGE: Figure = Figure {
    name: "damage",
    label: "damage",
    verb: "deals",
    form: Form::Count,
    shown: Shown::IfRobust,
    bits: 20,
    read: Reader::Ants(|game| game.damage.into()),
};

pub(crate) const RANGE: Figure = Figure {
    name: "range",
    label: "range",
    verb: "reaches",
    form: Form::Count,
    shown: Shown::IfRobust,
    bits: 7,
    read: Reader::Ants(|game| game.range.into()),
};
