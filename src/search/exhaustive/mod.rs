//! Scores every legal layout, and counts them in order whatever the threads do.

mod backlog;
mod cursor;
mod preview;
mod sifting;

use std::sync::{Mutex, OnceLock};

use serde::{Deserialize, Serialize};

use self::backlog::{Backlog, Span, Tally};
pub(super) use self::cursor::Cursor;
use self::preview::Preview;
use super::batches::{self, Batch, Source, Taken};
use super::goal::Goal;
use super::key::Key;
use super::outcome::Row;
use super::paused::Paused;
use super::problem::{Problem, State, Terms};
use super::progress::{Ahead, Ending, Status};
use super::ranking::{Standing, TopRows};
use super::space::Space;
use super::task::Task;
use super::workers::{Machine, ThreadError, Worker, lock, unlocked};
use crate::ants::Fate;
use crate::layout::Layout;
use crate::stop::Stop;

/// A sieve leaves spans far too long to hold in one batch.
const LARGEST_BATCH: u64 = 1 << 13;

/// Where an enumeration stands, beyond its ranking.
#[derive(Serialize, Deserialize)]
pub(super) struct Enumeration {
    untaken: Untaken,
    backlog: Backlog,
}

/// The layouts that no worker has had.
#[derive(Serialize, Deserialize)]
struct Untaken {
    first: Cursor,
    before: u64,
}

impl Enumeration {
    /// With nothing played beyond the `evaluated` layouts before `cursor`.
    pub fn at(cursor: Cursor, evaluated: u64) -> Self {
        Self { untaken: Untaken { first: cursor, before: evaluated }, backlog: Backlog::default() }
    }
}

pub(super) struct Exhaustive<'a> {
    space: &'a Space,
    goal: &'a Goal,
    /// Apart from `counts`, because finding the next legal layout can take a while.
    untaken: Mutex<Untaken>,
    counts: Mutex<Counts<'a>>,
    preview: OnceLock<Preview>,
}

struct Counts<'a> {
    ranking: TopRows<'a>,
    backlog: Backlog,
    budget: u64,
    /// Where the latest batch began.
    reached: Cursor,
}

/// A span for one worker.
struct Assignment {
    span: Span,
    /// Where its first layout was left.
    paused: Option<Box<Paused>>,
    /// How many of its layouts are within the budget.
    within: u64,
    floor: Key,
}

impl<'a> Exhaustive<'a> {
    pub fn new(space: &'a Space, ranking: TopRows<'a>, at: Enumeration) -> Self {
        let (Enumeration { untaken, backlog }, goal) = (at, ranking.goal);
        let counts = Counts { ranking, backlog, budget: 0, reached: untaken.first.clone() };
        Self {
            space,
            goal,
            untaken: Mutex::new(untaken),
            counts: Mutex::new(counts),
            preview: OnceLock::new(),
        }
    }

    pub fn prepare(&self, new_budget: u64) {
        let Counts { ranking, backlog, budget, .. } = &mut *lock(&self.counts);
        *budget = new_budget;
        backlog.respect(new_budget);
        backlog.count(ranking, new_budget);
    }

    pub fn preview(
        &self,
        task: Task,
        budget: u64,
        machine: Machine,
        stop: &Stop,
    ) -> Result<(), ThreadError> {
        if self.preview.get().is_none() {
            let evaluated = lock(&self.counts).ranking.evaluated;
            let preview = Preview::new(task, evaluated..budget, machine, stop)?;
            self.preview.get_or_init(|| preview);
        }
        Ok(())
    }

    pub fn work(&self, problem: &dyn Problem, worker: Worker<'_>) {
        // A log wants every layout's outcome.
        let may_skip = self.space.all_are_legal() && lock(&self.counts).ranking.log.is_none();
        let shards = lock(&self.untaken).first.stride();
        match may_skip.then(|| problem.sieve(self.space, shards)).flatten() {
            Some(mut sieve) => sifting::play(self, worker, &mut *sieve),
            None => batches::play(self, worker),
        }
    }

    /// For when no worker is left.
    pub fn ending(&self) -> Ending {
        let counts = lock(&self.counts);
        if lock(&self.untaken).first.is_past_the_end() && counts.backlog.is_empty() {
            Ending::Complete
        } else if counts.ranking.evaluated >= counts.budget {
            Ending::Budget
        } else {
            Ending::Stopped
        }
    }

    pub fn status(&self) -> Status {
        let Counts { ranking, reached, .. } = &*lock(&self.counts);
        let share_done = Some(reached.share_done(self.space));
        Status { evaluated: ranking.evaluated, best: ranking.best(), share_done }
    }

    pub fn take_log(&self) -> Vec<Row> {
        lock(&self.counts).ranking.take_log()
    }

    pub fn finish(self) -> (Standing, Enumeration, Ahead) {
        let complete = self.ending() == Ending::Complete;
        let Counts { ranking, backlog, .. } = unlocked(self.counts);
        let (untaken, ahead) = (unlocked(self.untaken), backlog.ahead(self.goal));
        (ranking.into_standing(complete), Enumeration { untaken, backlog }, ahead)
    }

    /// The first span that was given back, or else a new one of at most `most` layouts.
    fn next_assignment(&self, most: u64) -> Option<Assignment> {
        let mut counts = lock(&self.counts);
        let Counts { ranking, backlog, budget, .. } = &mut *counts;
        // Layouts come in the order of the last tie-break, so a later one must beat the floor.
        let has_floor = ranking.floor() > Key::LOWEST && ranking.log.is_none();
        let floor = if has_floor { ranking.floor().next() } else { Key::LOWEST };
        let (budget, returned) = (*budget, backlog.take(*budget));
        drop(counts);
        let (span, paused) = returned.or_else(|| Some((self.new_span(most, budget)?, None)))?;
        let within = span.layouts.min(budget.saturating_sub(span.before));
        Some(Assignment { span, paused, within, floor })
    }

    fn count(&self, tally: Tally) {
        let Counts { ranking, backlog, budget, .. } = &mut *lock(&self.counts);
        backlog.add(tally, ranking, *budget);
        backlog.count(ranking, *budget);
    }

    /// The next span that nobody has had. It is empty if the search for a legal layout goes on.
    fn new_span(&self, most: u64, budget: u64) -> Option<Span> {
        let Untaken { first, before } = &mut *lock(&self.untaken);
        if first.is_past_the_end() {
            return None;
        }
        let start = first.clone();
        // With no budget left it still looks on, to learn whether the last layout has been scored.
        let (layouts, has_arrived) =
            first.pass(self.space, most.min(budget.saturating_sub(*before)));
        *before += layouts;
        (layouts > 0 || !has_arrived).then(|| Span {
            before: *before - layouts,
            layouts,
            first: start,
        })
    }

    fn tally(&self, batch: &Batch<Span>, span: Span, states: &[State]) -> Tally {
        let first = (span.before - batch.label.before) as usize;
        let mut tally = Tally { span, seconds: 0, unknown: 0, contenders: Vec::new() };
        for (index, state) in (first..).zip(states) {
            let State::Done(played) = state else { continue };
            tally.seconds += played.seconds;
            tally.unknown += u64::from(played.outcome.has_fate(Fate::Unknown));
            if self.goal.key(played.outcome) >= batch.terms[index].floor {
                let row = Row {
                    layout: Layout::from_slice(batch.layout(index)),
                    outcome: played.outcome,
                };
                tally.contenders.push((batch.label.before + index as u64 + 1, row));
            }
        }
        tally
    }

    /// The cursor after `layouts` legal ones, which are known to be there.
    fn beyond(&self, mut cursor: Cursor, mut layouts: u64) -> Cursor {
        while layouts > 0 && !cursor.is_past_the_end() {
            layouts -= cursor.pass(self.space, layouts).0;
        }
        cursor
    }
}

impl Source for Exhaustive<'_> {
    type Label = Span;

    fn take(&self, most: usize, _is_idle: bool) -> Taken<Span> {
        let Some(assignment) = self.next_assignment(most as u64) else { return Taken::End };
        let Assignment { mut span, mut paused, within, floor } = assignment;
        let within = within.min(LARGEST_BATCH);
        let (mut batch, mut cursor) =
            (Batch::new(span.clone(), within as usize), span.first.clone());
        while (batch.len() as u64) < within
            && let Some(pick) = cursor.legal_pick(self.space)
        {
            let state = paused.take().map_or(State::Unplayed, State::Paused);
            let before = span.before + batch.len() as u64;
            let floor = self.preview.get().map_or(floor, |it| floor.max(it.floor(before)));
            batch.push(self.space.points(pick), Terms { floor, ..Terms::IN_FULL }, state);
            cursor.advance(self.space);
        }
        let mut counts = lock(&self.counts);
        std::mem::swap(&mut counts.reached, &mut span.first);
        if within < span.layouts {
            let (before, layouts) = (span.before + within, span.layouts - within);
            counts.backlog.give_back(Span { before, layouts, first: cursor }, None);
        }
        if batch.len() > 0 { Taken::Batch(batch) } else { Taken::NotYet }
    }

    /// A stopped batch falls into spans that are done, and spans that begin with a paused game.
    fn hand_in(&self, batch: Batch<Span>) {
        let goes_on = |a: &State, b: &State| match b {
            State::Done(_) => matches!(a, State::Done(_)),
            State::Unplayed => !matches!(a, State::Done(_)),
            State::Paused(_) => false,
        };
        let mut span = Span { layouts: 0, ..batch.label.clone() };
        for states in batch.states.chunk_by(goes_on) {
            let (before, first) =
                (span.before + span.layouts, self.beyond(span.first, span.layouts));
            span = Span { before, layouts: states.len() as u64, first };
            match &states[0] {
                State::Unplayed => lock(&self.counts).backlog.give_back(span.clone(), None),
                State::Paused(game) => {
                    lock(&self.counts).backlog.give_back(span.clone(), Some(game.clone()))
                }
                State::Done(_) => self.count(self.tally(&batch, span.clone(), states)),
            }
        }
    }
}
