//! Varies a pool of the best picks that still have untried neighbours. A stale pool begins again.

use rand::RngExt;
use serde::{Deserialize, Serialize};

use super::candidate::{Candidate, Feedback, Origin};
use super::model::{Model, vary};
use super::sampler::Sampler;
use crate::search::key::Key;
use crate::search::space::Pick;
use crate::search::task::Task;

const POOL: usize = 100;

/// How a pool moves.
struct Pace {
    /// A child has up to so many points moved.
    most_moves: u32,
    /// The merit that a parent loses by a child, given how many neighbours it has.
    wear: fn(f32) -> f32,
    /// An era ends once it has gone without a gain for so many results, and for this many more for
    /// each that came before its last gain.
    patience: (u64, u64),
    /// The merit that counts as a gain. With `None`, any better key does.
    least_gain: Option<f32>,
}

const CAREFUL: Pace =
    Pace { most_moves: 1, wear: |all| 8.0 / all, patience: (20_000, 1), least_gain: None };
/// For a smooth merit. An era then climbs fast or not at all, so a slow one is not worth waiting for.
const BOLD: Pace =
    Pace { most_moves: 5, wear: |all| 50.0 / all, patience: (4_000, 0), least_gain: Some(0.3) };
/// For a board with survivors. Aimed moves soon try the few neighbours that matter.
const AIMED: Pace =
    Pace { most_moves: 1, wear: |_| 0.04, patience: (7_000, 0), least_gain: Some(0.3) };

#[derive(Serialize, Deserialize)]
struct Member {
    pick: Pick,
    /// Its merit is less its wear.
    feedback: Feedback,
}

#[derive(Default, Serialize, Deserialize)]
pub(super) struct Evolve {
    /// Best first. Among equals the newest is first, so that the pool drifts across a plateau.
    pool: Vec<Member>,
    /// How often the pool has begun again.
    era: u32,
    /// The results of this era.
    age: u64,
    last_gain: Option<Feedback>,
    age_at_gain: u64,
}

impl Evolve {
    fn is_smooth(&self) -> bool {
        self.pool.last().is_some_and(|member| member.feedback.is_smooth)
    }

    fn pace(&self, task: Task) -> Pace {
        match task.problem.board_to_clear() {
            _ if !self.is_smooth() => CAREFUL,
            Some(_) => AIMED,
            None => BOLD,
        }
    }

    /// A pick with a smaller key would seldom be a parent, so its exact score does not matter. Nor
    /// does any where the merit is smooth, since a game that is given up tells enough of that.
    pub fn floor(&self) -> Option<Key> {
        let member = self.pool.get(self.pool.len() * 3 / 4);
        (!self.is_smooth()).then(|| member.map_or(Key::LOWEST, |it| it.feedback.key))
    }

    pub fn ask(
        &mut self,
        task: Task,
        sampler: &mut Sampler,
        model: Option<&Model>,
    ) -> Option<Candidate> {
        let space = task.space;
        let (floor, Pace { most_moves, wear, .. }) = (self.floor(), self.pace(task));
        while !self.pool.is_empty() {
            let rank = sampler.high_rank(self.pool.len());
            let moves = if most_moves > 1 { sampler.rng.random_range(1..=most_moves) } else { 1 };
            let mut step = |from: &Pick| {
                sampler
                    .aimed(task, from)
                    .or_else(|| vary(model, space, sampler, from, |it| space.is_legal(it)))
            };
            if let Some(first) = step(&self.pool[rank].pick) {
                let pick = (1..moves).fold(first, |pick, _| step(&pick).unwrap_or(pick));
                let neighbours = space.picks() * (space.sites() as usize - space.picks());
                self.wear(rank, wear(neighbours as f32));
                return Some(Candidate::new(pick, floor, Origin::Era(self.era)));
            }
            self.pool.remove(rank);
        }
        Some(Candidate::new(sampler.anywhere(space)?, None, Origin::Fresh))
    }

    /// The best children come first, so a parent that has had many gives way to a fresher one.
    fn wear(&mut self, rank: usize, loss: f32) {
        self.pool[rank].feedback.merit -= loss;
        let merit = self.pool[rank].feedback.merit;
        let better = self.pool[rank + 1..].partition_point(|other| other.feedback.merit > merit);
        self.pool[rank..=rank + better].rotate_left(1);
    }

    /// Each island's pool takes only its own ties, so the pools drift across a plateau apart.
    pub fn tell(&mut self, task: Task, candidate: &Candidate, &feedback: &Feedback, is_own: bool) {
        // A late child of an earlier pool would lead the new one back to the same place.
        if matches!(candidate.origin, Origin::Era(era) if era != self.era) {
            return;
        }
        let (merit, last) = (feedback.merit, self.pool.get(POOL - 1).map(|it| it.feedback.merit));
        if last.is_none_or(|last| merit > last || (is_own && merit == last)) {
            let rank = self.pool.partition_point(|member| member.feedback.merit > merit);
            self.pool.truncate(POOL - 1);
            self.pool.insert(rank, Member { pick: Pick::from_slice(&candidate.pick), feedback });
        }
        self.age += 1;
        let Pace { patience: (results, per_result), least_gain, .. } = self.pace(task);
        let beats =
            |it: Feedback| least_gain.map_or(feedback.key > it.key, |gain| merit > it.merit + gain);
        if self.last_gain.is_none_or(beats) {
            (self.last_gain, self.age_at_gain) = (Some(feedback), self.age);
        } else if self.age - self.age_at_gain > results + per_result * self.age_at_gain {
            *self = Self { era: self.era + 1, ..Self::default() };
        }
    }
}
