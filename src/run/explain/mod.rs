//! What every legal single change to a layout scores, and what that says of the layout.

#[cfg(feature = "edit")]
mod by_hand;
mod change;
mod outcomes;
mod survey;
mod variants;

use std::slice;
use std::time::Instant;

use self::change::{Candidates, distinct_points, has_room};
pub(crate) use self::change::{Change, Kind};
use self::survey::{Survey, Surveyed};
pub(crate) use self::variants::Variant;
use self::variants::Variants;
#[cfg(feature = "edit")]
pub(crate) use self::{by_hand::Workpiece, outcomes::Outcomes};
use super::observer::Observer;
use super::rank;
use super::work::Work;
use crate::ants::Fate;
use crate::layout::{Layout, Point};
use crate::scenario::{Result, Scenario, SearchOptions};
use crate::search::Outcome;
use crate::search::figures::Figure;

pub(crate) struct Explanation<'a> {
    pub scenario: &'a Scenario,
    pub layout: &'a Layout,
    pub outcome: Outcome,
    /// Best first.
    pub variants: Variants,
    /// False if the work was stopped, which leaves some variants out.
    pub is_complete: bool,
    pub work: Work,
}

/// What one tower or start does for the layout.
pub(crate) struct Worth {
    pub point: Point,
    /// `None` if it cannot be removed, or a stop came first.
    pub without: Option<Outcome>,
    /// By how much the score falls without it. It is negative for a point that does harm.
    pub loss: Option<i64>,
    pub best_move: Option<Variant>,
}

/// How the variants of one kind compare with the layout.
#[derive(Clone, Copy, Default, serde::Serialize)]
pub(crate) struct Tally {
    pub scored: u64,
    /// Those that rank above it.
    pub better: u64,
    /// Those with at least half of its score.
    pub keep_half: u64,
    /// Those on which patience ran out, whose score is only a lower bound.
    pub unknown: u64,
}

/// The figure that decides first under the scenario's objective: a layout's score.
pub(crate) fn leading_figure(scenario: &Scenario) -> &'static Figure {
    (scenario.game().table().order)(scenario.objective())[0].figure()
}

/// Scores one playable layout. `None` if the observer stops its game.
fn score_one(
    scenario: &Scenario,
    layout: &Layout,
    options: SearchOptions,
    observer: &mut dyn Observer,
) -> Result<Option<Outcome>> {
    let options = SearchOptions { threads: Some(1), ..options };
    Ok(rank::score(scenario, slice::from_ref(layout), options, observer)?.0[0])
}

/// `None` if the observer stops the work before the layout itself is scored.
pub(crate) fn explain<'a>(
    scenario: &'a Scenario,
    layout: &'a Layout,
    options: SearchOptions,
    observer: &mut dyn Observer,
) -> Result<Option<Explanation<'a>>> {
    let began = Instant::now();
    let Some(outcome) = score_one(scenario, layout, options, observer)? else { return Ok(None) };
    let candidates = &Candidates::all(scenario, layout);
    let mut variants = Variants::new(scenario.objective(), candidates.len());
    let survey = Survey { scenario, layout, candidates, options, is_live: false };
    let Surveyed { is_complete, work } = survey.run(observer, &mut |scored, _| {
        scored.iter().for_each(|&variant| variants.add(variant));
    })?;
    variants.sort();
    let work = Work { elapsed: began.elapsed(), ..work };
    Ok(Some(Explanation { scenario, layout, outcome, variants, is_complete, work }))
}

impl Explanation<'_> {
    /// Best first.
    pub fn of_kind(&self, kind: Kind) -> impl Iterator<Item = Variant> {
        self.variants.iter().filter(move |variant| variant.change.kind() == kind)
    }

    pub fn has_room(&self) -> bool {
        has_room(self.scenario, self.layout)
    }

    pub fn is_better(&self, outcome: Outcome) -> bool {
        self.scenario.objective().compare(outcome, self.outcome).is_gt()
    }

    pub fn tally(&self, kind: Kind) -> Tally {
        let figure = leading_figure(self.scenario);
        let mut tally = Tally::default();
        for Variant { outcome, .. } in self.of_kind(kind) {
            tally.scored += 1;
            tally.better += u64::from(self.is_better(outcome));
            tally.keep_half += u64::from(2 * figure.of(&outcome) >= figure.of(&self.outcome));
            tally.unknown += u64::from(outcome.has_fate(Fate::Unknown));
        }
        tally
    }

    /// The most valuable first, and last those that cannot be removed.
    pub fn worths(&self) -> Vec<Worth> {
        let (figure, points) = (leading_figure(self.scenario), distinct_points(self.layout));
        let unscored = |&point| Worth { point, without: None, loss: None, best_move: None };
        let mut worths: Vec<Worth> = points.iter().map(unscored).collect();
        for variant @ Variant { change, outcome } in self.variants.iter() {
            let Some(Ok(at)) = change.from.map(|from| points.binary_search(&from)) else {
                continue;
            };
            let worth = &mut worths[at];
            if change.to.is_some() {
                worth.best_move.get_or_insert(variant);
            } else {
                worth.without = Some(outcome);
                worth.loss = Some(figure.of(&self.outcome) as i64 - figure.of(&outcome) as i64);
            }
        }
        let key = |without| self.scenario.objective().key(without);
        worths.sort_by_key(|worth| (worth.without.is_none(), worth.without.map(key)));
        worths
    }
}
