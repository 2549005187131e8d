//! Searching from a program.

use std::ops::{ControlFlow, RangeInclusive};
use std::path::PathBuf;
use std::time::{Duration, Instant};

use super::listener::{Listener, Progress};
use super::ranking::Ranking;
use crate::engine::Engine;
use crate::layout::Layout;
use crate::run::{self, CheckpointFile, Counts, Request, Scope, Spelling, Strategy};
use crate::scenario::{Error, Scenario, SearchOptions};

impl Scenario {
    /// Begins to describe a search for this scenario's best layouts.
    pub fn search(&self) -> SearchBuilder<'_> {
        SearchBuilder {
            scenario: self,
            scope: Scope::Search,
            options: SearchOptions::default(),
            from: None,
            shard: None,
            checkpoint: None,
        }
    }

    /// Begins to describe a search for the best layout of each count of towers or starts.
    ///
    /// The [`evals`](SearchBuilder::evals) are for each count, and the counts share the
    /// [`time`](SearchBuilder::time).
    ///
    /// ```
    /// let scenario =
    ///     antmill::Scenario::from_toml("game = 'ants'\nn = 3\nm = 5\ndamage = 1\nrange = 2")?;
    /// let sweep = scenario.sweep(1..=2).run()?;
    /// assert!(sweep.proved);
    /// assert_eq!(sweep.rows.iter().map(|row| row.layout.len()).collect::<Vec<_>>(), [1, 2]);
    /// # Ok::<(), antmill::Error>(())
    /// ```
    pub fn sweep(&self, counts: RangeInclusive<usize>) -> SearchBuilder<'_> {
        let counts = Counts { first: *counts.start() as u64, last: *counts.end() as u64 };
        SearchBuilder { scope: Scope::Sweep(counts), ..self.search() }
    }
}

/// A search that has not started, from [`Scenario::search`] or [`Scenario::sweep`].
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
    scope: Scope,
    options: SearchOptions,
    from: Option<Vec<Layout>>,
    shard: Option<(u64, u64)>,
    checkpoint: Option<PathBuf>,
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
        self.from = Some(layouts.into_iter().collect());
        self
    }

    /// Saves the run in this file as it goes, and continues it if the file is there already.
    ///
    /// The ranking is that of a run that was never stopped, and [`evals`](Self::evals) count across
    /// resumes. A save that fails is among the ranking's [`warnings`](Ranking::warnings).
    ///
    /// ```
    /// let scenario = antmill::Scenario::from_toml(
    ///     "game = 'ants'\nn = 4\nm = 4\ntowers = 4\ndamage = 5\nrange = 2",
    /// )?;
    /// let folder = tempfile::tempdir()?;
    /// let saved = scenario.search().checkpoint(folder.path().join("run.ckpt"));
    /// saved.clone().evals(200).run()?;
    /// assert_eq!(saved.evals(500).run()?.rows, scenario.search().evals(500).run()?.rows);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn checkpoint(mut self, path: impl Into<PathBuf>) -> Self {
        self.checkpoint = Some(path.into());
        self
    }

    /// Does part `index` of `count`, from 1. It needs a named [`strategy`](Self::strategy).
    ///
    /// [`merge`](crate::merge) joins the parts' checkpoints, and has an example.
    pub fn shard(mut self, index: u32, count: u32) -> Self {
        self.shard = Some((index.into(), count.into()));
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
    /// exhaustive search with no budget is too large, the CPU lacks the engine, no thread starts,
    /// or the checkpoint is damaged, in use or of another run.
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
        watcher: impl FnMut(Progress) -> ControlFlow<()>,
    ) -> Result<Ranking, Error> {
        self.scenario.check_all_playable(self.from.as_deref().unwrap_or_default())?;
        let checkpoint = self.checkpoint.as_deref();
        let request = Request {
            began: Instant::now(),
            scenario: Some(self.scenario.clone()),
            scope: self.scope,
            options: self.options,
            shard: self.shard.map(|(index, count)| run::shard(index, count)).transpose()?,
            from: self.from,
            checkpoint: checkpoint.map(|path| CheckpointFile { path, resume: true, inputs: &[] }),
            log: None,
            spelling: Spelling::default(),
        };
        let mut listener = Listener::new(watcher);
        let searched = run::search(request, &mut listener)?;
        listener.warnings.extend(searched.saved.err().map(|error| error.to_string()));
        Ok(Ranking::new(searched.record, listener.warnings))
    }
}
