//! What becomes of layouts that hold to the horizon, as far as a moment of play can tell.

use std::time::Duration;

use super::control::Control;
use super::ranking::Ranking;
use crate::ants::{Fate, Life};
use crate::engine::Engine;
use crate::layout::Layout;
use crate::scenario::{Result, Scenario};
use crate::search::Outcome;
use crate::search::figures::Extent;
use crate::stop::Stop;

const MOST_ROWS: usize = 10;
/// The seconds to step through for all the games together, and for one game.
const STEPS: u64 = 8_000_000;
const MOST_PATIENCE: u64 = 2_000_000;
pub(super) const HURRIED_TIME: Duration = Duration::from_millis(200);

impl Scenario {
    /// Plays layouts on past the horizon for a moment, given their outcomes up to it. Each gets its
    /// life, unless its game had ended or nothing was learnt. The objective `lifetime` is thorough.
    pub fn play_on(
        &self,
        played: &[(&Layout, Outcome)],
        control: Control,
    ) -> Result<Vec<Option<Life>>> {
        let held: Vec<_> = (0..played.len()).filter(|&at| played[at].1.ends_at_horizon()).collect();
        let games = (held.len() * self.damages().len() * self.ranges().len()) as u64;
        let mut lives = vec![None; played.len()];
        let patience = STEPS.checked_div(games).map(|share| share.clamp(1, MOST_PATIENCE));
        if let Some(endless) = patience.and_then(|patience| self.without_horizon(patience)) {
            let layouts: Vec<_> = held.iter().map(|&at| played[at].0.clone()).collect();
            let outcomes = endless.score_with(&layouts, control.engine(Engine::Scalar))?;
            for (at, outcome) in held.into_iter().zip(outcomes) {
                let life = outcome.and_then(Outcome::life);
                lives[at] = life.filter(|life| life.lifetime > self.horizon().into());
            }
        }
        Ok(lives)
    }
}

/// The lives of a ranking's first legal rows that held, by their places from 0.
pub(crate) struct Beyond(pub Vec<(usize, Life)>);

impl Beyond {
    /// `None` if no row held. It leaves out a row of which it learns nothing.
    pub(super) fn of(ranking: &Ranking, hurry: &Stop) -> Option<Self> {
        let holds = |&row: &usize| {
            ranking.scenario().leading_figure().extent == Extent::Horizon
                && ranking.outcome(row).ends_at_horizon()
                && ranking.placing(row).is_none_or(|placing| placing.breach.is_none())
        };
        let rows: Vec<usize> = (0..ranking.rows.len()).filter(holds).take(MOST_ROWS).collect();
        rows.first()?;
        let played: Vec<_> =
            rows.iter().map(|&it| (ranking.layout(it), ranking.outcome(it))).collect();
        let control = Control::new().threads(ranking.threads.clamp(1, rows.len()));
        let control = control.stop(hurry.with_grace(HURRIED_TIME));
        let lives = ranking.scenario().play_on(&played, control).ok()?;
        Some(Self(rows.into_iter().zip(lives).filter_map(|(row, it)| Some((row, it?))).collect()))
    }

    /// A row that falls, and the longest-lived of the later rows, if that is known to outlast it.
    pub fn upset(&self) -> Option<[(usize, Life); 2]> {
        self.0.iter().enumerate().find_map(|(place, &(row, life))| {
            let later = self.0[place + 1..].iter().rev().max_by_key(|(_, life)| life.lifetime)?;
            let outlasts = life.fate == Fate::Falls && later.1.lifetime > life.lifetime;
            outlasts.then_some([(row, life), *later])
        })
    }
}
