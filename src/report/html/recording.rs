//! Shares a report's bytes and time among the replays of its entries.

use std::io;
use std::time::Duration;

use rayon::ThreadPoolBuilder;
use rayon::prelude::*;

use super::entry::Entry;
use super::reel::{self, Reel, ReelOptions};
use crate::run::Ranking;
use crate::stop::Stop;

/// These entries have a replay whatever it costs, and share `FIRST_REELS_BYTES`.
pub(super) const FIRST_REELS: usize = 10;
const FIRST_REELS_BYTES: usize = 2_700_000;
/// The entry that the report opens on gets this much.
pub(super) const LONGEST_REEL_BYTES: usize = 1_500_000;
const MOST_REELS: usize = 100;
const LATER_REEL_BYTES: usize = 25_000;
/// In units of `reel::cost`: enough for a sweep of every count at the default horizon.
const BUDGET: u64 = 13_000_000;
/// How long recording goes on after a stop. When the search's time is up, the first reels go on to
/// their end, and no later one begins after this long.
const GRACE: Duration = Duration::from_millis(400);

/// Gives reels to the entry `opening`, and then to as many as the budget allows, from the first.
pub(super) fn record(
    entries: &mut [Entry],
    opening: usize,
    ranking: &Ranking,
    stop: &Stop,
) -> io::Result<()> {
    let share = LONGEST_REEL_BYTES.min(FIRST_REELS_BYTES / entries.len().clamp(1, FIRST_REELS));
    let mut spent = 0;
    let mut chosen = Vec::new();
    for (row, entry) in entries.iter_mut().enumerate().take(MOST_REELS) {
        spent += reel::cost(ranking.outcome(row));
        if row == opening {
            chosen.insert(0, (row, entry, LONGEST_REEL_BYTES));
        } else if row < FIRST_REELS {
            chosen.push((row, entry, share));
        } else if spent <= BUDGET {
            chosen.push((row, entry, LATER_REEL_BYTES));
        }
    }

    let (hurry, stop) = (ranking.hurry(stop).with_grace(GRACE), &stop.with_grace(GRACE));
    let record_one = |(row, entry, bytes): (usize, &mut Entry, usize)| {
        if !hurry.is_requested() || row < FIRST_REELS || row == opening {
            let outcome = ranking.outcome(row);
            let bytes = if stop.is_requested() { LATER_REEL_BYTES } else { bytes };
            let options = ReelOptions { bytes, wanted: &[], stop };
            entry.reel = Some(Reel::record(ranking.scenario(), entry.layout, outcome, &options));
        }
    };
    let threads = ranking.threads.clamp(1, chosen.len().max(1));
    let pool = ThreadPoolBuilder::new().num_threads(threads).build().map_err(io::Error::other)?;
    pool.install(|| chosen.into_iter().par_bridge().for_each(record_one));
    Ok(())
}
