//! A search or a sweep, and all that it has found. These fields are the checkpoint's format.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use crate::engine::Engine;
use crate::run::counts::Counts;
use crate::run::log::Mark;
use crate::run::work::Work;
use crate::scenario::Scenario;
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
    /// A search has one, and a sweep one for each count that has a legal layout.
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

    /// An exhaustive search is not finished by a budget.
    pub fn is_finished(&self) -> bool {
        self.standing.complete || (self.budget_spent && self.strategy != Strategy::Exhaustive)
    }
}

impl Record {
    pub fn recipe_of(&self, part: &Part) -> Recipe {
        Recipe { strategy: part.strategy, ..self.recipe.clone() }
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

    /// A search's ranking, or the best row of each count of a sweep.
    pub fn rows(&self) -> Vec<Row> {
        let rows: Vec<&Row> = match (self.sweep, &self.parts[..]) {
            (None, [part]) => self.recipe.select(&part.standing),
            (_, parts) => parts.iter().filter_map(|part| part.standing.rows.first()).collect(),
        };
        rows.into_iter().cloned().collect()
    }

    /// The parts' strategy, or `Auto` if they differ.
    pub fn strategy(&self) -> Strategy {
        let strategies = self.parts.iter().map(|part| part.strategy);
        strategies.reduce(|a, b| if a == b { a } else { Strategy::Auto }).unwrap_or_default()
    }
}
