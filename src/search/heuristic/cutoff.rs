//! The key that a new layout needs to be ranked, by the results of the rounds that have ended.
//!
//! The ranking's own floor would not do, since how far the count has come depends on timing.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::game::Game;
use super::seen::fingerprint;
use crate::search::key::Key;
use crate::search::space::{Pick, Site};
use crate::search::task::Task;

#[derive(Default, Serialize, Deserialize)]
pub(super) struct Cutoff {
    /// It never falls.
    floor: Key,
    /// Those above the floor. Fingerprints keep a layout that is scored again from counting twice.
    best_keys: BTreeSet<(Key, u64)>,
    /// Best first, and `Recipe::distinct` moves apart.
    distinct_rows: Vec<(Key, Pick)>,
}

impl Cutoff {
    pub fn floor(&self) -> Key {
        self.floor
    }

    pub fn offer(&mut self, Task { problem, recipe, .. }: Task, game: &Game) {
        let key = game.feedback.map(|it| it.key).filter(|&key| key > self.floor);
        let (Some(key), pick) = (key.filter(|_| game.can_be_ranked()), &game.candidate.pick) else {
            return;
        };
        // Any key may be on a front.
        if problem.goal().has_front_within_a_count() {
            return;
        }
        // Distinct rows are chosen from thousands, whose floor is too low to end a long game early.
        if recipe.distinct > 1 && problem.goal().front.is_empty() && !problem.goal().has_horizon() {
            return self.offer_distinct(recipe.top, recipe.distinct, key, pick);
        }
        self.best_keys.insert((key, fingerprint(pick)));
        if self.best_keys.len() == recipe.rows_kept(problem.goal())
            && let Some((last, _)) = self.best_keys.pop_first()
        {
            self.floor = last;
        }
    }

    fn offer_distinct(&mut self, top: usize, moves: usize, key: Key, pick: &[Site]) {
        let is_near = |other: &Pick| {
            pick.iter().filter(|site| other.binary_search(site).is_err()).count() < moves
        };
        let rows = &mut self.distinct_rows;
        let rank = rows.partition_point(|(other, _)| *other >= key);
        if rows[..rank].iter().any(|(_, other)| is_near(other)) {
            return;
        }
        rows.retain(|(_, other)| !is_near(other));
        rows.insert(rank, (key, pick.into()));
        rows.truncate(top);
        if let Some(&(last, _)) = rows.get(top - 1) {
            self.floor = last;
        }
    }
}
