//! A search or a sweep, and all that it has found. These fields are the checkpoint's format.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use crate::engine::Engine;
use crate::run::log::Mark;
use crate::run::work::Work;
use crate::scenario::{Counts, Scenario};
use crate::search::{Recipe, Row, Standing, Strategy};

#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct Record {
    /// A sweep's has no count.
    pub scenario: Scenario,
    pub sweep: Option<Counts>,
    /// A sweep's strategy may be `Auto`, and each part has what that chose.
    #[serde(rename = "run")]
    pub recipe: Recipe,
    #[serde(rename = "spelling")]
    pub arguments: Arguments,
    pub engine: Engine,
    pub threads: usize,
    /// Over all resumes.
    pub elapsed: Duration,
    /// How much of its log goes with this record, if the run has one.
    #[serde(default)]
    pub log: Option<Mark>,
    /// One for each count that has a legal layout.
    pub parts: Vec<Part>,
}

/// How the user named the inputs, for the commands that summaries suggest.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Arguments {
    pub scenario: Vec<String>,
    pub from: Option<String>,
}

/// The search of one count.
#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct Part {
    pub count: usize,
    pub strategy: Strategy,
    /// The name of the order in which layouts were scored.
    pub method: String,
    /// Whether it changed method on the way, so that no command repeats it.
    pub changed_method: bool,
    /// Whether its last command ran until the budget or the layouts ran out.
    pub budget_spent: bool,
    pub standing: Standing,
    /// Means something to `method` alone, so it is read only when the search goes on.
    pub position: Option<Box<RawValue>>,
}

impl Part {
    pub fn new(count: usize, recipe: &Recipe) -> Self {
        Self {
            count,
            strategy: recipe.strategy,
            method: recipe.method().into(),
            changed_method: false,
            budget_spent: false,
            standing: Standing::default(),
            position: None,
        }
    }

    /// Whether its strategy and its count of evals give its rows again.
    pub fn is_repeatable(&self) -> bool {
        self.standing.evaluated > 0 && !self.changed_method
    }

    pub fn is_exhaustive(&self) -> bool {
        self.strategy == Strategy::Exhaustive
    }
}

impl Record {
    pub fn recipe_of(&self, part: &Part) -> Recipe {
        Recipe { strategy: part.strategy, ..self.recipe.clone() }
    }

    /// An exhaustive search is not finished by a budget.
    pub fn finished_parts(&self) -> usize {
        let is_finished = |part: &&Part| {
            part.standing.complete
                || (part.budget_spent && !part.is_exhaustive())
                || self.can_skip(part)
        };
        self.parts.iter().filter(is_finished).count()
    }

    pub fn is_finished(&self) -> bool {
        self.finished_parts() == self.parts.len()
    }

    /// Whether a search of each count by itself gives the same rows.
    pub fn has_independent_rows(&self) -> bool {
        let is_seeded =
            self.recipe.from.is_empty() && !self.parts.iter().skip(1).all(Part::is_exhaustive);
        self.range().is_none()
            && !is_seeded
            && (self.sweep.is_none() || self.scenario.goal().front.is_empty())
    }

    pub fn evaluated(&self) -> u64 {
        self.parts.iter().map(|part| part.standing.evaluated).sum()
    }

    pub fn work(&self) -> Work {
        Work {
            engine: self.engine,
            threads: self.threads,
            evaluated: self.evaluated(),
            simulated_seconds: self.parts.iter().map(|part| part.standing.simulated_seconds).sum(),
            elapsed: self.elapsed,
        }
    }

    /// A search's ranking. A sweep has the best row of each count or its front, by ascending count.
    pub fn rows(&self) -> Vec<Row> {
        let (goal, standings) =
            (self.scenario.goal(), self.parts.iter().map(|part| &part.standing));
        let mut rows = if self.sweep.is_some() && goal.front.is_empty() {
            standings
                .filter_map(|it| it.rows.first())
                .filter(|it| goal.is_met(it.outcome))
                .collect()
        } else {
            self.recipe.select(goal, standings)
        };
        rows.sort_by_key(|row| self.sweep.map(|_| row.layout.len()));
        rows.into_iter().cloned().collect()
    }

    /// The parts' strategy, or `Auto` if they differ.
    pub fn strategy(&self) -> Strategy {
        let strategies = self.parts.iter().map(|part| part.strategy);
        strategies.reduce(|a, b| if a == b { a } else { Strategy::Auto }).unwrap_or_default()
    }
}
