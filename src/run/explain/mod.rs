//! What every legal single change to a layout scores, and what that says of the layout.

mod change;
mod editing;
mod portions;
mod variants;

use std::slice;

pub use self::change::Change;
pub(crate) use self::change::ChangeKind;
use self::change::{Candidates, distinct_points, has_room};
use self::portions::Portions;
pub use self::variants::Variant;
use self::variants::Variants;
use super::control::Control;
use super::work::Work;
use crate::ants::Fate;
use crate::layout::{Layout, Point};
use crate::scenario::{Error, Result, Scenario};
use crate::search::figures::Criterion;
use crate::search::{Outcome, score_all};

/// What every legal single change to a layout scores, from [`Scenario::explain`].
#[non_exhaustive]
pub struct Explanation {
    /// The figures of the layout itself.
    pub outcome: Outcome,
    /// False if the work was stopped, which leaves some variants out.
    pub is_complete: bool,
    pub(crate) scenario: Scenario,
    pub(crate) layout: Layout,
    variants: Variants,
    /// If the goal has a front, the places of the variants that are on it.
    front: Option<Vec<usize>>,
    pub(crate) work: Work,
}

/// What one tower or start does for a layout.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Worth {
    /// Where it stands.
    pub point: Point,
    /// The game without it. `None` if it cannot be removed, or a stop came first.
    pub without: Option<Outcome>,
    /// By how much the score worsens without it. It is negative for a point that does harm.
    pub loss: Option<i64>,
    /// Its best move, if it has a legal one.
    pub best_move: Option<Variant>,
}

/// How the variants of one kind compare with the layout.
#[derive(Clone, Copy, Default, serde::Serialize)]
pub(crate) struct Tally {
    pub scored: u64,
    /// Those that rank above it.
    pub better: u64,
    /// Those with at least half of its score, or at most twice where less is better.
    pub keep_half: u64,
    /// Those on which patience ran out, whose score is only a lower bound.
    pub unknown: u64,
}

impl Scenario {
    /// Scores every legal move, removal and addition of one point. It gives `None` if a stop comes
    /// before the layout itself is scored.
    ///
    /// ```
    /// let scenario = antmill::Scenario::ants(3, 5).towers(1).damage(1).range(2).build()?;
    /// let explained = scenario.explain(&"[[1,1]]".parse()?, antmill::Control::new())?;
    /// let best = explained.and_then(|it| it.variants().next()).expect("the tower can move");
    /// assert_eq!(best.outcome, scenario.search().run()?.rows[0].outcome);
    /// # Ok::<(), antmill::Error>(())
    /// ```
    pub fn explain(&self, layout: &Layout, mut control: Control) -> Result<Option<Explanation>> {
        self.check_playable(layout).map_err(Error::new)?;
        let candidates = &Candidates::all(self, layout);
        let portions = Portions::new(self, layout, candidates, &mut control)?;
        let (problem, own) = (self.problem(), slice::from_ref(layout));
        let scores = score_all(&*problem, own, portions.machine, &control.stop, &mut drop);
        let Some(outcome) = scores.map_err(Error::failed)?.outcomes[0] else { return Ok(None) };
        let mut variants = Variants::default();
        let (work, is_complete) = portions.score(&mut control, &mut |scored, _| {
            scored.iter().for_each(|&variant| variants.add(variant));
        })?;
        variants.sort(self.goal());
        let outcomes = (0..variants.len()).map(|at| variants.get(at).outcome);
        let front = self.goal().front.first().map(|_| self.goal().places_on_front(outcomes));
        let (scenario, layout) = (self.clone(), layout.clone());
        let work = Work { elapsed: control.began.elapsed(), ..work };
        Ok(Some(Explanation { outcome, is_complete, scenario, layout, variants, front, work }))
    }
}

impl Explanation {
    /// The scored changes, best first.
    pub fn variants(&self) -> impl ExactSizeIterator<Item = Variant> {
        (0..self.variants.len()).map(|at| self.variants.get(at))
    }

    /// The variant in this row of a list. With a front, a list has only those on it.
    pub(crate) fn listed(&self, row: usize) -> Variant {
        self.variants.get(self.front.as_ref().map_or(row, |front| front[row]))
    }

    pub(crate) fn rows(&self) -> usize {
        self.front.as_ref().map_or(self.variants.len(), Vec::len)
    }

    pub(crate) fn of_kind(&self, kind: ChangeKind) -> impl Iterator<Item = Variant> {
        self.variants().filter(move |variant| variant.change.kind() == kind)
    }

    pub(crate) fn has_room(&self) -> bool {
        has_room(&self.scenario, &self.layout)
    }

    pub(crate) fn is_better(&self, outcome: Outcome) -> bool {
        self.scenario.goal().compare(outcome, self.outcome).is_gt()
    }

    pub(crate) fn tally(&self, kind: ChangeKind) -> Tally {
        let (leading, figure) = (self.scenario.goal().deciding(), self.scenario.leading_figure());
        let mut tally = Tally::default();
        for Variant { outcome, .. } in self.of_kind(kind) {
            tally.scored += 1;
            tally.better += u64::from(self.is_better(outcome));
            let (own, other) = (figure.of(&self.outcome), figure.of(&outcome));
            tally.keep_half += u64::from(match leading {
                Criterion::Most(_) => 2 * other >= own,
                Criterion::Least(_) => other <= 2 * own,
            });
            tally.unknown += u64::from(outcome.has_fate(Fate::Unknown));
        }
        tally
    }

    /// One for each point: the most valuable first, and last those that cannot be removed.
    pub fn worths(&self) -> Vec<Worth> {
        let (leading, points) = (self.scenario.goal().deciding(), distinct_points(&self.layout));
        let unscored = |&point| Worth { point, without: None, loss: None, best_move: None };
        let mut worths: Vec<Worth> = points.iter().map(unscored).collect();
        for variant @ Variant { change, outcome } in self.variants() {
            let Some(Ok(at)) = change.from.map(|from| points.binary_search(&from)) else {
                continue;
            };
            let worth = &mut worths[at];
            if change.to.is_some() {
                worth.best_move.get_or_insert(variant);
            } else {
                worth.without = Some(outcome);
                worth.loss =
                    Some(leading.score(&self.outcome) as i64 - leading.score(&outcome) as i64);
            }
        }
        let key = |without| self.scenario.goal().list_key(without);
        worths.sort_by_key(|worth| (worth.without.is_none(), worth.without.map(key)));
        worths
    }
}
