//! The outcomes that no other one matches on all of a front's figures and beats on one.

use serde::{Deserialize, Serialize};

use super::goal::{FRONT_FIGURES, Goal};
use super::key::Key;
use super::outcome::{Outcome, OutcomeRange};

/// Where an outcome stands against others.
#[derive(Clone, Copy, Serialize, Deserialize)]
struct Position {
    /// On each figure. `None` if it misses a requirement.
    scores: Option<[u64; FRONT_FIGURES]>,
    key: Key,
}

impl Position {
    fn best_in(goal: &Goal, range: &OutcomeRange, key: Key, is_met: bool) -> Self {
        let score = |at: usize| goal.front.get(at).map_or(0, |&it| it.score(range.best_end(it)));
        Self { scores: is_met.then(|| std::array::from_fn(score)), key }
    }

    /// Whether it keeps `other` off the front. `wins_ties` decides if they are equal in all.
    fn covers(&self, other: &Self, wins_ties: impl FnOnce() -> bool) -> bool {
        match (self.scores, other.scores) {
            (Some(own), Some(others)) if own != others => {
                own.iter().zip(&others).all(|(a, b)| a >= b)
            }
            _ => self.key > other.key || (self.key == other.key && wins_ties()),
        }
    }
}

/// Of equal outcomes it keeps the best by the goal, and then the least item. Until one meets the
/// requirements, it keeps the nearest miss.
#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Front<T>(Vec<(Position, T)>);

impl<T: Ord> Front<T> {
    /// Gives the items that it displaces, or `None` if it is not kept.
    pub fn offer(&mut self, goal: &Goal, outcome: Outcome, item: T) -> Option<Vec<(Key, T)>> {
        let range = OutcomeRange { least: outcome, most: outcome };
        let new = Position::best_in(goal, &range, goal.key(outcome), goal.is_met(outcome));
        if self.0.iter().any(|(own, other)| own.covers(&new, || *other <= item)) {
            return None;
        }
        let displaced = self.0.extract_if(.., |(own, _)| new.covers(own, || true));
        let displaced = displaced.map(|(own, item)| (own.key, item)).collect();
        self.0.push((new, item));
        Some(displaced)
    }

    /// Whether it keeps out every outcome in the range, if `item` is the least that they come with.
    pub fn excludes(&self, goal: &Goal, range: &OutcomeRange, item: &T) -> bool {
        let best = Position::best_in(goal, range, goal.best_key(range), goal.may_be_met(range));
        self.0.iter().any(|(own, other)| own.covers(&best, || other <= item))
    }

    /// In the order in which they were offered.
    pub fn items(&self) -> impl ExactSizeIterator<Item = &T> {
        self.0.iter().map(|(_, item)| item)
    }
}

impl Goal {
    /// The places of the outcomes that are on its front, ascending. The first of equals is kept.
    pub(crate) fn places_on_front(&self, outcomes: impl Iterator<Item = Outcome>) -> Vec<usize> {
        let mut front = Front::default();
        for (place, outcome) in outcomes.enumerate().filter(|&(_, it)| self.is_met(it)) {
            front.offer(self, outcome, place);
        }
        front.items().copied().collect()
    }
}
