//! Searches that score only some layouts: a few breeders feed every thread's lanes.

mod anneal;
mod board;
mod breeder;
mod candidate;
mod chamber;
mod critic;
mod evolve;
mod guide;
mod hunt;
mod leaders;
mod lens;
mod memory;
mod nursery;
mod random;
mod ration;
mod restart;
mod schedule;
mod scout;
mod survey;
mod timeline;

use std::sync::{Condvar, Mutex};
use std::time::Duration;

use self::board::Appetite;
pub(super) use self::schedule::{Context, Schedule};
use super::outcome::Row;
use super::progress::{Ahead, Ending, Progress};
use super::ranking::{Ranking, Standing};
use super::workers::{Worker, lock, unlocked};

/// How long an idle worker sleeps before it looks for a stop.
const NAP: Duration = Duration::from_millis(10);

pub(super) struct Heuristic<'a> {
    context: Context<'a>,
    state: Mutex<State>,
    news: Condvar,
}

struct State {
    ranking: Ranking,
    schedule: Schedule,
    sleepers: usize,
}

impl<'a> Heuristic<'a> {
    pub fn new(context: Context<'a>, ranking: Ranking, schedule: Schedule) -> Self {
        let state = Mutex::new(State { ranking, schedule, sleepers: 0 });
        Self { context, state, news: Condvar::new() }
    }

    pub fn prepare(&self, budget: u64) {
        lock(&self.state).schedule.set_budget(budget);
    }

    pub fn work(&self, mut worker: Worker<'_>) {
        let lanes = worker.player.lanes();
        let (mut done, mut leaving, mut orders) = (Vec::new(), Vec::new(), Vec::new());
        let (mut points, mut playing, mut delivery) = (Vec::new(), 0, None);
        loop {
            // While another worker has the strategy, lanes that are mostly full play on.
            let mut guard = loop {
                if delivery.is_some() || (playing - done.len()) * 4 <= lanes * 3 {
                    break lock(&self.state);
                } else if let Ok(guard) = self.state.try_lock() {
                    break guard;
                }
                worker.player.advance(&mut |ticket, played| done.push((ticket, played)));
            };
            let State { ranking, schedule, sleepers } = &mut *guard;

            // 1. Hand in what has happened, and let the strategy act on it.
            delivery.take().into_iter().for_each(|delivery| schedule.nursery.deliver(delivery));
            playing -= done.len();
            done.drain(..).for_each(|(ticket, played)| schedule.board.finish(ticket, played));
            worker.player.progress(&mut |ticket, ticks| {
                leaving.extend(schedule.board.report(ticket, ticks).then_some(ticket));
            });
            let has_more = schedule.catch_up(self.context, ranking);
            let (now, end) = (schedule.timeline.now(), schedule.end_of_tickets());

            // 2. Put aside the games whose turn is over, or all of them at the end.
            let is_over = worker.must_stop() || schedule.ending().is_some();
            if is_over {
                leaving.clear();
                worker.player.progress(&mut |ticket, _| leaving.push(ticket));
            }
            playing -= leaving.len();
            for ticket in leaving.drain(..) {
                schedule.board.park(ticket, worker.player.suspend(ticket), now);
            }
            if is_over {
                return self.news.notify_all();
            }

            // 3. Breed, since the timeline cannot go on without candidates.
            if let Some(job) = schedule.nursery.take_job() {
                if *sleepers > 0 && schedule.nursery.has_job() {
                    self.news.notify_one();
                }
                drop(guard);
                delivery = Some(job.run(self.context.subject(), &mut *worker.player));
                continue;
            }

            // 4. Fill the lanes. More workers than the schedule can fill would each run half empty.
            let wanted = (schedule.width() + lanes * 3 / 4) / lanes;
            let mut appetite = Appetite {
                for_lanes: worker.number < wanted.max(1),
                for_lone: !worker.player.has_lone_game(),
                is_idle: playing == 0,
            };
            while playing < lanes
                && let Some(entry) = schedule.board.take(now, end, appetite)
            {
                let first = points.len();
                points.extend(self.context.space.points(&entry.candidate.pick));
                appetite.for_lone &= !entry.paused.as_ref().is_some_and(|it| it.plays_alone());
                let span = first..points.len();
                orders.push((
                    entry.ticket,
                    span,
                    entry.floor,
                    entry.has_patience,
                    entry.paused.clone(),
                ));
                (playing, appetite.is_idle) = (playing + 1, false);
            }
            if playing == 0 && !has_more {
                *sleepers += 1;
                let (mut guard, _) = self.news.wait_timeout(guard, NAP).expect("no worker panics");
                guard.sleepers -= 1;
                continue;
            }
            let is_short_handed = worker.team - *sleepers < wanted || !appetite.for_lone;
            if *sleepers > 0 && is_short_handed && schedule.board.has_work(end) {
                self.news.notify_all();
            }
            drop(guard);

            // 5. Play.
            for (ticket, span, floor, has_patience, paused) in orders.drain(..) {
                match paused {
                    Some(paused) => worker.player.resume(ticket, &points[span], floor, &paused),
                    None => worker.player.start(ticket, &points[span], floor),
                }
                if !has_patience {
                    worker.player.deny_patience(ticket);
                }
            }
            points.clear();
            worker.player.advance(&mut |ticket, played| done.push((ticket, played)));
        }
    }

    pub fn ending(&self) -> Ending {
        lock(&self.state).schedule.ending().unwrap_or(Ending::Stopped)
    }

    pub fn progress(&self) -> Progress {
        let ranking = &lock(&self.state).ranking;
        Progress { evaluated: ranking.evaluated, best: ranking.best(), share_done: None }
    }

    /// Whether some thread is in the part that only one can be in.
    #[cfg(feature = "cli")]
    pub fn is_locked(&self) -> bool {
        self.state.try_lock().is_err()
    }

    pub fn take_log(&self) -> Vec<Row> {
        lock(&self.state).ranking.log.as_mut().map(std::mem::take).unwrap_or_default()
    }

    pub fn finish(self) -> (Standing, Schedule, Ahead) {
        let State { ranking, schedule, .. } = unlocked(self.state);
        let ahead = schedule.ahead(self.context);
        (ranking.into_standing(false), schedule, ahead)
    }
}
