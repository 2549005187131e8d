//! Scores every legal layout, and counts them in order whatever the threads do.

mod cursor;

use std::collections::BTreeMap;
use std::sync::Mutex;

pub(super) use self::cursor::Cursor;
use super::batches::{self, Batch, Sequence};
use super::key::Key;
use super::objective::Objective;
use super::outcome::Row;
use super::problem::Played;
use super::progress::{Ending, Progress};
use super::ranking::{Ranking, Standing};
use super::space::Space;
use super::workers::{Worker, lock};

pub(super) struct Exhaustive<'a> {
    space: &'a Space,
    objective: Objective,
    state: Mutex<State>,
}

struct State {
    /// Accounts for every layout before `counted`.
    ranking: Ranking,
    counted: Cursor,
    /// The first layout that no worker has taken, and how many come before it.
    untaken: Cursor,
    taken: u64,
    budget: u64,
    /// Batches that ended before an earlier one, by the number of layouts before them.
    early: BTreeMap<u64, Tally>,
}

/// Where a batch lies in the order.
pub(super) struct Span {
    before: u64,
    first: Cursor,
    after: Cursor,
}

/// What the ranking needs of a played batch.
struct Tally {
    after: Cursor,
    layouts: u64,
    seconds: u64,
    /// With their numbers in the order, from 1.
    contenders: Vec<(u64, Row)>,
}

impl<'a> Exhaustive<'a> {
    pub fn new(space: &'a Space, objective: Objective, ranking: Ranking, counted: Cursor) -> Self {
        let (untaken, early) = (counted.clone(), BTreeMap::new());
        let state = State { ranking, counted, untaken, taken: 0, budget: 0, early };
        Self { space, objective, state: Mutex::new(state) }
    }

    /// Forgets the work that a stop left beyond the counted layouts.
    pub fn prepare(&self, budget: u64) {
        let state = &mut *lock(&self.state);
        (state.untaken, state.taken) = (state.counted.clone(), state.ranking.evaluated);
        state.budget = budget;
        state.early.clear();
    }

    pub fn work(&self, worker: Worker<'_>) {
        batches::play(self, worker);
    }

    pub fn ending(&self) -> Ending {
        let state = lock(&self.state);
        match state.counted.pick() {
            None => Ending::Complete,
            Some(_) if state.ranking.evaluated >= state.budget => Ending::Budget,
            Some(_) => Ending::Stopped,
        }
    }

    pub fn progress(&self) -> Progress {
        let State { ranking, counted, .. } = &*lock(&self.state);
        Progress {
            evaluated: ranking.evaluated,
            best: ranking.rows().next(),
            share_done: Some(counted.share_done(self.space)),
        }
    }

    pub fn snapshot(&self) -> (Standing, Cursor) {
        let State { ranking, counted, .. } = &*lock(&self.state);
        (ranking.standing(counted.pick().is_none()), counted.clone())
    }
}

impl Sequence for Exhaustive<'_> {
    type Label = Span;

    fn take(&self, most: usize) -> Option<Batch<Span>> {
        let mut state = lock(&self.state);
        let count = state.budget.saturating_sub(state.taken).min(most as u64);
        state.untaken.pick().filter(|_| count > 0)?;
        let (before, first) = (state.taken, state.untaken.clone());
        state.untaken.pass(self.space, count);
        state.taken += count;
        let span = Span { before, first: first.clone(), after: state.untaken.clone() };
        // Layouts come in the order of the last tie-break, so a later one must beat the floor.
        let floor = state.ranking.floor();
        drop(state);

        let mut batch = Batch::new(span, if floor == Key::LOWEST { floor } else { floor.next() });
        let mut cursor = first;
        while let Some(pick) = cursor.pick().filter(|_| (batch.len() as u64) < count) {
            batch.push(self.space.points(pick));
            cursor.advance(self.space);
        }
        Some(batch)
    }

    fn hand_in(&self, batch: Batch<Span>, played: Vec<Played>) {
        let mut contenders = Vec::new();
        for (index, &Played { outcome, .. }) in played.iter().enumerate() {
            if self.objective.key(outcome) >= batch.floor {
                let row = Row { layout: batch.layout(index).to_vec().into(), outcome };
                contenders.push((batch.label.before + index as u64 + 1, row));
            }
        }
        let (layouts, was_stopped) = (played.len() as u64, played.len() < batch.len());
        let Span { before, mut first, mut after } = batch.label;
        if was_stopped {
            first.pass(self.space, layouts);
            after = first;
        }
        let seconds = played.iter().map(|game| game.seconds).sum();

        let State { ranking, counted, early, .. } = &mut *lock(&self.state);
        early.insert(before, Tally { after, layouts, seconds, contenders });
        while let Some(tally) = early.remove(&ranking.evaluated) {
            tally.contenders.into_iter().for_each(|(evals, row)| ranking.offer(evals, row));
            ranking.evaluated += tally.layouts;
            ranking.simulated_seconds += tally.seconds;
            *counted = tally.after;
        }
    }
}
