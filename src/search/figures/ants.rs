//! The figures of an ant game.

use super::criterion::Criterion::{self, Least, Most};
use super::figure::{Extent, Figure, Form, Reader, Shown};
use super::table::Table;
use crate::ants::Fate;
use crate::search::objective::Objective;
use crate::wording::{counted, grouped};

pub(crate) const TABLE: Table = Table {
    figures: &[
        &SURVIVAL,
        &HELD,
        &CARRIED,
        &KILLS,
        &TOWERS,
        &DAMAGE,
        &RANGE,
        &LIFETIME,
        &FATE,
        &FIRST_CARRY,
        &DEFENCE,
        &LIFETIME_KILLS,
    ],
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
        Objective::Defence => &[
            Most(&FIRST_CARRY),
            Most(&DEFENCE),
            Least(&TOWERS),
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
    phrase: |seconds| format!("lasts {} s", grouped(seconds)),
    form: Form::Seconds,
    shown: Shown::Always,
    extent: Extent::Horizon,
    is_more_better: true,
    guide: None,
    bits: 24,
    read: Reader::Ants(|game| Some(game.survival.into())),
};

const HELD: Figure = Figure {
    name: "held",
    label: "held",
    verb: "holds",
    form: Form::Flag,
    guide: Some(&SURVIVAL),
    bits: 1,
    read: Reader::Ants(|game| Some(game.held.into())),
    ..SURVIVAL
};

const CARRIED: Figure = Figure {
    name: "carried",
    label: "cake carried, s",
    verb: "lets the cake go",
    phrase: |seconds| format!("carried {} s", grouped(seconds)),
    is_more_better: false,
    read: Reader::Ants(|game| Some(game.carried.into())),
    ..SURVIVAL
};

pub(crate) const KILLS: Figure = Figure {
    name: "kills",
    label: "kills",
    verb: "kills",
    phrase: |kills| counted(kills, "kill"),
    form: Form::Count,
    bits: 14,
    read: Reader::Ants(|game| Some(game.kills.into())),
    ..SURVIVAL
};

const TOWERS: Figure = Figure {
    name: "towers",
    label: "towers",
    verb: "places",
    phrase: |towers| counted(towers, "tower"),
    shown: Shown::AsCount,
    is_more_better: false,
    bits: 7,
    read: Reader::Ants(|game| game.towers.map(u64::from)),
    ..KILLS
};

const DAMAGE: Figure = Figure {
    name: "damage",
    label: "damage",
    verb: "deals",
    shown: Shown::IfRobust,
    bits: 20,
    read: Reader::Ants(|game| Some(game.damage.into())),
    ..KILLS
};

const RANGE: Figure = Figure {
    name: "range",
    label: "range",
    verb: "reaches",
    bits: 7,
    read: Reader::Ants(|game| Some(game.range.into())),
    ..DAMAGE
};

pub(crate) const LIFETIME: Figure = Figure {
    name: "lifetime",
    label: "lifetime, s",
    shown: Shown::IfPlayed,
    extent: Extent::Life,
    bits: 50,
    read: Reader::Ants(|game| game.life.map(|life| life.lifetime)),
    ..SURVIVAL
};

const FATE: Figure = Figure {
    name: "fate",
    label: "fate",
    verb: "ends",
    form: Form::Word(&["falls", "unknown", "outlasts", "forever"]),
    guide: Some(&LIFETIME),
    bits: 2,
    read: Reader::Ants(|game| game.life.map(|life| fate_number(life.fate))),
    ..LIFETIME
};

pub(crate) const FIRST_CARRY: Figure = Figure {
    name: "first_carry",
    label: "first carry, s",
    verb: "defends the cake",
    extent: Extent::FirstCarry,
    read: Reader::Ants(|game| game.defence.map(|defence| defence.first_carry)),
    ..LIFETIME
};

const DEFENCE: Figure = Figure {
    name: "defence",
    label: "defence",
    form: Form::Word(&["broken", "unknown", "outlasts", "forever"]),
    extent: Extent::FirstCarry,
    guide: Some(&FIRST_CARRY),
    read: Reader::Ants(|game| game.defence.map(|defence| fate_number(defence.fate))),
    ..FATE
};

pub(crate) const LIFETIME_KILLS: Figure = Figure {
    name: "lifetime_kills",
    label: "kills in the whole game",
    phrase: |kills| counted(kills, "kill") + " in the whole game",
    shown: Shown::IfNamed,
    extent: Extent::Life,
    read: Reader::Ants(|game| game.lifetime_kills.map(u64::from)),
    ..KILLS
};

/// Of two equal lifetimes, a theft is the worst.
fn fate_number(fate: Fate) -> u64 {
    match fate {
        Fate::Falls => 0,
        Fate::Unknown => 1,
        Fate::Outlasts => 2,
        Fate::Forever => 3,
    }
}
