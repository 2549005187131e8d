//! Shares a report's bytes and time among the replays of its entries.

use std::io;
use std::sync::OnceLock;
use std::time::{Duration, Instant};

use rayon::ThreadPoolBuilder;
use rayon::prelude::*;

use super::entry::Entry;
use super::reel::{self, Order, Reel};
use crate::replay::Stage;
use crate::run::Findings;

/// These entries have a replay whatever it costs, and share `FIRST_REELS_BYTES`.
pub(super) const FIRST_REELS: usize = 10;
const FIRST_REELS_BYTES: usize = 2_700_000;
/// The entry that the report opens on gets this much.
pub(super) const LONGEST_REEL_BYTES: usize = 1_500_000;
const MOST_REELS: usize = 100;
const LATER_REEL_BYTES: usize = 25_000;
/// In units of `reel::cost`: enough for a sweep of every count at the default horizon.
const BUDGET: u64 = 13_000_000;
/// How long recording goes on once the user is waiting for the command to end.
const GRACE: Duration = Duration::from_millis(400);

/// Gives reels to the entry `opening`, and then to as many as the budget allows, from the first.
pub(super) fn record(
    entries: &mut [Entry],
    opening: usize,
    findings: &Findings,
    is_hurried: &(dyn Fn() -> bool + Sync),
) -> io::Result<()> {
    let share = LONGEST_REEL_BYTES.min(FIRST_REELS_BYTES / entries.len().clamp(1, FIRST_REELS));
    let mut spent = 0;
    let mut orders = Vec::new();
    for (row, entry) in entries.iter_mut().enumerate().take(MOST_REELS) {
        spent += reel::cost(findings.outcome(row));
        if row == opening {
            orders.insert(0, (row, entry, LONGEST_REEL_BYTES));
        } else if row < FIRST_REELS {
            orders.push((row, entry, share));
        } else if spent <= BUDGET {
            orders.push((row, entry, LATER_REEL_BYTES));
        }
    }

    let hurried_since = OnceLock::new();
    let must_stop = || is_hurried() && hurried_since.get_or_init(Instant::now).elapsed() > GRACE;
    let record_one = |(row, entry, bytes): (usize, &mut Entry, usize)| {
        let is_late = must_stop();
        if !is_late || row < FIRST_REELS {
            let outcome = findings.outcome(row);
            let bytes = if is_late { LATER_REEL_BYTES } else { bytes };
            let order = Order { life: outcome.life(), bytes, wanted: &[], must_stop: &must_stop };
            let stage = Stage::of(findings.scenario, Some(outcome));
            entry.reel = Some(Reel::to_order(stage, entry.layout, &order));
        }
    };
    let threads = findings.work.threads.clamp(1, orders.len().max(1));
    let pool = ThreadPoolBuilder::new().num_threads(threads).build().map_err(io::Error::other)?;
    pool.install(|| orders.into_iter().par_bridge().for_each(record_one));
    Ok(())
}
