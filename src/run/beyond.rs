//! What becomes of the rows that hold to the horizon, as far as a moment of play can tell.

use std::ops::ControlFlow;
use std::time::{Duration, Instant};

use super::findings::Findings;
use crate::ants::{Fate, Life};
use crate::layout::Layout;
use crate::scenario::Field;
use crate::search::{Machine, Objective, Outcome};
use crate::run::score_all;

const MOST_ROWS: usize = 10;
/// The seconds to step through for all the rows together, and for one game.
const STEPS: u64 = 8_000_000;
const MOST_PATIENCE: u64 = 2_000_000;
const HURRIED_TIME: Duration = Duration::from_millis(200);

/// The lives of the first rows that held under `survival`, by their places from 0.
pub(crate) struct Beyond(pub Vec<(usize, Life)>);

impl Beyond {
    /// Leaves out a row of which it learns nothing, and stops early once it is `hurried`.
    pub fn of(findings: &Findings, hurried: &dyn Fn() -> bool) -> Option<Self> {
        let scenario = findings.scenario;
        let Field::Ants(field) = scenario.field() else { return None };
        let holds = |&row: &usize| {
            matches!(findings.outcome(row), Outcome::Ants(game) if game.held)
                && findings.breach(row).is_none()
        };
        let rows: Vec<usize> = (0..findings.len()).filter(holds).take(MOST_ROWS).collect();
        if rows.is_empty() || scenario.objective() != Objective::Survival {
            return None;
        }
        let games = (rows.len() * field.variants().len()) as u64;
        let problem = scenario.without_horizon(MOST_PATIENCE.min(STEPS / games))?.problem();
        let layouts: Vec<Layout> = rows.iter().map(|&row| findings.layout(row).clone()).collect();
        let threads = findings.work.threads.clamp(1, rows.len());
        let effort = Machine { threads, engine: crate::engine::Engine::Scalar };
        let began = Instant::now();
        let mut watcher = |_| match hurried() && began.elapsed() > HURRIED_TIME {
            true => ControlFlow::Break(()),
            false => ControlFlow::Continue(()),
        };
        let outcomes = score_all(&*problem, &layouts, &effort, &mut watcher).ok()?.outcomes;
        let lives = rows.into_iter().zip(outcomes).filter_map(|(row, it)| Some((row, it?.life()?)));
        let is_news = |(_, life): &(usize, Life)| life.lifetime > scenario.horizon().into();
        Some(Self(lives.filter(is_news).collect()))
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
