//! Plays a fixed sequence of layouts with no barrier: a worker takes its next batch as soon as
//! a lane is free, while the long games of its earlier ones go on.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use super::key::Key;
use super::paused::Paused;
use super::problem::Played;
use super::workers::Worker;
use crate::layout::Point;

const SMALLEST: usize = 1;
const LARGEST: usize = 8_192;
/// Long enough to make taking a batch cheap, and short enough for threads to finish together.
const BATCH_TIME: Duration = Duration::from_millis(2);

/// Where batches come from, and where their results go.
pub(super) trait Sequence {
    /// What the sequence must remember about a batch.
    type Label;

    /// At most `most` layouts, or `None` at the end. An empty batch is dropped: it only gives the
    /// worker a chance to stop.
    fn take(&self, most: usize) -> Option<Batch<Self::Label>>;

    /// One state for each layout. All are done, unless the work was stopped.
    fn hand_in(&self, batch: Batch<Self::Label>, states: Vec<State>);
}

#[derive(Clone)]
pub(super) enum State {
    Unplayed,
    Paused(Box<Paused>),
    Done(Played),
}

pub(super) struct Batch<Label> {
    pub label: Label,
    /// Layouts that cannot reach this key are of no interest.
    pub floor: Key,
    /// Where the first layout was left.
    pub paused: Option<Box<Paused>>,
    points: Vec<Point>,
    /// Where each layout's points begin, and then where the last one's end.
    bounds: Vec<usize>,
}

impl<Label> Batch<Label> {
    pub fn new(label: Label, floor: Key) -> Self {
        Self { label, floor, paused: None, points: Vec::new(), bounds: vec![0] }
    }

    pub fn push(&mut self, layout: impl Iterator<Item = Point>) {
        self.points.extend(layout);
        self.bounds.push(self.points.len());
    }

    pub fn len(&self) -> usize {
        self.bounds.len() - 1
    }

    pub fn layout(&self, index: usize) -> &[Point] {
        &self.points[self.bounds[index]..self.bounds[index + 1]]
    }
}

/// A batch that a worker holds.
struct Open<Label> {
    batch: Batch<Label>,
    first_ticket: u64,
    states: Vec<State>,
    unfinished: usize,
}

pub(super) fn play<S: Sequence>(sequence: &S, mut worker: Worker<'_>) {
    let mut open: VecDeque<Open<S::Label>> = VecDeque::new();
    let mut pace = Pace { size: SMALLEST, since: Instant::now() };
    let (mut next_ticket, mut taken, mut free_lanes) = (0, 0, worker.player.lanes());
    let mut at_end = false;
    while !(worker.must_stop() || at_end && open.is_empty()) {
        while free_lanes > 0 && !at_end {
            if let Some(newest) = open.back_mut().filter(|_| next_ticket < taken) {
                let (paused, batch) = (newest.batch.paused.take(), &newest.batch);
                let layout = batch.layout((next_ticket - newest.first_ticket) as usize);
                match paused {
                    Some(paused) => worker.player.resume(next_ticket, layout, batch.floor, &paused),
                    None => worker.player.start(next_ticket, layout, batch.floor),
                }
                (next_ticket, free_lanes) = (next_ticket + 1, free_lanes - 1);
                continue;
            }
            match sequence.take(pace.next_size()) {
                None => at_end = true,
                Some(batch) if batch.len() == 0 => break,
                Some(batch) => {
                    let (unfinished, states) = (batch.len(), vec![State::Unplayed; batch.len()]);
                    open.push_back(Open { batch, first_ticket: taken, states, unfinished });
                    taken += unfinished as u64;
                }
            }
        }
        worker.player.advance(&mut |ticket, played| {
            free_lanes += 1;
            let place = open.partition_point(|held| held.first_ticket <= ticket) - 1;
            let held = &mut open[place];
            held.states[(ticket - held.first_ticket) as usize] = State::Done(played);
            held.unfinished -= 1;
            if held.unfinished == 0
                && let Some(Open { batch, states, .. }) = open.remove(place)
            {
                sequence.hand_in(batch, states);
            }
        });
    }
    for Open { batch, first_ticket, mut states, .. } in open {
        for (state, ticket) in states.iter_mut().zip(first_ticket..next_ticket) {
            if matches!(state, State::Unplayed)
                && let Some(paused) = worker.player.suspend(ticket)
            {
                *state = State::Paused(Box::new(paused));
            }
        }
        sequence.hand_in(batch, states);
    }
}

/// Sizes batches by how long the last one lasted.
struct Pace {
    size: usize,
    since: Instant,
}

impl Pace {
    fn next_size(&mut self) -> usize {
        let before = std::mem::replace(&mut self.since, Instant::now());
        let size = self.size;
        let next = if self.since - before < BATCH_TIME { size * 2 } else { size / 2 };
        self.size = next.clamp(SMALLEST, LARGEST);
        size
    }
}
