//! Which of a layout's games comes next, and when the rest can be left out.
//!
//! Every variant is played to the horizon before any is played on, since one that falls by then
//! can spare all the leaping.

use libm::logf;

use super::ranges::GameRange;
use super::shelter::shelter;
use crate::ants::{AntsOutcome, CarryLimit, END_OF_TIME, Fate, Life, Rules};
use crate::layout::Point;
use crate::search::figures::Extent;
use crate::search::figures::ants::LIFETIME_KILLS;
use crate::search::goal::Goal;
use crate::search::key::Key;
use crate::search::outcome::Outcome;
use crate::search::paused::FinishedGames;
use crate::search::problem::Purpose;

/// Before this many steps, few games have begun to leap, and their pace says little.
const FIRST_REVIEW: u64 = 1 << 19;

#[derive(Clone, Copy)]
pub(super) struct Referee<'a> {
    pub variants: &'a [Rules],
    pub patience: Option<u64>,
    pub purpose: Purpose,
    /// This and the next three say which figures the goal needs.
    needs_life: bool,
    needs_defence: bool,
    needs_lifetime_kills: bool,
    needs_count: bool,
    goal: &'a Goal,
}

/// What a floor means for the games of one layout.
#[derive(Clone, Copy)]
pub(super) struct Bar {
    floor: Key,
    pub limit: CarryLimit,
}

impl Bar {
    pub const NONE: Self = Self { floor: Key::LOWEST, limit: CarryLimit::NONE };
}

pub(super) enum Next {
    /// This variant, up to the horizon.
    Opening(usize),
    /// The first variant that has no life yet, as far as the goal needs.
    Leap,
    Done(AntsOutcome),
    /// The outcome may not be the true one. It is below the floor, or its fate is unknown for want
    /// of the patience that it was denied.
    GiveUp(AntsOutcome),
}

impl<'a> Referee<'a> {
    pub fn new(
        variants: &'a [Rules],
        goal: &'a Goal,
        patience: Option<u64>,
        purpose: Purpose,
    ) -> Self {
        Self {
            variants,
            patience,
            purpose,
            needs_life: goal.needs(Extent::Life),
            needs_defence: goal.needs(Extent::FirstCarry),
            needs_lifetime_kills: goal.figures().any(|figure| *figure == LIFETIME_KILLS),
            needs_count: goal.counts_points(),
            goal,
        }
    }

    pub fn bar(&self, mut floor: Key, towers: usize) -> Bar {
        let (any, horizon) = (GameRange::any(self.variants[0], towers), self.variants[0].horizon);
        // An exact search counts the unknown fates, so its floor stays below all of them.
        if self.purpose == Purpose::Exact && self.patience.is_some() {
            floor = floor.min(self.goal.worst_key(&any.held(self.needs_life).outcomes()));
        }
        let reaches =
            |seconds, first_carry| self.best_key(any.carried(seconds, first_carry)) >= floor;
        let mut limit = CarryLimit::NONE;
        if !reaches(horizon, horizon) {
            limit.most_carried =
                least_that(horizon.into(), |it| !reaches(it as u32, horizon)) as u32 - 1;
        }
        if !reaches(1, 1) {
            limit.earliest_carry = least_that(horizon.into(), |it| reaches(1, it as u32)) as u32;
        }
        Bar { floor, limit }
    }

    /// Enters a game that has reached its theft or the horizon, or was abandoned.
    pub fn enter_opening(&self, finished: &mut FinishedGames, game: AntsOutcome, towers: usize) {
        let fate = if game.held { Fate::Unknown } else { Fate::Falls };
        finished.games.push(AntsOutcome {
            life: self.needs_life.then_some(Life { lifetime: game.survival.into(), fate }),
            lifetime_kills: self.needs_lifetime_kills.then_some(game.kills as u16),
            towers: self.needs_count.then_some(towers as u8),
            ..game
        });
        finished.seconds += u64::from(game.survival);
        finished.ticks += u64::from(game.survival);
    }

    /// Every game notes its first carry, but only a goal that needs that gets it.
    pub fn reported(&self, game: AntsOutcome) -> Outcome {
        Outcome::Ants(AntsOutcome { defence: game.defence.filter(|_| self.needs_defence), ..game })
    }

    pub fn next(
        &self,
        finished: &mut FinishedGames,
        towers: &[Point],
        bar: Bar,
        has_patience: bool,
    ) -> Next {
        let FinishedGames { games, lives, .. } = finished;
        let Some(&latest) = games.last() else { return Next::Opening(0) };
        let (worst, all) = (self.worst(games), self.variants.len());
        let first_carry = latest.defence.map_or(0, |it| it.first_carry.min(u32::MAX.into()) as u32);
        if latest.held && latest.carried > bar.limit.allowed(first_carry) {
            return Next::GiveUp(worst);
        }
        if games.len() == all && !games[*lives..].iter().any(|&game| self.is_open(game)) {
            return Next::Done(worst);
        }
        let (ended, open) = games.split_at(*lives);
        let hopes = open.iter().map(|&game| self.best_key(GameRange::rest_of(game)));
        let ceiling =
            ended.iter().map(|&game| self.key(game)).chain(hopes).min().unwrap_or_default();
        if games.len() < all {
            return if ceiling < bar.floor {
                Next::GiveUp(worst)
            } else {
                Next::Opening(games.len())
            };
        }
        let may_be_worst = |&game: &AntsOutcome| {
            self.is_open(game)
                && self.goal.worst_key(&GameRange::rest_of(game).outcomes()) <= ceiling
        };
        let Some(passed) = open.iter().position(may_be_worst) else { return Next::Done(worst) };
        *lives += passed;
        if !has_patience {
            Next::GiveUp(games[*lives])
        } else if ceiling < bar.floor || self.lacks_shelter(finished, towers, bar.floor) {
            Next::GiveUp(worst)
        } else {
            Next::Leap
        }
    }

    /// Whether a heuristic gives up a leaping game, which stands at `so_far` in this `second`.
    ///
    /// A game is reviewed whenever its steps have doubled. What leaping has gained it grows about
    /// exponentially with them, and it must be on course to reach the floor within its patience.
    pub fn gives_up(&self, so_far: AntsOutcome, bar: Bar, second: u64, steps: u64) -> bool {
        let is_due =
            self.purpose != Purpose::Exact && steps >= FIRST_REVIEW && steps.is_power_of_two();
        let Some(patience) = self.patience.filter(|_| is_due && self.key(so_far) < bar.floor)
        else {
            return false;
        };
        let rest = GameRange::rest_of(so_far);
        let needed = least_that(END_OF_TIME, |end| {
            self.best_key(rest.until(end, Fate::Unknown)) >= bar.floor
        });
        let (patience, steps) = (patience as f32, steps as f32);
        logf(second as f32 / steps) * patience / steps < logf(needed as f32 / patience)
    }

    /// Whether the goal needs more of the game than is known.
    fn is_open(&self, game: AntsOutcome) -> bool {
        self.reported(game).has_fate(Fate::Unknown)
    }

    /// Whether some game would have to hold for ever to reach the floor, and has no shelter for that.
    fn lacks_shelter(&self, finished: &FinishedGames, towers: &[Point], floor: Key) -> bool {
        finished.games.iter().zip(self.variants).skip(finished.lives).any(|(&game, &rules)| {
            self.best_key(GameRange::rest_of(game).until(END_OF_TIME, Fate::Outlasts)) < floor
                && shelter(rules, towers) == 0
        })
    }

    /// The first of the worst. There is at least one game.
    fn worst(&self, games: &[AntsOutcome]) -> AntsOutcome {
        let worse = |a, &b| std::cmp::min_by_key(a, b, |&game| self.key(game));
        games[1..].iter().fold(games[0], worse)
    }

    fn key(&self, game: AntsOutcome) -> Key {
        self.goal.key(Outcome::Ants(game))
    }

    fn best_key(&self, range: GameRange) -> Key {
        self.goal.best_key(&range.outcomes())
    }
}

/// The least number from 1 to `last` that passes a test which all larger ones pass too, or `last`.
fn least_that(mut last: u64, passes: impl Fn(u64) -> bool) -> u64 {
    let mut first = 1;
    while first < last {
        let middle = first.midpoint(last);
        if passes(middle) { last = middle } else { first = middle + 1 }
    }
    first
}
