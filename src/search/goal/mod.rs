//! What a user wants: requirements, then an order of figures, and perhaps a front.

mod fitness;
mod merit;
mod order;
mod requirement;

use std::cmp::Ordering;

pub(crate) use self::order::Order;
use self::order::without_count;
pub use self::requirement::Requirement;
use super::figures::ants::{LIFETIME, SURVIVAL};
use super::figures::{Criterion, Extent, Figure, Shown, Table};
use super::key::Key;
use super::objective::Objective;
use super::outcome::{Outcome, OutcomeRange};

/// The most figures of a front.
pub(super) const FRONT_FIGURES: usize = 3;
/// A key begins with how near its outcome is to meeting the requirements.
const NEARNESS_BITS: u32 = 50;
const MEETS_ALL: u64 = (1 << NEARNESS_BITS) - 1;

/// All that a [scenario](crate::Scenario::goal) wants of a layout: its requirements, its objective
/// or order of figures, and perhaps a front.
///
/// ```
/// let builder = antmill::Scenario::ants(3, 5).damage(1).range(2);
/// let scenario = builder.order("towers,kills").require(["survival >= 400"]).build()?;
/// let [one, none] = ["[[2,2]]", "[]"].map(|layout| scenario.score(&layout.parse()?));
/// assert_eq!(scenario.goal().missed(none.clone()?).unwrap().to_string(), "survival >= 400");
/// assert!(scenario.goal().compare(one?, none?).is_gt());
/// # Ok::<(), antmill::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Goal {
    pub(crate) order: Order,
    pub(crate) requirements: Vec<Requirement>,
    /// Empty if none is asked for.
    pub(crate) front: Vec<Criterion>,
}

impl Goal {
    /// Compares two outcomes of its scenario: the better is the greater. One that misses a
    /// requirement is below all that miss none.
    pub fn compare(&self, a: Outcome, b: Outcome) -> Ordering {
        self.list_key(a).cmp(&self.list_key(b))
    }

    /// The first requirement that an outcome of its scenario misses.
    pub fn missed(&self, outcome: Outcome) -> Option<Requirement> {
        self.requirements.iter().copied().find(|requirement| !requirement.is_met(&outcome))
    }

    pub(crate) fn of(table: &Table, objective: Objective) -> Self {
        Self { order: Order::of(table, objective), requirements: Vec::new(), front: Vec::new() }
    }

    /// One that reads all of `figures`, and ranks by `first` before them.
    pub(crate) fn reading(table: &Table, first: &[Criterion], figures: &[&'static Figure]) -> Self {
        let mut criteria = first.to_vec();
        for &figure in figures.iter().filter(|it| it.shown != Shown::IfRobust) {
            if criteria.iter().all(|it| it.figure() != figure) {
                criteria.push(Criterion::natural(figure));
            }
        }
        Self { order: Order::by(table, criteria), requirements: Vec::new(), front: Vec::new() }
    }

    /// Reads `towers,kills`. An empty text asks for no front.
    pub(crate) fn parse_front(table: &Table, text: &str) -> Result<Vec<Criterion>, String> {
        if text.trim().is_empty() {
            return Ok(Vec::new());
        }
        let front: Vec<_> =
            table.criteria(text)?.into_iter().map(|(criterion, _)| criterion).collect();
        match front.len() {
            2..=FRONT_FIGURES => Ok(front),
            other => Err(format!("a front has two or three figures, not {other}")),
        }
    }

    pub(crate) fn is_met(&self, outcome: Outcome) -> bool {
        self.missed(outcome).is_none()
    }

    pub(crate) fn may_be_met(&self, range: &OutcomeRange) -> bool {
        self.requirements.iter().all(|requirement| requirement.least_shortfall(range) == 0)
    }

    /// Whether it is an objective, and no more.
    pub(crate) fn is_plain(&self) -> bool {
        self.own_figures().next().is_none()
    }

    /// Those that the user has named, beyond an objective. One may come twice.
    pub(crate) fn own_figures(&self) -> impl Iterator<Item = &'static Figure> {
        let ordered = self.order.own().iter().chain(&self.front).map(|it| it.figure());
        ordered.chain(self.requirements.iter().map(|it| it.figure))
    }

    /// Every figure that it reads. One may come twice.
    pub(crate) fn figures(&self) -> impl Iterator<Item = &'static Figure> {
        self.order.criteria.iter().map(|it| it.figure()).chain(self.own_figures())
    }

    pub(crate) fn needs(&self, extent: Extent) -> bool {
        self.figures().any(|figure| figure.extent == extent)
    }

    /// Whether it judges a game only up to the horizon.
    pub(crate) fn has_horizon(&self) -> bool {
        self.figures().all(|figure| figure.extent == Extent::Horizon)
    }

    /// Whether another horizon could give another winner, other than by breaking a tie.
    pub(crate) fn turns_on_horizon(&self) -> bool {
        let required = self.requirements.iter().map(|it| Criterion::natural(it.figure));
        let mut deciding = required.chain(self.front.iter().copied()).chain([self.deciding()]);
        deciding.any(|it| !it.is_count() && it.figure().extent == Extent::Horizon)
    }

    /// Whether it reads the number of points.
    pub(crate) fn counts_points(&self) -> bool {
        self.figures().any(|figure| Criterion::natural(figure).is_count())
    }

    /// The first criterion that tells layouts of one count apart.
    pub(crate) fn deciding(&self) -> Criterion {
        without_count(&self.order.criteria).next().expect("an objective has figures of the game")
    }

    /// Whether what decides is how long the game lasts.
    pub(crate) fn ranks_by_time(&self) -> bool {
        let Criterion::Most(figure) = self.deciding() else { return false };
        [&SURVIVAL, &LIFETIME].contains(&figure.guide.unwrap_or(figure))
    }

    /// Whether a front can have several rows of one count. Otherwise it has just the best.
    pub(crate) fn has_front_within_a_count(&self) -> bool {
        without_count(&self.front).any(|criterion| criterion != self.deciding())
    }

    /// For a search, in which the nearer miss is the better.
    #[inline]
    pub(crate) fn key(&self, outcome: Outcome) -> Key {
        self.key_of(|requirement| requirement.shortfall(&outcome), |it| it.score(&outcome))
    }

    /// For a list, in which misses rank last in the usual order.
    pub(crate) fn list_key(&self, outcome: Outcome) -> (bool, Key) {
        (self.is_met(outcome), self.order_key(outcome))
    }

    /// As if it met the requirements.
    #[inline]
    pub(crate) fn order_key(&self, outcome: Outcome) -> Key {
        self.key_of(|_| 0, |criterion| criterion.score(&outcome))
    }

    /// No outcome in the range has a larger key.
    pub(crate) fn best_key(&self, range: &OutcomeRange) -> Key {
        self.key_of(|it| it.least_shortfall(range), |it| it.score(range.best_end(it)))
    }

    /// No outcome in the range has a smaller key.
    pub(super) fn worst_key(&self, range: &OutcomeRange) -> Key {
        let score = |it: Criterion| it.score(&range.least).min(it.score(&range.most));
        self.key_of(|it| it.most_shortfall(range), score)
    }

    /// What an outcome needs of a figure of the order to tie with `key`. `None` if a miss would do.
    pub(super) fn value_in(&self, mut key: Key, figure: &Figure) -> Option<u64> {
        let mut found = None;
        for criterion in self.order.criteria.iter().rev() {
            let (rest, value) = criterion.split(key);
            (key, found) = (rest, found.or((criterion.figure() == figure).then_some(value)));
        }
        found.filter(|_| key == self.nearness(|_| 0))
    }

    #[inline]
    fn key_of(
        &self,
        shortfall: impl Fn(&Requirement) -> u64,
        score: impl Fn(Criterion) -> u64,
    ) -> Key {
        self.order
            .criteria
            .iter()
            .fold(self.nearness(shortfall), |key, &it| it.extend(key, score(it)))
    }

    /// With no requirement it takes no bits, which keeps a checkpoint's keys short.
    #[inline]
    fn nearness(&self, shortfall: impl Fn(&Requirement) -> u64) -> Key {
        let total = self.requirements.iter().map(shortfall).reduce(u64::saturating_add);
        Key::LOWEST.then(NEARNESS_BITS, total.map_or(0, |total| MEETS_ALL.saturating_sub(total)))
    }
}

impl OutcomeRange {
    /// The end that has the best value of the criterion's figure.
    pub(crate) fn best_end(&self, criterion: Criterion) -> &Outcome {
        match criterion {
            Criterion::Most(_) => &self.most,
            Criterion::Least(_) => &self.least,
        }
    }
}
