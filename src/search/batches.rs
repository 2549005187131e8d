//! Plays batches of layouts with no barrier: a worker takes its next batch as soon as a lane is
//! free, while the long games of its earlier ones go on.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use super::problem::{State, Terms};
use super::workers::Worker;
use crate::layout::Point;

const LARGEST: usize = 8_192;
/// Long enough to make taking a batch cheap, and short enough for threads to finish together.
const BATCH_TIME: Duration = Duration::from_millis(2);

/// Where batches come from, and where their results go.
pub(super) trait Source {
    /// What the source must remember about a batch.
    type Label;

    /// At most `most` layouts. It may wait a moment for them if the worker `is_idle`.
    fn take(&self, most: usize, is_idle: bool) -> Taken<Self::Label>;

    /// Each layout is done or paused as its terms say, unless the work was stopped.
    fn hand_in(&self, batch: Batch<Self::Label>);
}

pub(super) enum Taken<Label> {
    Batch(Batch<Label>),
    /// Nothing now, but perhaps later.
    NotYet,
    End,
}

pub(super) struct Batch<Label> {
    pub label: Label,
    /// Like `terms`, one for each layout.
    pub states: Vec<State>,
    pub terms: Vec<Terms>,
    points: Vec<Point>,
    /// Where each layout's points begin, and then where the last one's end.
    bounds: Vec<usize>,
}

impl<Label> Batch<Label> {
    pub fn new(label: Label, capacity: usize) -> Self {
        let (states, terms) = (Vec::with_capacity(capacity), Vec::with_capacity(capacity));
        Self { label, states, terms, points: Vec::new(), bounds: vec![0] }
    }

    pub fn push(&mut self, layout: impl Iterator<Item = Point>, terms: Terms, state: State) {
        self.points.extend(layout);
        self.bounds.push(self.points.len());
        self.terms.push(terms);
        self.states.push(state);
    }

    pub fn len(&self) -> usize {
        self.states.len()
    }

    pub fn layout(&self, index: usize) -> &[Point] {
        &self.points[self.bounds[index]..self.bounds[index + 1]]
    }
}

/// A batch that a worker holds.
struct Open<Label> {
    batch: Batch<Label>,
    first_ticket: u64,
    unfinished: usize,
}

pub(super) fn play<S: Source>(source: &S, Worker { mut player, stop }: Worker<'_>) {
    let mut open: VecDeque<Open<S::Label>> = VecDeque::new();
    let (mut size, mut last_taken) = (1, Instant::now());
    let (mut next_ticket, mut taken, mut free_lanes) = (0, 0, player.lanes());
    let mut at_end = false;
    while !(stop.is_requested() || at_end && open.is_empty()) {
        while free_lanes > 0 && !at_end {
            if let Some(newest) = open.back_mut().filter(|_| next_ticket < taken) {
                let (batch, index) =
                    (&mut newest.batch, (next_ticket - newest.first_ticket) as usize);
                let state = std::mem::take(&mut batch.states[index]);
                player.start(next_ticket, batch.layout(index), batch.terms[index], state.paused());
                (next_ticket, free_lanes) = (next_ticket + 1, free_lanes - 1);
                continue;
            }
            // Its lanes wait while it leaps, so another worker may come to the next batch sooner.
            if player.is_leaping() {
                break;
            }
            match source.take(size, open.is_empty()) {
                Taken::End => at_end = true,
                Taken::NotYet => break,
                Taken::Batch(batch) => {
                    let unfinished = batch.len();
                    open.push_back(Open { batch, first_ticket: taken, unfinished });
                    taken += unfinished as u64;
                    let before = std::mem::replace(&mut last_taken, Instant::now());
                    size = if last_taken - before < BATCH_TIME { size * 2 } else { size / 2 };
                    size = size.clamp(1, LARGEST);
                }
            }
        }
        player.advance(&mut |ticket, state| {
            free_lanes += 1;
            let place = open.partition_point(|held| held.first_ticket <= ticket) - 1;
            let held = &mut open[place];
            held.batch.states[(ticket - held.first_ticket) as usize] = state;
            held.unfinished -= 1;
            if held.unfinished == 0
                && let Some(Open { batch, .. }) = open.remove(place)
            {
                source.hand_in(batch);
            }
        });
    }
    for Open { mut batch, first_ticket, .. } in open {
        for (state, ticket) in batch.states.iter_mut().zip(first_ticket..next_ticket) {
            if matches!(state, State::Unplayed) {
                *state = player.suspend(ticket);
            }
        }
        source.hand_in(batch);
    }
}
