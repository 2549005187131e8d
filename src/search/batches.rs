//! Plays a fixed sequence of layouts with no barrier: a worker takes its next batch as soon as
//! a lane is free, while the long games of its earlier ones go on.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use super::key::Key;
use super::problem::Played;
use super::workers::Worker;
use crate::layout::Point;

const SMALLEST: usize = 16;
const LARGEST: usize = 8_192;
/// Long enough to make taking a batch cheap, and short enough for threads to finish together.
const BATCH_TIME: Duration = Duration::from_millis(2);

/// Where batches come from, and where their results go.
pub(super) trait Sequence {
    /// What the sequence must remember about a batch.
    type Label;

    /// From 1 to `most` layouts, or `None` at the end.
    fn take(&self, most: usize) -> Option<Batch<Self::Label>>;

    /// `played` is shorter than the batch if the work was stopped.
    fn hand_in(&self, batch: Batch<Self::Label>, played: Vec<Played>);
}

pub(super) struct Batch<Label> {
    pub label: Label,
    /// Layouts that cannot reach this key are of no interest.
    pub floor: Key,
    points: Vec<Point>,
    /// Where each layout's points begin, and then where the last one's end.
    bounds: Vec<usize>,
}

impl<Label> Batch<Label> {
    pub fn new(label: Label, floor: Key) -> Self {
        Self { label, floor, points: Vec::new(), bounds: vec![0] }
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
    played: Vec<Option<Played>>,
    unfinished: usize,
}

impl<Label> Open<Label> {
    fn hand_in(self, sequence: &impl Sequence<Label = Label>) {
        sequence.hand_in(self.batch, self.played.into_iter().map_while(|played| played).collect());
    }
}

pub(super) fn play<S: Sequence>(sequence: &S, mut worker: Worker<'_>) {
    let mut open: VecDeque<Open<S::Label>> = VecDeque::new();
    let mut pace = Pace { size: SMALLEST, since: Instant::now() };
    let (mut next_ticket, mut taken, mut free_lanes) = (0, 0, worker.player.lanes());
    let mut at_end = false;
    while !worker.must_stop() {
        while free_lanes > 0 && !at_end {
            if let Some(newest) = open.back().filter(|_| next_ticket < taken) {
                let layout = newest.batch.layout((next_ticket - newest.first_ticket) as usize);
                worker.player.start(next_ticket, layout, newest.batch.floor);
                (next_ticket, free_lanes) = (next_ticket + 1, free_lanes - 1);
            } else if let Some(batch) = sequence.take(pace.next_size()) {
                let (unfinished, played) = (batch.len(), vec![None; batch.len()]);
                open.push_back(Open { batch, first_ticket: taken, played, unfinished });
                taken += unfinished as u64;
            } else {
                at_end = true;
            }
        }
        if open.is_empty() {
            break;
        }
        worker.player.advance(&mut |ticket, played| {
            free_lanes += 1;
            let place = open.partition_point(|held| held.first_ticket <= ticket) - 1;
            let held = &mut open[place];
            held.played[(ticket - held.first_ticket) as usize] = Some(played);
            held.unfinished -= 1;
            if held.unfinished == 0
                && let Some(finished) = open.remove(place)
            {
                finished.hand_in(sequence);
            }
        });
    }
    open.into_iter().for_each(|held| held.hand_in(sequence));
}

/// Sizes batches by how long the last one lasted.
struct Pace {
    size: usize,
    since: Instant,
}

impl Pace {
    fn next_size(&mut self) -> usize {
        let before = std::mem::replace(&mut self.since, Instant::now());
        let size = if self.since - before < BATCH_TIME { self.size * 2 } else { self.size / 2 };
        self.size = size.clamp(SMALLEST, LARGEST);
        self.size
    }
}
