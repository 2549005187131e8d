//! The figures of a chain reaction.

use super::table::Criterion::{self, Least, Most};
use super::table::{Figure, Form, Reader, Shown, Table};
use crate::search::objective::Objective;

pub(crate) const TABLE: Table = Table { figures: &[&SURVIVAL, &CRACKED], order };

fn order(objective: Objective) -> &'static [Criterion] {
    match objective {
        Objective::Survival => &[Most(&SURVIVAL), Most(&CRACKED)],
        Objective::Clear => &[Most(&CRACKED), Least(&SURVIVAL)],
        Objective::Kills | Objective::Lifetime => &[],
    }
}

pub(crate) const SURVIVAL: Figure = Figure {
    name: "survival",
    label: "survival, s",
    verb: "lasts",
    form: Form::Seconds,
    shown: Shown::Always,
    bits: 24,
    read: Reader::Drops(|game| Some(game.survival.into())),
};

pub(crate) const CRACKED: Figure = Figure {
    name: "cracked",
    label: "cracked",
    verb: "cracks",
    form: Form::Count,
    shown: Shown::Always,
    bits: 14,
    read: Reader::Drops(|game| Some(game.cracked.into())),
};
