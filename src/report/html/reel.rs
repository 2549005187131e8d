//! One layout's game, as the page replays it.

use std::ops::RangeInclusive;

use serde::Serialize;

use crate::ants::{Life, Rules, wide_birth_hp};
use crate::drops::Board;
use crate::layout::Layout;
use crate::replay::{Cascade, Clip, Crack, Ending, Growth, Moment, Stage, film, witness};
use crate::report::show::{Line, narrate_ants, narrate_drops};
use crate::scenario::Scenario;
use crate::search::Outcome;
use crate::stop::Stop;

/// A crack is quick to play but takes room, so it is priced at this many seconds of an ant game.
const COST_OF_A_CRACK: u64 = 100;
/// The seconds that a long life usually steps through.
const COST_OF_A_LONG_LIFE: u64 = 2_000_000;

pub(super) fn cost(outcome: Outcome) -> u64 {
    match outcome {
        Outcome::Ants(game) => outcome
            .whole_game()
            .map_or(game.survival.into(), |life| life.lifetime.min(COST_OF_A_LONG_LIFE)),
        Outcome::Drops(game) => COST_OF_A_CRACK * u64::from(game.cracked),
    }
}

#[derive(Serialize)]
pub(crate) struct Reel {
    story: Vec<Line>,
    moments: Vec<Moment>,
    #[serde(flatten)]
    footage: Footage,
}

#[derive(Serialize)]
#[serde(tag = "game", rename_all = "lowercase", rename_all_fields = "camelCase")]
enum Footage {
    Ants {
        damage: u32,
        range: u32,
        is_whole_life: bool,
        is_cut_short: bool,
        birth_hp: Vec<i128>,
        visits: Vec<u64>,
        clips: Vec<Clip>,
    },
    /// Each event is a run of numbers, of which the first is the seconds since the one before.
    Drops { end: u32, cracks: Vec<u32>, growths: Vec<u32> },
}

/// What to record of an ant game. A chain reaction is recorded whole.
pub(crate) struct ReelOptions<'a> {
    pub bytes: usize,
    /// These seconds come on top of the bytes.
    pub wanted: &'a [RangeInclusive<u64>],
    /// Once it is requested, the reel ends where the game has got to.
    pub stop: &'a Stop,
}

impl Reel {
    /// The game that gave `outcome`.
    pub fn record(
        scenario: &Scenario,
        layout: &Layout,
        outcome: Outcome,
        options: &ReelOptions,
    ) -> Self {
        match Stage::of(scenario, Some(outcome)) {
            Stage::Ants(rules) => Self::of_ants(rules, layout, outcome.whole_game(), options),
            Stage::Drops(board) => Self::of_drops(board, layout),
        }
    }

    fn of_ants(rules: Rules, towers: &Layout, life: Option<Life>, options: &ReelOptions) -> Self {
        let story = witness(rules, towers, life, options.stop);
        Self {
            story: narrate_ants(&story, rules.map),
            moments: story.moments(),
            footage: Footage::Ants {
                damage: rules.damage,
                range: rules.range,
                is_whole_life: story.is_whole_life,
                is_cut_short: matches!(story.ending, Ending::CutShort),
                birth_hp: (0..=story.level).map(wide_birth_hp).collect(),
                clips: film(&story, options.bytes, options.wanted, options.stop),
                visits: story.visits,
            },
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

fn packed<const N: usize>(events: impl Iterator<Item = [u32; N]>) -> Vec<u32> {
    let mut before = 0;
    let relative = |mut event: [u32; N]| {
        (event[0], before) = (event[0] - before, event[0]);
        event
    };
    events.flat_map(relative).collect()
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;
    use crate::ants::Map;

    #[test]
    fn a_reel_that_must_stop_ends_where_it_has_got_to_and_says_so() {
        let rules = Rules { map: Map::new(4, 4), damage: 1_000, range: 6, horizon: 5_000 };
        let walled_cake = Layout::from_iter([[3, 4], [4, 3]]);
        for must_stop in [true, false] {
            let stop =
                &Stop::from(std::sync::Arc::new(std::sync::atomic::AtomicBool::new(must_stop)));
            let options = ReelOptions { bytes: 50_000, wanted: &[], stop };
            let reel = json!(Reel::of_ants(rules, &walled_cake, None, &options));
            let end = &reel["moments"].as_array().unwrap().last().unwrap()["second"];
            assert_eq!(reel["isCutShort"], must_stop);
            assert_eq!(end.as_u64() < Some(5_000), must_stop);
            assert!(reel["clips"].as_array().unwrap().iter().any(|clip| clip["last"] == *end));
        }
    }
}
