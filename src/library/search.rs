//! Searching from a program.

use std::ops::ControlFlow;
use std::time::{Duration, Instant};

use crate::engine::Engine;
use crate::layout::Layout;
use crate::scenario::{DISTINCT, EVALS, Error, Scenario, SearchDefaults, THREADS, TOP};
use crate::search::{Effort, Row, Search, Shard, Strategy};

impl Scenario {
    /// Begins to describe a search for this scenario's best layouts.
    pub fn search(&self) -> SearchBuilder<'_> {
        SearchBuilder { scenario: self, options: SearchDefaults::default(), from: Vec::new() }
    }
}

/// A search that has not started, from [`Scenario::search`].
///
/// An option that is not set comes from the scenario's `[search]` table, or else has the default
/// of `antmill search`. The same options and [`evals`](Self::evals) give the same ranking as that
/// command does, with any number of threads and any engine.
///
/// ```
/// use antmill::{Scenario, Strategy};
///
/// let scenario =
///     Scenario::from_toml("game = 'ants'\nn = 4\nm = 4\ntowers = 4\ndamage = 5\nrange = 2")?;
/// let ranking = scenario.search().strategy(Strategy::Anneal).evals(500).seed(7).top(3).run()?;
/// assert_eq!((ranking.rows.len(), ranking.evaluated, ranking.proved), (3, 500, false));
/// # Ok::<(), antmill::Error>(())
/// ```
#[derive(Clone, Debug)]
#[must_use = "nothing is searched until `run` is called"]
pub struct SearchBuilder<'a> {
    scenario: &'a Scenario,
    options: SearchDefaults,
    from: Vec<Layout>,
}

impl SearchBuilder<'_> {
    /// How to choose the layouts to score. The default is [`Strategy::Auto`].
    pub fn strategy(mut self, strategy: Strategy) -> Self {
        self.options.strategy = Some(strategy);
        self
    }

    /// Scores at most this many layouts.
    ///
    /// With neither this nor [`time`](Self::time), an exhaustive search runs to its end, and a
    /// heuristic scores 20,000 layouts for ants and 1,000,000 for drops.
    pub fn evals(mut self, evals: u64) -> Self {
        self.options.evals = Some(evals);
        self
    }

    /// Stops after this long.
    pub fn time(mut self, time: Duration) -> Self {
        self.options.time = Some(time);
        self
    }

    /// Seeds a heuristic. The default is 1.
    pub fn seed(mut self, seed: u64) -> Self {
        self.options.seed = Some(seed);
        self
    }

    /// Keeps this many rows. The default is 10.
    pub fn top(mut self, rows: usize) -> Self {
        self.options.top = Some(rows);
        self
    }

    /// Skips a row that is fewer than this many moved points away from a better one.
    pub fn distinct(mut self, moves: usize) -> Self {
        self.options.distinct = Some(moves);
        self
    }

    /// Has a heuristic begin from these layouts, changed as little as makes them legal.
    pub fn begin_from(mut self, layouts: impl IntoIterator<Item = Layout>) -> Self {
        self.from = layouts.into_iter().collect();
        self
    }

    /// Plays on this many threads. The default is one for each core.
    pub fn threads(mut self, threads: usize) -> Self {
        self.options.threads = Some(threads);
        self
    }

    /// Simulates ants with this engine. The default is the fastest that the CPU has.
    pub fn engine(mut self, engine: Engine) -> Self {
        self.options.engine = Some(engine);
        self
    }

    /// Searches, and returns when the budget or the layouts run out.
    ///
    /// # Errors
    ///
    /// If an option is past its limit, the scenario has no count of towers or no legal layout, an
    /// exhaustive search with no budget is too large, the CPU lacks the engine, or no thread starts.
    pub fn run(self) -> Result<Ranking, Error> {
        self.run_watched(|_| ControlFlow::Continue(()))
    }

    /// Like [`run`](Self::run), but calls `watcher` on this thread about twenty times a second.
    /// If it breaks, the search stops and gives the best so far.
    ///
    /// ```
    /// use std::ops::ControlFlow;
    ///
    /// let scenario = antmill::Scenario::from_toml(
    ///     "game = 'ants'\nn = 5\nm = 5\ntowers = 6\ndamage = 10\nrange = 3",
    /// )?;
    /// let ranking = scenario.search().evals(u64::MAX).run_watched(|progress| match progress.best {
    ///     Some(_) => ControlFlow::Break(()),
    ///     None => ControlFlow::Continue(()),
    /// })?;
    /// assert!(!ranking.rows.is_empty());
    /// # Ok::<(), antmill::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// As for `run`.
    pub fn run_watched(
        self,
        mut watcher: impl FnMut(Progress) -> ControlFlow<()>,
    ) -> Result<Ranking, Error> {
        let start = Instant::now();
        let options = self.options.or(self.scenario.defaults());
        check_limits(&options).map_err(Error::new)?;
        self.scenario.check_all_playable(&self.from)?;
        let (problem, space) = (self.scenario.problem(), self.scenario.space()?);
        let run = options.run(&*problem, &space, Shard::WHOLE, self.from);
        let effort =
            Effort { evals: options.budget(&*problem, &space, &run)?, ..options.effort()? };

        let search = Search::new(&*problem, &space, &run);
        let mut watch = || {
            if options.time.is_some_and(|time| start.elapsed() >= time) {
                return ControlFlow::Break(());
            }
            let progress = search.progress();
            watcher(Progress { evaluated: progress.evaluated, best: progress.best })
        };
        search.advance(&effort, &mut watch).map_err(Error::new)?;
        let standing = search.standing();
        Ok(Ranking {
            rows: run.select(&standing),
            proved: standing.complete,
            evaluated: standing.evaluated,
            simulated_seconds: standing.simulated_seconds,
            strategy: run.strategy,
            engine: problem.engine(effort.engine),
        })
    }
}

fn check_limits(options: &SearchDefaults) -> Result<(), String> {
    options.evals.map(|evals| EVALS.check(evals)).transpose()?;
    let counts = [(options.top, TOP), (options.distinct, DISTINCT), (options.threads, THREADS)];
    for (count, limit) in counts {
        count.map(|count| limit.check(count as u64)).transpose()?;
    }
    Ok(())
}

/// How far a running search has come.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Progress {
    /// How many layouts have been scored.
    pub evaluated: u64,
    /// The best of them.
    pub best: Option<Row>,
}

/// What a search found.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Ranking {
    /// The best layouts, best first. There are none if the search stopped before a game ended.
    pub rows: Vec<Row>,
    /// Whether every legal layout was accounted for, so that none beats the first row.
    pub proved: bool,
    /// How many layouts were scored. As [`SearchBuilder::evals`], it repeats this ranking.
    pub evaluated: u64,
    /// The seconds of play that were simulated.
    pub simulated_seconds: u64,
    /// The strategy that ran, which is never [`Strategy::Auto`].
    pub strategy: Strategy,
    /// The engine that ran, which is never [`Engine::Auto`].
    pub engine: Engine,
}
