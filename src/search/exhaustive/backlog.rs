//! The layouts that have been handed out and are not counted yet, because an earlier one is still
//! playing or a stop left them unfinished. Checkpoints store this, so its fields are a file format.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::cursor::Cursor;
use crate::search::goal::Goal;
use crate::search::outcome::Row;
use crate::search::paused::Paused;
use crate::search::progress::Ahead;
use crate::search::ranking::TopRows;

/// Legal layouts that follow one another.
#[derive(Clone, Serialize, Deserialize)]
pub(in crate::search) struct Span {
    /// How many come before them in the order.
    pub before: u64,
    pub layouts: u64,
    pub first: Cursor,
}

/// What the ranking needs of a span that has been played.
#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Tally {
    pub span: Span,
    pub seconds: u64,
    pub unknown: u64,
    /// With their numbers in the order, from 1. In a logged search, every layout is one.
    pub contenders: Vec<(u64, Row)>,
}

/// Both maps are by the number of layouts before the span.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(super) struct Backlog {
    played: BTreeMap<u64, Tally>,
    /// With where the first layout was left.
    unplayed: BTreeMap<u64, (Span, Option<Box<Paused>>)>,
}

impl Backlog {
    pub fn is_empty(&self) -> bool {
        self.played.is_empty() && self.unplayed.is_empty()
    }

    pub fn give_back(&mut self, span: Span, paused: Option<Box<Paused>>) {
        self.unplayed.insert(span.before, (span, paused));
    }

    /// The first unplayed span, if it begins within the budget.
    pub fn take(&mut self, budget: u64) -> Option<(Span, Option<Box<Paused>>)> {
        Some(self.unplayed.first_entry().filter(|entry| *entry.key() < budget)?.remove())
    }

    /// A tally cannot be counted in part, so one that a new budget cuts is played again.
    pub fn respect(&mut self, budget: u64) {
        let last = self.played.range(..budget).next_back().map(|(_, tally)| &tally.span);
        if let Some(cut) = last.filter(|span| span.before + span.layouts > budget).cloned() {
            self.played.remove(&cut.before);
            self.give_back(cut, None);
        }
    }

    /// Neighbours are joined and thinned, so that little piles up behind one long game.
    pub fn add(&mut self, mut tally: Tally, ranking: &TopRows, budget: u64) {
        let Span { before, layouts, .. } = tally.span;
        if before + layouts < budget
            && let Some(later) = self.played.remove(&(before + layouts))
        {
            tally.append(later);
        }
        let earlier = self.played.range_mut(..before).next_back().map(|(_, earlier)| earlier);
        let joined = match earlier.filter(|it| it.span.before + it.span.layouts == before) {
            Some(earlier) => {
                earlier.append(tally);
                earlier
            }
            None => self.played.entry(before).or_insert(tally),
        };
        if ranking.log.is_none() && joined.contenders.len() > 4 * ranking.size() + 256 {
            ranking.thin(&mut joined.contenders);
        }
    }

    /// Moves what comes next in the order, within the budget, into the ranking.
    pub fn count(&mut self, ranking: &mut TopRows, budget: u64) {
        while ranking.evaluated < budget
            && let Some(tally) = self.played.remove(&ranking.evaluated)
        {
            for (evals, row) in tally.contenders {
                ranking.log(&row);
                ranking.offer(evals, row);
            }
            ranking.evaluated += tally.span.layouts;
            ranking.simulated_seconds += tally.seconds;
            ranking.unknown += tally.unknown;
        }
    }

    pub fn ahead(&self, goal: &Goal) -> Ahead {
        let rows = self.played.values().flat_map(|tally| &tally.contenders).map(|(_, row)| row);
        Ahead {
            finished: self.played.values().map(|tally| tally.span.layouts).sum(),
            best: rows.min_by_key(|row| Reverse(goal.key(row.outcome))).cloned(),
            under_way: self.unplayed.values().filter(|(_, paused)| paused.is_some()).count() as u64,
            given: 0,
        }
    }
}

impl Tally {
    fn append(&mut self, mut later: Self) {
        self.span.layouts += later.span.layouts;
        self.seconds += later.seconds;
        self.unknown += later.unknown;
        self.contenders.append(&mut later.contenders);
    }
}
