//! The best layouts so far, and the count of those scored.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::front::Front;
use super::goal::Goal;
use super::key::Key;
use super::outcome::{Outcome, Row};
use crate::layout::Layout;

/// What a search has found. Checkpoints store this, so its fields are a file format.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Standing {
    /// Best first, and before `distinct` thins them. The last may miss a requirement.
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
pub(super) struct TopRows<'a> {
    pub goal: &'a Goal,
    capacity: usize,
    /// If there is one, it decides which rows are kept.
    front: Option<Front<Layout>>,
    rows: BTreeMap<(Reverse<Key>, Layout), Outcome>,
    floor: Key,
    history: Vec<Improvement>,
    pub evaluated: u64,
    pub simulated_seconds: u64,
    pub unknown: u64,
    /// Every layout counted since the log was last taken, if the search has one.
    pub log: Option<Vec<Row>>,
}

impl<'a> TopRows<'a> {
    pub fn new(goal: &'a Goal, capacity: usize, standing: Standing) -> Self {
        let Standing { rows, evaluated, simulated_seconds, history, unknown, .. } = standing;
        let mut ranking = Self {
            goal,
            capacity,
            front: goal.has_front_within_a_count().then(Front::default),
            rows: BTreeMap::new(),
            floor: Key::LOWEST,
            history,
            evaluated,
            simulated_seconds,
            unknown,
            log: None,
        };
        rows.into_iter().for_each(|row| ranking.keep(row));
        ranking
    }

    /// About how many rows it keeps.
    pub fn size(&self) -> usize {
        if self.front.is_some() { self.rows.len() } else { self.capacity }
    }

    /// Leaves those of the numbered rows that a ranking of them alone has in its rows or its history.
    pub fn thin(&self, rows: &mut Vec<(u64, Row)>) {
        let mut kept = Self::new(self.goal, self.capacity, Standing::default());
        rows.iter().for_each(|(evals, row)| kept.offer(*evals, row.clone()));
        rows.retain(|(evals, Row { layout, outcome })| {
            kept.history.binary_search_by_key(evals, |news| news.evals).is_ok()
                || kept.rows.contains_key(&(Reverse(self.goal.key(*outcome)), layout.clone()))
        });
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
        if self.goal.key(row.outcome) >= self.floor {
            self.note(Improvement { evals, outcome: row.outcome });
            self.keep(row);
        }
    }

    /// Adds to the history, if this is an improvement.
    pub fn note(&mut self, news: Improvement) {
        let key = |improvement: &Improvement| self.goal.key(improvement.outcome);
        if self.history.last().is_none_or(|last| key(last) < key(&news)) {
            self.history.push(news);
        }
    }

    pub fn keep(&mut self, Row { layout, outcome }: Row) {
        if let Some(front) = &mut self.front {
            let Some(displaced) = front.offer(self.goal, outcome, layout.clone()) else { return };
            for (key, layout) in displaced {
                self.rows.remove(&(Reverse(key), layout));
            }
        }
        self.rows.insert((Reverse(self.goal.key(outcome)), layout), outcome);
        if self.rows.len() > self.capacity {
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
