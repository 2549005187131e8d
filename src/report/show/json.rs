//! The facts of one game, for scripts. Figures that a ranking has keep their column's name.

use std::io::{self, Write};

use serde::Serialize;

use super::Showing;
use crate::ants::{AntState, AntsOutcome, Life, Rules};
use crate::drops::{Board, DropsOutcome, Fate, Waterdrop};
use crate::layout::{Layout, Point};
use crate::replay::{Cascade, Proof, SmallDrop, Stage, Still, Story};
use crate::scenario::Scenario;
use crate::search::Outcome;
use crate::search::figures::Value;

#[derive(Serialize)]
struct Document<'a, Game> {
    scenario: &'a Scenario,
    #[serde(skip_serializing_if = "Option::is_none")]
    name: Option<&'a str>,
    layout: &'a Layout,
    breaks: String,
    #[serde(flatten)]
    game: Game,
}

#[derive(Serialize)]
struct AntsGame<'a> {
    towers: usize,
    #[serde(flatten)]
    within_horizon: Option<AntsOutcome>,
    #[serde(flatten)]
    whole_life: Option<WholeLife<'a>>,
    #[serde(flatten)]
    defence: Option<Defended<'a>>,
    #[serde(flatten)]
    story: &'a Story,
    visits: Vec<Vec<u64>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    at: Option<AntsMoment>,
}

#[derive(Serialize)]
struct WholeLife<'a> {
    #[serde(flatten)]
    life: Life,
    lifetime_carried: u64,
    lifetime_kills: u32,
    proof: Option<&'a Proof>,
}

#[derive(Serialize)]
struct Defended<'a> {
    first_carry: u64,
    defence: Option<Value>,
    /// Unless the whole life has it.
    #[serde(skip_serializing_if = "Option::is_none")]
    proof: Option<&'a Proof>,
}

#[derive(Serialize)]
struct AntsMoment {
    second: u64,
    ants: Vec<Ant>,
    pheromone: Vec<Vec<u64>>,
}

#[derive(Serialize)]
struct Ant {
    age: u64,
    level: u16,
    hp: i128,
    point: Point,
    carries: bool,
}

#[derive(Serialize)]
struct DropsGame {
    starts: usize,
    #[serde(flatten)]
    outcome: DropsOutcome,
    first_crack: Option<u32>,
    end: u32,
    waterdrops: Vec<WaterdropState>,
    #[serde(skip_serializing_if = "Option::is_none")]
    at: Option<DropsMoment>,
}

#[derive(Serialize)]
struct DropsMoment {
    second: u32,
    waterdrops: Vec<WaterdropState>,
    small_drops: Vec<SmallDrop>,
}

/// It has a size or the second of its crack, never both.
#[derive(Serialize)]
struct WaterdropState {
    point: Point,
    size: Option<u8>,
    cracked: Option<u32>,
}

pub(super) fn write(showing: &Showing, out: &mut dyn Write) -> io::Result<()> {
    match showing.stage() {
        Stage::Ants(rules) => {
            write_document(showing, ants(showing, rules, &showing.story(rules)), out)
        }
        Stage::Drops(board) => write_document(showing, drops(showing, board), out),
    }
}

fn write_document(showing: &Showing, game: impl Serialize, out: &mut dyn Write) -> io::Result<()> {
    let (Showing { scenario, layout, .. }, name) = (showing, showing.name.as_deref());
    let breaks = scenario
        .breach(layout, showing.outcome)
        .map(|breach| breach.to_string())
        .unwrap_or_default();
    serde_json::to_writer(&mut *out, &Document { scenario, name, layout, breaks, game })?;
    writeln!(out)
}

fn ants<'a>(showing: &Showing, rules: Rules, story: &'a Story) -> AntsGame<'a> {
    let by_row =
        |amounts: &[u64]| amounts.chunks(usize::from(rules.map.m) + 1).map(Vec::from).collect();
    let ant = |AntState { age, level, hp, point, carries }| Ant { age, level, hp, point, carries };
    let moment = |second| {
        let Still { second, ants, pheromone, .. } = story.archive.still(second);
        AntsMoment {
            second,
            ants: ants.into_iter().map(ant).collect(),
            pheromone: by_row(&pheromone),
        }
    };
    let within_horizon = match showing.outcome {
        Outcome::Ants(game) => Some(game.within_horizon()),
        Outcome::Drops(_) => None,
    };
    let whole_life = showing.outcome.life().map(|life| WholeLife {
        life,
        lifetime_carried: story.carried,
        lifetime_kills: story.kills,
        proof: story.proof(),
    });
    let defence = showing.outcome.defence().map(|defence| Defended {
        first_carry: defence.first_carry,
        defence: showing.outcome.figure("defence"),
        proof: story.proof().filter(|_| whole_life.is_none()),
    });
    let (towers, visits) = (showing.layout.len(), by_row(&story.visits));
    AntsGame {
        towers,
        within_horizon,
        whole_life,
        defence,
        story,
        visits,
        at: showing.at.map(moment),
    }
}

fn drops(showing: &Showing, board: &Board) -> DropsGame {
    let cascade = Cascade::new(board, &showing.layout);
    let state = |(&Waterdrop { point, .. }, fate)| match fate {
        Fate::Whole { size } => WaterdropState { point, size: Some(size), cracked: None },
        Fate::Cracked { second } => WaterdropState { point, size: None, cracked: Some(second) },
    };
    let states =
        |second| board.waterdrops().iter().zip(cascade.fates_at(second)).map(state).collect();
    let moment = |second| DropsMoment {
        second,
        waterdrops: states(second),
        small_drops: cascade.flying_at(second),
    };
    DropsGame {
        starts: showing.layout.len(),
        outcome: cascade.outcome,
        first_crack: cascade.bursts().first().map(|crack| crack.second),
        end: cascade.end(),
        waterdrops: states(cascade.end()),
        at: showing.at.map(|second| moment(second as u32)),
    }
}
