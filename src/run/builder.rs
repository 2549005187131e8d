//! The description of a search, before it starts.

use std::ops::{ControlFlow, RangeInclusive};
use std::path::PathBuf;
use std::time::Duration;

use super::checkpoint::CheckpointFile;
use super::control::{Control, Progress, Update};
use super::log::LogFile;
use super::plan::{Request, Scope};
use super::ranking::Ranking;
use super::{options, search};
use crate::engine::Engine;
use crate::layout::Layout;
use crate::scenario::{Error, LayoutList, Scenario, SearchOptions};
use crate::search::Strategy;
use crate::stop::Stop;

impl Scenario {
    /// Begins to describe a search for this scenario's best layouts.
    pub fn search(&self) -> SearchBuilder<'_> {
        SearchBuilder::new(Some(self), Scope::Search)
    }

    /// Begins to describe a search for the best layout of each count of towers or starts.
    ///
    /// The [`evals`](SearchBuilder::evals) are for each count, and the counts share the
    /// [`time`](SearchBuilder::time). A heuristic begins each from the best of the count below.
    ///
    /// ```
    /// let scenario = antmill::Scenario::ants(3, 5).damage(1).range(2).build()?;
    /// let sweep = scenario.sweep(1..=2).run()?;
    /// assert!(sweep.proved);
    /// assert_eq!(sweep.rows.iter().map(|row| row.layout.len()).collect::<Vec<_>>(), [1, 2]);
    /// # Ok::<(), antmill::Error>(())
    /// ```
    pub fn sweep(&self, counts: RangeInclusive<usize>) -> SearchBuilder<'_> {
        SearchBuilder::new(Some(self), Scope::Sweep(counts.into()))
    }
}

/// Begins to continue the search in a checkpoint, with the scenario that is stored there.
pub fn resume_search(checkpoint: impl Into<PathBuf>) -> SearchBuilder<'static> {
    SearchBuilder::new(None, Scope::Search).checkpoint(checkpoint)
}

/// Like [`resume_search`], for a sweep. It must be of these `counts`, if any are given.
pub fn resume_sweep(
    checkpoint: impl Into<PathBuf>,
    counts: Option<RangeInclusive<usize>>,
) -> SearchBuilder<'static> {
    let scope = counts.map_or(Scope::StoredSweep, |counts| Scope::Sweep(counts.into()));
    SearchBuilder::new(None, scope).checkpoint(checkpoint)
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
/// let scenario = Scenario::ants(4, 4).towers(4).damage(5).range(2).build()?;
/// let ranking = scenario.search().strategy(Strategy::Anneal).evals(500).seed(7).top(3).run()?;
/// assert_eq!((ranking.rows.len(), ranking.evaluated, ranking.proved), (3, 500, false));
/// # Ok::<(), antmill::Error>(())
/// ```
#[derive(Clone, Debug)]
#[must_use = "nothing is searched until `run` is called"]
pub struct SearchBuilder<'a> {
    /// `None` takes the checkpoint's.
    scenario: Option<&'a Scenario>,
    scope: Scope,
    options: SearchOptions,
    is_time_cumulative: bool,
    from: Option<LayoutList>,
    shard: Option<(u32, u32)>,
    checkpoint: Option<CheckpointFile>,
    pub(crate) log: Option<LogFile>,
}

impl<'a> SearchBuilder<'a> {
    fn new(scenario: Option<&'a Scenario>, scope: Scope) -> Self {
        let options = SearchOptions::default();
        Self {
            scenario,
            scope,
            options,
            is_time_cumulative: false,
            from: None,
            shard: None,
            checkpoint: None,
            log: None,
        }
    }

    /// How to choose the layouts to score. The default is [`Strategy::Auto`].
    pub fn strategy(mut self, strategy: Strategy) -> Self {
        self.options.strategy = Some(strategy);
        self
    }

    /// Scores at most this many layouts.
    ///
    /// With neither this nor [`time`](Self::time), an exhaustive search runs to its end, and a
    /// heuristic scores 20,000 layouts for ants and 1,000,000 for drops. One that is closing in on a
    /// defence goes on to at most 100,000. The counts of a range share the `evals` that are given.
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

    /// Keeps this many rows. The default is 10, or all of a front.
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
    pub fn begin_from(self, layouts: impl IntoIterator<Item = Layout>) -> Self {
        self.begin_from_list(Vec::from_iter(layouts).into())
    }

    /// Like [`begin_from`](Self::begin_from). The list's file is then safe from the checkpoint and
    /// the log.
    pub fn begin_from_list(mut self, list: LayoutList) -> Self {
        self.from = Some(list);
        self
    }

    /// Saves the run in this file as it goes, and continues it if the file is there already.
    ///
    /// The ranking is that of a run that was never stopped, and [`evals`](Self::evals) count across
    /// resumes. A save that fails is among the ranking's [`warnings`](Ranking::warnings).
    ///
    /// ```
    /// let scenario = antmill::Scenario::ants(4, 4).towers(4).damage(5).range(2).build()?;
    /// let folder = tempfile::tempdir()?;
    /// let saved = scenario.search().checkpoint(folder.path().join("run.ckpt"));
    /// saved.clone().evals(200).run()?;
    /// assert_eq!(saved.evals(500).run()?.rows, scenario.search().evals(500).run()?.rows);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn checkpoint(mut self, path: impl Into<PathBuf>) -> Self {
        self.checkpoint = Some(CheckpointFile { path: path.into(), resume: true });
        self
    }

    /// Like [`checkpoint`](Self::checkpoint), but the search is refused if the file is there.
    pub fn new_checkpoint(mut self, path: impl Into<PathBuf>) -> Self {
        self.checkpoint = Some(CheckpointFile { path: path.into(), resume: false });
        self
    }

    /// Whether the [`time`](Self::time) counts across resumes, as the evals do. By default it does not.
    pub fn cumulative_time(mut self, is_cumulative: bool) -> Self {
        self.is_time_cumulative = is_cumulative;
        self
    }

    /// Does part `index` of `count`, from 1. It needs a named [`strategy`](Self::strategy).
    ///
    /// [`merge`](crate::merge) joins the parts' checkpoints, and has an example.
    pub fn shard(mut self, index: u32, count: u32) -> Self {
        self.shard = Some((index, count));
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
    /// It fails if an option is past its limit, the scenario has no count or no legal layout, an
    /// exhaustive search with no budget is too large, the CPU lacks the engine, no thread starts,
    /// or the checkpoint is damaged, in use or of another run.
    pub fn run(self) -> Result<Ranking, Error> {
        self.run_with(Control::new())
    }

    /// Like [`run`](Self::run), but calls `watcher` on this thread about twenty times a second.
    /// If it breaks, the search stops and gives the best so far.
    pub fn run_watched(
        self,
        mut watcher: impl FnMut(Progress) -> ControlFlow<()>,
    ) -> Result<Ranking, Error> {
        let stop = Stop::new();
        self.run_with(Control::new().stop(stop.clone()).on_update(|update| {
            if let Update::Progress(progress) = update
                && watcher(progress).is_break()
            {
                stop.request();
            }
        }))
    }

    /// Like [`run`](Self::run), under a [`Control`], whose threads and engine go first.
    pub fn run_with(self, control: Control) -> Result<Ranking, Error> {
        let Self { scenario, scope, options, mut from, .. } = self;
        let request = Request {
            scenario: scenario.map(|scenario| match scope {
                Scope::Search => scenario.clone(),
                Scope::Sweep(_) | Scope::StoredSweep => scenario.without_count(),
            }),
            scope,
            options: scenario.map_or(options, |scenario| options.or(scenario.defaults())),
            is_time_cumulative: self.is_time_cumulative,
            is_logged: self.log.is_some(),
            shard: self.shard.map(|(index, count)| options::shard(index, count)).transpose()?,
            from: from.as_mut().map(LayoutList::take_layouts),
            from_file: from.as_ref().and_then(LayoutList::path),
        };
        let scenario_file = scenario.and_then(Scenario::file);
        let inputs: Vec<_> = scenario_file.into_iter().chain(request.from_file).collect();
        search::search(request, &inputs, self.checkpoint.as_ref(), self.log.as_ref(), control)
    }
}
