//! The best layouts so far, and the count of those scored.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::key::Key;
use super::objective::Objective;
use super::outcome::{Outcome, Row};
use crate::layout::Layout;

/// What a search has found. Checkpoints store this, so its fields are a file format.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Standing {
    /// Best first, and before `distinct` thins them.
    pub rows: Vec<Row>,
    pub evaluated: u64,
    pub simulated_seconds: u64,
    /// Whether every legal layout of the shard is accounted for.
    pub complete: bool,
    pub history: Vec<Improvement>,
    /// How many of the layouts scored have an unknown fate.
    #[serde(default)]
    pub unknown: u64,
}

/// The layout scored as number `evals` beat all before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Improvement {
    pub evals: u64,
    pub outcome: Outcome,
}

/// A `Standing` that is being added to. All its layouts have the same size.
pub(super) struct TopRows {
    objective: Objective,
    capacity: usize,
    rows: BTreeMap<(Reverse<Key>, Layout), Outcome>,
    floor: Key,
    history: Vec<Improvement>,
    pub evaluated: u64,
    pub simulated_seconds: u64,
    pub unknown: u64,
    /// Every layout counted since the log was last taken, if the search has one.
    pub log: Option<Vec<Row>>,
}

impl TopRows {
    pub fn new(objective: Objective, capacity: usize, standing: Standing) -> Self {
        let Standing { rows, evaluated, simulated_seconds, history, unknown, .. } = standing;
        let entry = |Row { layout, outcome }| ((Reverse(objective.key(outcome)), layout), outcome);
        let rows = rows.into_iter().map(entry).collect();
        let (floor, log) = (Key::LOWEST, None);
        let mut ranking = Self {
            objective,
            capacity,
            rows,
            floor,
            history,
            evaluated,
            simulated_seconds,
            unknown,
            log,
        };
        ranking.trim();
        ranking
    }

    pub fn capacity(&self) -> usize {
        self.capacity
    }

    /// No layout with a smaller key can enter.
    pub fn floor(&self) -> Key {
        self.floor
    }

    pub fn log(&mut self, row: &Row) {
        self.log.iter_mut().for_each(|log| log.push(row.clone()));
    }

    pub fn take_log(&mut self) -> Vec<Row> {
        self.log.as_mut().map(std::mem::take).unwrap_or_default()
    }

    /// Takes the layout that was scored as number `evals`.
    pub fn offer(&mut self, evals: u64, row: Row) {
        if self.objective.key(row.outcome) >= self.floor {
            self.note(Improvement { evals, outcome: row.outcome });
            self.keep(row);
        }
    }

    /// Adds to the history, if this is an improvement.
    pub fn note(&mut self, news: Improvement) {
        let key = |improvement: &Improvement| self.objective.key(improvement.outcome);
        if self.history.last().is_none_or(|last| key(last) < key(&news)) {
            self.history.push(news);
        }
    }

    pub fn keep(&mut self, Row { layout, outcome }: Row) {
        self.rows.insert((Reverse(self.objective.key(outcome)), layout), outcome);
        self.trim();
    }

    fn trim(&mut self) {
        while self.rows.len() > self.capacity {
            self.rows.pop_last();
        }
        if self.rows.len() == self.capacity {
            self.floor = self.rows.last_key_value().map_or(Key::LOWEST, |((key, _), _)| key.0);
        }
    }

    pub fn best(&self) -> Option<Row> {
        let ((_, layout), &outcome) = self.rows.first_key_value()?;
        Some(Row { layout: layout.clone(), outcome })
    }

    pub fn into_standing(self, complete: bool) -> Standing {
        let Self { rows, evaluated, simulated_seconds, history, unknown, .. } = self;
        let rows = rows.into_iter().map(|((_, layout), outcome)| Row { layout, outcome }).collect();
        Standing { rows, evaluated, simulated_seconds, complete, history, unknown }
    }
}
