//! A search or a sweep, and all that it has found. These fields are the checkpoint's format.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use crate::cli::numbers::Counts;
use crate::cli::words::Words;
use crate::engine::Engine;
use crate::report::{BestOfCount, Findings, Method, Rows, Work};
use crate::scenario::Scenario;
use crate::search::{Run, Shard, Standing, Strategy};

#[derive(Serialize, Deserialize)]
pub(in crate::cli) struct Record {
    /// A sweep's has no count.
    pub scenario: Scenario,
    pub sweep: Option<Counts>,
    /// A sweep's strategy may be `Auto`, and each part has what that chose.
    pub run: Run,
    pub spelling: Spelling,
    pub engine: Engine,
    pub threads: usize,
    /// Over all resumes.
    pub elapsed: Duration,
    /// A search has one, and a sweep one for each count that has a legal layout.
    pub parts: Vec<Part>,
}

/// How the user named the inputs, for the commands that summaries suggest.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(in crate::cli) struct Spelling {
    pub scenario: Words,
    pub from: Option<String>,
}

/// The search of one count.
#[derive(Serialize, Deserialize)]
pub(in crate::cli) struct Part {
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
    pub fn new(count: usize, run: &Run) -> Self {
        Self {
            count,
            strategy: run.strategy,
            method: run.method().into(),
            changed_method: false,
            budget_spent: false,
            standing: Standing::default(),
            position: None,
        }
    }

    /// An exhaustive search is not finished by a budget.
    pub fn is_finished(&self) -> bool {
        self.standing.complete || (self.budget_spent && self.strategy != Strategy::Exhaustive)
    }
}

impl Record {
    pub fn run_of(&self, part: &Part) -> Run {
        let from = if part.strategy == Strategy::Exhaustive { &[][..] } else { &self.run.from };
        Run { strategy: part.strategy, from: from.to_vec(), ..self.run }
    }

    pub fn evaluated(&self) -> u64 {
        self.parts.iter().map(|part| part.standing.evaluated).sum()
    }

    /// The parts' strategy, or `Auto` if they differ.
    pub fn strategy(&self) -> Strategy {
        let strategies = self.parts.iter().map(|part| part.strategy);
        strategies.reduce(|a, b| if a == b { a } else { Strategy::Auto }).unwrap_or_default()
    }

    pub fn proves(&self, part: &Part) -> bool {
        self.run.shard == Shard::WHOLE && part.standing.complete
    }

    /// `search` or `sweep` with the scenario.
    pub fn command(&self) -> Words {
        let start = |name| Words::default().with(["antmill", name]);
        let count_flag = self.scenario.game().count_flag();
        start(if self.sweep.is_some() { "sweep" } else { "search" })
            .then(self.spelling.scenario.clone())
            .option(count_flag, self.sweep)
    }

    /// The flags of the run but for the strategy.
    pub fn flags(&self) -> Words {
        let Run { seed, shard, top, distinct, .. } = self.run;
        let has_distinct = distinct > 1 || self.scenario.defaults().distinct.is_some();
        Words::default()
            .flag("--seed", seed)
            .flag("--top", top)
            .option("--distinct", has_distinct.then_some(distinct))
            .option("--from", self.spelling.from.as_ref())
            .option("--shard", (shard != Shard::WHOLE).then_some(shard))
    }

    pub fn findings(&self, command: String) -> Findings<'_> {
        let rows = match (self.sweep, &self.parts[..]) {
            (None, [Part { standing, .. }]) => {
                Rows::Searched { rows: self.run.select(standing), history: &standing.history }
            }
            (_, parts) => Rows::Swept(parts.iter().filter_map(|part| self.best_of(part)).collect()),
        };
        let Run { seed, shard, .. } = self.run;
        let simulated = self.parts.iter().map(|part| part.standing.simulated_seconds);
        Findings {
            scenario: &self.scenario,
            rows,
            method: Some(Method { strategy: self.strategy(), seed, shard }),
            work: Work {
                engine: self.engine,
                threads: self.threads,
                evaluated: self.evaluated(),
                simulated_seconds: simulated.sum(),
                elapsed: self.elapsed,
            },
            proved: self.parts.iter().all(|part| self.proves(part)),
            command,
        }
    }

    fn best_of<'a>(&self, part: &'a Part) -> Option<BestOfCount<'a>> {
        Some(BestOfCount {
            row: part.standing.rows.first()?,
            strategy: part.strategy,
            evaluated: part.standing.evaluated,
            proved: self.proves(part),
        })
    }
}
