//! Enumerates through a sieve: the order and the count stay, but only what the sieve keeps is played.

use std::time::{Duration, Instant};

use super::backlog::{Span, Tally};
use super::{Cursor, Exhaustive};
use crate::search::key::Key;
use crate::search::outcome::Row;
use crate::search::problem::Terms;
use crate::search::sieve::{Sieve, Sifted};
use crate::search::space::{Pick, Site};
use crate::search::workers::{Worker, lock};

/// Neighbours share a sieve's work, so spans are long enough to keep threads apart.
const SPAN_TIME: Duration = Duration::from_millis(50);
/// A span that takes longer is cut, so that the count moves on and the floor stays fresh.
const LONGEST: Duration = Duration::from_millis(200);
const LARGEST: u64 = 1 << 23;
const STEPS_PER_LOOK_AT_THE_CLOCK: u32 = 32;

/// For a space whose picks are all legal and not empty, and whose games are over in a moment.
pub(super) fn play(search: &Exhaustive<'_>, mut worker: Worker<'_>, sieve: &mut dyn Sieve) {
    let mut size = 1;
    while !worker.stop.is_requested()
        && let Some(assignment) = search.next_assignment(size)
    {
        let (began, within) = (Instant::now(), assignment.within);
        let span = Span { layouts: 0, ..assignment.span.clone() };
        let tally = Tally { span, seconds: 0, unknown: 0, contenders: Vec::new() };
        let mut walk =
            Walk { search, worker: &mut worker, floor: assignment.floor, tally, began, steps: 0 };
        let rest = walk.through(assignment.span.first.clone(), within, sieve);
        let (done, tally) = (walk.tally.span.layouts, walk.tally);
        size = if began.elapsed() < SPAN_TIME { size * 2 } else { size / 2 }.clamp(1, LARGEST);

        if done > 0 {
            search.count(tally);
        }
        let mut counts = lock(&search.counts);
        counts.reached = assignment.span.first;
        if done < assignment.span.layouts && !rest.is_past_the_end() {
            let (before, layouts) = (assignment.span.before + done, assignment.span.layouts - done);
            counts.backlog.give_back(Span { before, layouts, first: rest }, None);
        }
    }
}

/// One worker's way through one span.
struct Walk<'a, 's, 'w> {
    search: &'a Exhaustive<'s>,
    worker: &'a mut Worker<'w>,
    floor: Key,
    /// Of the layouts that lie behind it.
    tally: Tally,
    began: Instant,
    steps: u32,
}

impl Walk<'_, '_, '_> {
    /// Accounts for at most `most` layouts, a stem at a time, and gives the cursor after them.
    fn through(&mut self, mut cursor: Cursor, most: u64, sieve: &mut dyn Sieve) -> Cursor {
        let (space, stride) = (self.search.space, cursor.stride());
        let mut pick = Pick::new();
        while self.tally.span.layouts < most
            && let Some(next) = cursor.legal_pick(space)
        {
            pick.clone_from(next);
            let (&first, stem) = pick.split_last().expect("a sieve needs a pick");
            let on_stem = u64::from(space.sites() - 1 - first) / stride + 1;
            let run = on_stem.min(most - self.tally.span.layouts);
            let last = first + ((run - 1) * stride) as Site;
            let (done, is_cut) = match sieve.sift(stem, self.floor) {
                Sifted::All => {
                    self.play(&mut pick, (first..=last).step_by(stride as usize), stride)
                }
                Sifted::Only(sites) => {
                    let is_own = |site: &Site| {
                        (first..=last).contains(site) && u64::from(site - first) % stride == 0
                    };
                    self.play(&mut pick, sites.iter().copied().filter(is_own), stride)
                }
                Sifted::Unfinished => Some(0),
            }
            .map_or((run, false), |done| (done, true));
            self.tally.span.layouts += done;
            cursor.pass(space, done);
            if is_cut || self.must_end() {
                break;
            }
        }
        cursor
    }

    /// Plays `pick` with each of `sites` as its last. If it must end sooner, it gives how many
    /// layouts it has accounted for, from `pick` on.
    fn play(
        &mut self,
        pick: &mut Pick,
        sites: impl Iterator<Item = Site>,
        stride: u64,
    ) -> Option<u64> {
        let (space, end) = (self.search.space, pick.len() - 1);
        let first = pick[end];
        for site in sites {
            pick[end] = site;
            let (layout, terms) =
                (space.layout(pick), Terms { floor: self.floor, ..Terms::IN_FULL });
            let played = self.worker.player.play(layout.points(), terms);
            self.tally.seconds += played.seconds;
            let done = u64::from(site - first) / stride + 1;
            if self.search.goal.key(played.outcome) >= self.floor {
                let number = self.tally.span.before + self.tally.span.layouts + done;
                self.tally.contenders.push((number, Row { layout, outcome: played.outcome }));
            }
            if self.must_end() {
                return Some(done);
            }
        }
        None
    }

    fn must_end(&mut self) -> bool {
        self.steps += 1;
        let is_time_to_look = self.steps.is_multiple_of(STEPS_PER_LOOK_AT_THE_CLOCK);
        self.worker.stop.is_requested() || is_time_to_look && self.began.elapsed() > LONGEST
    }
}
