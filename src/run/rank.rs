//! Ranks a given list of layouts.

use std::cmp::Reverse;
use std::mem::take;

use super::control::Control;
use super::ranking::Ranking;
use super::source::{Listed, Placing, Placings, Source};
use super::work::Work;
use crate::layout::Layout;
use crate::scenario::{LayoutList, Result, Scenario, SearchOptions};
use crate::search::{Key, Outcome, Row};

impl Scenario {
    /// Plays many layouts and sorts them as `antmill score` does, best first. If the goal has a
    /// front, only the layouts on that are left.
    ///
    /// ```
    /// let scenario = antmill::Scenario::ants(3, 5).damage(1).range(2).build()?;
    /// let plans = ["[[0,1],[1,0]]".parse()?, "[]".parse()?, "[[2,2]]".parse()?];
    /// let ranked = scenario.rank(&plans)?;
    /// assert_eq!((ranked[0].index, ranked[2].index), (2, 0));
    /// assert_eq!(ranked[2].breach, Some(antmill::Breach::BlocksPath));
    /// # Ok::<(), antmill::Error>(())
    /// ```
    pub fn rank(&self, layouts: &[Layout]) -> Result<Vec<Placing>> {
        let (outcomes, _) = self.play_all(layouts, &mut Control::new())?;
        let (placings, _) = sort(self, layouts, outcomes, None);
        Ok((0..).map_while(|row| placings.get(row)).collect())
    }

    /// Like [`rank`](Self::rank), but gives a [`Ranking`] with the list's own columns, and keeps
    /// only `top` rows if that is given. After a stop it has the layouts that were finished.
    /// [`LayoutList`] has an example.
    pub fn score_list(
        &self,
        mut list: LayoutList,
        top: Option<usize>,
        mut control: Control,
    ) -> Result<Ranking> {
        SearchOptions { top, ..SearchOptions::default() }.check_limits()?;
        let looks_like_one_point_a_row = list.looks_like_one_point_a_row();
        let mut layouts = list.take_layouts();
        let (outcomes, work) = self.play_all(&layouts, &mut control)?;
        let (placings, broken) = sort(self, &layouts, outcomes, top);
        let oversized = layouts.iter().filter(|layout| self.is_oversized(layout)).count();
        let row = |&at: &usize| {
            Some(Row { outcome: placings.outcomes[at]?, layout: take(&mut layouts[at]) })
        };
        let mut rows = Vec::with_capacity(placings.indexes.len());
        rows.extend(placings.indexes.iter().filter_map(row));
        let (scenario, length) = (self.clone(), layouts.len());
        let listed = Listed {
            scenario,
            list,
            placings,
            top,
            length,
            broken,
            oversized,
            looks_like_one_point_a_row,
        };
        let work = Work { elapsed: control.began.elapsed(), ..work };
        Ok(Ranking::new(Source::Listed(listed), rows, work, control.warnings))
    }
}

/// Enough of a row to settle most comparisons without a visit to its layout.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct SortKey {
    breaks_a_rule: bool,
    key: Reverse<Key>,
    points: u8,
    first_two_points: u64,
}

/// The rows to keep, best first, and how many layouts in all break a rule.
fn sort(
    scenario: &Scenario,
    layouts: &[Layout],
    outcomes: Vec<Option<Outcome>>,
    top: Option<usize>,
) -> (Placings, usize) {
    let sort_key = |layout: &Layout, outcome: Outcome| SortKey {
        breaks_a_rule: scenario.breach(layout, outcome).is_some(),
        key: Reverse(scenario.goal().order_key(outcome)),
        points: layout.len() as u8,
        first_two_points: layout.points().iter().take(2).fold(0, |bits, point| {
            bits << 32 | u64::from(point.row) << 16 | u64::from(point.column)
        }),
    };
    let mut order: Vec<(SortKey, u32)> = Vec::with_capacity(layouts.len());
    for ((layout, outcome), index) in layouts.iter().zip(&outcomes).zip(0..) {
        order.extend(outcome.map(|outcome| (sort_key(layout, outcome), index)));
    }
    let broken = order.iter().filter(|(key, _)| key.breaks_a_rule).count();

    let compare = |(a, a_index): &(SortKey, u32), (b, b_index): &(SortKey, u32)| {
        let tie_break = |&index: &u32| (&layouts[index as usize], index);
        a.cmp(b).then_with(|| tie_break(a_index).cmp(&tie_break(b_index)))
    };
    let has_front = !scenario.goal().front.is_empty();
    if let Some(top) = top.filter(|&top| top < order.len() && !has_front) {
        order.select_nth_unstable_by(top, compare);
        order.truncate(top);
    }
    order.sort_unstable_by(compare);

    let mut legal = order.partition_point(|(key, _)| !key.breaks_a_rule);
    let mut indexes = Vec::from_iter(order.iter().map(|&(_, index)| index as usize));
    if has_front {
        let places =
            scenario.goal().places_on_front(indexes[..legal].iter().filter_map(|&at| outcomes[at]));
        indexes = places
            .into_iter()
            .map(|place| indexes[place])
            .take(top.unwrap_or(usize::MAX))
            .collect();
        legal = indexes.len();
    }
    let breach = |&at: &usize| scenario.breach(&layouts[at], outcomes[at]?);
    let breaches = indexes[legal..].iter().filter_map(breach).collect();
    (Placings { outcomes, indexes, breaches }, broken)
}
