//! Which of a layout's games comes next, and when the rest can be left out.
//!
//! Every variant is played to the horizon before any is played on, since one that falls by then
//! spares all the leaping.

use libm::logf;

use super::shelter::shelter;
use crate::ants::{AntsOutcome, END_OF_TIME, Fate, Life, Rules};
use crate::layout::Point;
use crate::search::figures::ants::{CARRIED, FATE, HELD, LIFETIME, SURVIVAL, TABLE, fate_number};
use crate::search::key::Key;
use crate::search::objective::Objective;
use crate::search::outcome::Outcome;
use crate::search::paused::FinishedGames;
use crate::search::problem::{Purpose, Terms};

/// Before this many steps, few games have begun to leap, and their pace says little.
const FIRST_REVIEW: u64 = 1 << 19;

#[derive(Clone, Copy)]
pub(super) struct Referee<'a> {
    pub variants: &'a [Rules],
    pub objective: Objective,
    pub patience: Option<u64>,
    pub purpose: Purpose,
}

pub(super) enum Next {
    /// This variant, up to the horizon.
    Opening(usize),
    /// The first variant that has no life yet, to its fate.
    Leap,
    Done(Outcome),
    /// The outcome may not be the true one. It is below the floor, or its fate is unknown for want
    /// of the patience that it was denied.
    GiveUp(Outcome),
}

impl Referee<'_> {
    /// The largest `carried` with which a game can still reach the key `floor`.
    pub fn most_carried(&self, floor: Key) -> u32 {
        let value = |figure| TABLE.value_in(self.objective, floor, figure);
        // `carried` decides alone once the figures that rank before it cannot be bettered.
        let carried_decides = match self.objective {
            Objective::Survival => {
                value(&HELD) == Some(1) && value(&SURVIVAL) == Some(self.horizon().into())
            }
            Objective::Lifetime => {
                self.purpose != Purpose::Exact && value(&FATE) == Some(fate_number(Fate::Forever))
            }
            Objective::Kills | Objective::Clear => false,
        };
        let carried = carried_decides.then(|| value(&CARRIED)).flatten();
        carried.map_or(u32::MAX, |carried| carried as u32)
    }

    /// Enters a game that has reached its theft or the horizon, or was abandoned.
    pub fn enter_opening(&self, finished: &mut FinishedGames, game: AntsOutcome) {
        let fate = if game.held { Fate::Unknown } else { Fate::Falls };
        let life = self.patience.map(|_| Life { lifetime: game.survival.into(), fate });
        finished.games.push(AntsOutcome { life, ..game });
        finished.seconds += u64::from(game.survival);
        finished.ticks += u64::from(game.survival);
    }

    pub fn next(&self, finished: &FinishedGames, towers: &[Point], terms: &Terms) -> Next {
        let floor = terms.floor;
        let Some(&latest) = finished.games.last() else { return Next::Opening(0) };
        let worst = self.worst(&finished.games);
        let is_below = |outcome| self.objective.key(outcome) < floor;
        let is_abandoned = latest.held && latest.carried > self.most_carried(floor);
        let may_last_longer =
            self.patience.is_some() && finished.games.iter().all(|game| game.held);
        let all = self.variants.len();
        if is_abandoned {
            Next::GiveUp(worst)
        } else if finished.games.len() < all {
            let is_out = !may_last_longer && is_below(worst);
            if is_out { Next::GiveUp(worst) } else { Next::Opening(finished.games.len()) }
        } else if !may_last_longer || finished.lives == all {
            Next::Done(worst)
        } else if (!terms.has_patience && finished.given_up.is_none())
            || (self.purpose != Purpose::Exact && self.is_hopeless(finished, towers, floor))
        {
            Next::GiveUp(worst)
        } else {
            Next::Leap
        }
    }

    /// The outcome with which a heuristic gives up the leaping game, which has reached `second`.
    ///
    /// A game is reviewed whenever its steps have doubled. What leaping has gained it grows about
    /// exponentially with them, and it must be on course to reach the floor within its patience.
    pub fn review(
        &self,
        finished: &FinishedGames,
        floor: Key,
        second: u64,
        steps: u64,
    ) -> Option<Outcome> {
        if self.purpose == Purpose::Exact || steps < FIRST_REVIEW || !steps.is_power_of_two() {
            return None;
        }
        let (patience, steps) = (self.patience? as f32, steps as f32);
        let needed = logf(TABLE.value_in(self.objective, floor, &LIFETIME)? as f32 / patience);
        let is_on_course = logf(second as f32 / steps) * patience / steps >= needed;
        let life = Some(Life { lifetime: second, fate: Fate::Unknown });
        let so_far = Outcome::Ants(AntsOutcome { life, ..finished.games[finished.lives] });
        (!is_on_course && self.objective.key(so_far) < floor).then_some(so_far)
    }

    /// Whether some game stays below the floor even if it has the best fate that it can.
    fn is_hopeless(&self, finished: &FinishedGames, towers: &[Point], floor: Key) -> bool {
        finished.games.iter().zip(self.variants).enumerate().any(|(variant, (&game, &rules))| {
            let fate = match shelter(rules, towers) {
                0 => Fate::Outlasts,
                _ => Fate::Forever,
            };
            let hope = Some(Life { lifetime: END_OF_TIME, fate });
            let life = if variant < finished.lives { game.life } else { hope };
            self.objective.key(Outcome::Ants(AntsOutcome { life, ..game })) < floor
        })
    }

    /// The first of the worst. There is at least one game.
    fn worst(&self, games: &[AntsOutcome]) -> Outcome {
        let worse = |a, b| std::cmp::min_by_key(a, b, |&game| self.objective.key(game));
        games[1..].iter().copied().map(Outcome::Ants).fold(Outcome::Ants(games[0]), worse)
    }

    fn horizon(&self) -> u32 {
        self.variants[0].horizon
    }
}
