//! The figures of a chain reaction.

use super::criterion::Criterion::{self, Least, Most};
use super::figure::{Extent, Figure, Form, Reader, Shown};
use super::table::Table;
use crate::search::objective::Objective;
use crate::wording::{counted, grouped};

pub(crate) const TABLE: Table = Table { figures: &[&SURVIVAL, &CRACKED, &STARTS], order };

fn order(objective: Objective) -> &'static [Criterion] {
    match objective {
        Objective::Survival => &[Most(&SURVIVAL), Most(&CRACKED)],
        Objective::Clear => &[Most(&CRACKED), Least(&SURVIVAL)],
        Objective::Kills | Objective::Lifetime | Objective::Defence => &[],
    }
}

pub(crate) const SURVIVAL: Figure = Figure {
    name: "survival",
    label: "survival, s",
    verb: "lasts",
    phrase: |seconds| format!("lives {} s", grouped(seconds)),
    form: Form::Seconds,
    shown: Shown::Always,
    extent: Extent::Horizon,
    is_more_better: true,
    guide: None,
    bits: 24,
    read: Reader::Drops(|game| Some(game.survival.into())),
};

pub(crate) const CRACKED: Figure = Figure {
    name: "cracked",
    label: "cracked",
    verb: "cracks",
    phrase: |cracked| format!("cracks {}", grouped(cracked)),
    form: Form::Count,
    bits: 14,
    read: Reader::Drops(|game| Some(game.cracked.into())),
    ..SURVIVAL
};

const STARTS: Figure = Figure {
    name: "starts",
    label: "starts",
    verb: "places",
    phrase: |starts| counted(starts, "start"),
    shown: Shown::AsCount,
    is_more_better: false,
    bits: 5,
    read: Reader::Drops(|game| game.starts.map(u64::from)),
    ..CRACKED
};
