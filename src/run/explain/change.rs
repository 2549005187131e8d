//! One change to a layout, and which changes the scenario allows.

use std::cmp::Ordering;

use crate::layout::{Layout, Point};
use crate::scenario::Scenario;

/// One change to a layout. A move has both ends, a removal only `from`, and an addition only `to`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Change {
    /// The point that leaves.
    pub from: Option<Point>,
    /// The point that comes.
    pub to: Option<Point>,
}

/// Ordered by the size of the layout that results.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum ChangeKind {
    Removal,
    Move,
    Addition,
}

impl Change {
    pub(crate) fn kind(self) -> ChangeKind {
        match (self.from, self.to) {
            (_, None) => ChangeKind::Removal,
            (Some(_), Some(_)) => ChangeKind::Move,
            (None, Some(_)) => ChangeKind::Addition,
        }
    }

    /// The layout after it, legal or not. Of two towers on one point, only one leaves.
    pub fn apply(self, layout: &Layout) -> Layout {
        let leaving = layout.points().iter().position(|&point| Some(point) == self.from);
        let staying = layout.points().iter().enumerate().filter(|&(at, _)| Some(at) != leaving);
        let mut points = Vec::with_capacity(layout.len() + 1 - usize::from(leaving.is_some()));
        points.extend(staying.map(|(_, &point)| point).chain(self.to));
        points.into()
    }

    /// Orders two changes of one layout as a ranking orders their results when the figures tie,
    /// without making them: fewer points first, then whichever has the least point of its own.
    pub(super) fn tie_break(self, other: Self) -> Ordering {
        let least_own_point = |this: Self, that: Self| {
            let kept = that.from.filter(|_| this.from != that.from);
            let gained = this.to.filter(|_| this.to != that.to);
            kept.into_iter().chain(gained).min()
        };
        let by_points = || least_own_point(self, other).cmp(&least_own_point(other, self));
        self.kind().cmp(&other.kind()).then_with(by_points)
    }
}

/// Changes whose results can be played, though some may break a rule of the scenario.
pub(super) struct Candidates {
    removals: Vec<Point>,
    /// The points to move, and `None` for a new one.
    sources: Vec<Option<Point>>,
    targets: Vec<Point>,
}

impl Candidates {
    pub fn all(scenario: &Scenario, layout: &Layout) -> Self {
        let removals = distinct_points(layout);
        let addition = has_room(scenario, layout).then_some(None);
        let sources = removals.iter().copied().map(Some).chain(addition).collect();
        Self { removals, sources, targets: free_points(scenario, layout) }
    }

    /// Every place for this point, or for a new one.
    pub fn places_for(from: Option<Point>, scenario: &Scenario, layout: &Layout) -> Self {
        Self { removals: Vec::new(), sources: vec![from], targets: free_points(scenario, layout) }
    }

    pub fn len(&self) -> usize {
        self.removals.len() + self.sources.len() * self.targets.len()
    }

    pub fn iter(&self) -> impl Iterator<Item = Change> {
        let removals = self.removals.iter().map(|&from| Change { from: Some(from), to: None });
        let to_each_target =
            |&from| self.targets.iter().map(move |&to| Change { from, to: Some(to) });
        removals.chain(self.sources.iter().flat_map(to_each_target))
    }
}

pub(super) fn distinct_points(layout: &Layout) -> Vec<Point> {
    let mut points = layout.points().to_vec();
    points.dedup();
    points
}

/// A scenario that gives no count allows as many points as can be played.
pub(super) fn has_room(scenario: &Scenario, layout: &Layout) -> bool {
    layout.len() < scenario.count().unwrap_or(scenario.game().most_points())
}

fn free_points(scenario: &Scenario, layout: &Layout) -> Vec<Point> {
    scenario.field().sites().into_iter().filter(|&point| !layout.contains(point)).collect()
}
