//! One layout's game, as the page replays it.

use std::ops::RangeInclusive;

use serde::Serialize;

use crate::ants::{Rules, birth_hp};
use crate::drops::Board;
use crate::layout::Layout;
use crate::replay::{Cascade, Clip, Crack, Growth, Moment, Stage, Story, film, shorten};
use crate::report::show::{Line, narrate_ants, narrate_drops};
use crate::search::Outcome;

/// A crack is quick to play but takes room, so it is priced at this many seconds of an ant game.
const COST_OF_A_CRACK: u64 = 100;
/// High levels and many towers take more, and such a film is shortened.
const USUAL_FRAME_BYTES: usize = 280;

pub(super) fn cost(outcome: Outcome) -> u64 {
    match outcome {
        Outcome::Ants(game) => game.survival.into(),
        Outcome::Drops(game) => COST_OF_A_CRACK * u64::from(game.cracked),
    }
}

#[derive(Serialize)]
pub(super) struct Reel {
    story: Vec<Line>,
    moments: Vec<Moment>,
    #[serde(flatten)]
    footage: Footage,
}

#[derive(Serialize)]
#[serde(tag = "game", rename_all = "lowercase", rename_all_fields = "camelCase")]
enum Footage {
    Ants {
        range: u32,
        birth_hp: Vec<i64>,
        visits: Vec<u32>,
        clips: Vec<Clip>,
    },
    /// Each event is a run of numbers, of which the first is the seconds since the one before.
    Drops {
        end: u32,
        cracks: Vec<u32>,
        growths: Vec<u32>,
    },
}

impl Reel {
    /// A chain reaction is recorded whole. An ant game gets at most `bytes`, and the seconds `wanted`.
    pub fn record(
        stage: Stage,
        layout: &Layout,
        bytes: usize,
        wanted: &[RangeInclusive<u32>],
    ) -> Self {
        match stage {
            Stage::Ants(rules) => Self::of_ants(rules, layout, bytes, wanted),
            Stage::Drops(board) => Self::of_drops(board, layout),
        }
    }

    fn of_ants(
        rules: Rules,
        towers: &Layout,
        bytes: usize,
        wanted: &[RangeInclusive<u32>],
    ) -> Self {
        let story = Story::new(rules, towers);
        let moments = story.moments();
        let mut frames = bytes / USUAL_FRAME_BYTES;
        let mut clips = film(rules, towers, &moments, frames as u32, wanted);
        let excess = |clips: &[Clip]| Some(json_bytes(clips)).filter(|&size| size > bytes);
        while let Some(size) = excess(&clips).filter(|_| wanted.is_empty()) {
            frames = frames * 90 / (100 * size).div_ceil(bytes);
            clips = shorten(clips, &moments, frames as u32);
        }
        let birth_hp = (0..=story.level).map(birth_hp).collect();
        Self {
            story: narrate_ants(&story, rules.map),
            moments,
            footage: Footage::Ants { range: rules.range, birth_hp, visits: story.visits, clips },
        }
    }

    fn of_drops(board: &Board, starts: &Layout) -> Self {
        let cascade = Cascade::new(board, starts);
        let cracks = cascade.cracks.iter().map(|&Crack { second, source, flights, .. }| {
            let [east, south, west, north] = flights.map(u32::from);
            [second, source as u32, east, south, west, north]
        });
        let growths = (cascade.growths.iter())
            .map(|&Growth { second, waterdrop, size }| [second, waterdrop as u32, size.into()]);
        Self {
            story: narrate_drops(&cascade),
            moments: cascade.moments(),
            footage: Footage::Drops {
                end: cascade.end(),
                cracks: packed(cracks),
                growths: packed(growths),
            },
        }
    }
}

fn json_bytes(clips: &[Clip]) -> usize {
    serde_json::to_vec(clips).map_or(0, |json| json.len())
}

fn packed<const N: usize>(events: impl Iterator<Item = [u32; N]>) -> Vec<u32> {
    let mut before = 0;
    let relative = |mut event: [u32; N]| {
        (event[0], before) = (event[0] - before, event[0]);
        event
    };
    events.flat_map(relative).collect()
}
