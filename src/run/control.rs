//! How a caller runs, follows and stops a job.

use std::num::NonZero;
use std::sync::Arc;
use std::thread::available_parallelism;
use std::time::{Duration, Instant};

use crate::engine::Engine;
use crate::scenario::message::text;
use crate::scenario::{Error, Message, Result, SearchOptions, Setting};
use crate::search::{Goal, Machine, Row, Status};
use crate::stop::Stop;
use crate::wording::counted;

/// Any machine may have this many threads, which fit under a small cap on memory.
const SPARE_THREADS: usize = 16;

/// The threads and the engine of one job, the token that stops it, and who hears of its progress.
///
/// A job's time counts from when its control was made.
///
/// ```
/// use antmill::{Control, Scenario, Stop, Update};
///
/// let scenario = Scenario::ants(5, 5).towers(6).damage(10).range(3).build()?;
/// let stop = Stop::new();
/// let control = Control::new().stop(stop.clone()).on_update(|update| match update {
///     Update::Progress(progress) if progress.best.is_some() => stop.request(),
///     _ => {}
/// });
/// assert!(!scenario.search().evals(u64::MAX).run_with(control)?.rows.is_empty());
/// # Ok::<(), antmill::Error>(())
/// ```
#[must_use = "it does nothing until a job is given it"]
pub struct Control<'a> {
    threads: Option<usize>,
    engine: Option<Engine>,
    pub(super) stop: Stop,
    pub(super) began: Instant,
    on_update: Box<dyn FnMut(Update) + 'a>,
    pub(super) warnings: Vec<String>,
}

/// News of a running job.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Update {
    /// It comes about twenty times a second.
    Progress(Progress),
    /// Something that the user may like to know.
    Note(Message),
    /// Something that the user should know, though the work goes on.
    Warning(Message),
}

/// How far a running job has come.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Progress {
    /// How many layouts have been scored.
    pub evaluated: u64,
    /// In a search, the best of them.
    pub best: Option<Row>,
    /// What they are ranked by.
    pub goal: Arc<Goal>,
    /// What is being done, such as `evolve`. Each count of a sweep or a range is a stage of its own.
    pub stage: String,
    /// Of the stage, from 0 to 1, by its work or its time, whichever ends first.
    pub share_done: f64,
    /// The layouts scored in a second of the stage.
    pub per_second: f64,
    /// A guess, once there is something to go by.
    pub time_left: Option<Duration>,
}

impl Default for Control<'_> {
    fn default() -> Self {
        Self::new()
    }
}

impl<'a> Control<'a> {
    /// All cores and the fastest engine, unless the scenario's `[search]` table names others.
    pub fn new() -> Self {
        Self {
            threads: None,
            engine: None,
            stop: Stop::new(),
            began: Instant::now(),
            on_update: Box::new(drop),
            warnings: Vec::new(),
        }
    }

    /// Plays on this many threads.
    pub fn threads(self, threads: impl Into<Option<usize>>) -> Self {
        Self { threads: threads.into(), ..self }
    }

    /// Simulates ants with this engine.
    pub fn engine(self, engine: impl Into<Option<Engine>>) -> Self {
        Self { engine: engine.into(), ..self }
    }

    /// Once `stop` is requested, the job ends soon and gives what it has finished.
    pub fn stop(self, stop: Stop) -> Self {
        Self { stop, ..self }
    }

    /// Has `on_update` called, on the thread that starts the job.
    pub fn on_update(self, on_update: impl FnMut(Update) + 'a) -> Self {
        Self { on_update: Box::new(on_update), ..self }
    }

    pub(super) fn note(&mut self, note: impl Into<Message>) {
        (self.on_update)(Update::Note(note.into()));
    }

    pub(super) fn warn(&mut self, warning: impl Into<Message>) {
        let warning = warning.into();
        self.warnings.push(warning.text());
        (self.on_update)(Update::Warning(warning));
    }

    pub(super) fn report(&mut self, stage: &Stage, status: Status) {
        (self.on_update)(Update::Progress(stage.progress(status)));
    }

    /// `defaults` fill in what this control leaves open. Refuses an engine that the CPU lacks.
    pub(super) fn machine(&mut self, defaults: SearchOptions) -> Result<Machine> {
        let own =
            SearchOptions { threads: self.threads, engine: self.engine, ..Default::default() };
        own.check_limits()?;
        let SearchOptions { threads, engine, .. } = own.or(defaults);
        let engine = engine.unwrap_or_default();
        if !engine.is_available() {
            let others: Vec<String> = Engine::available().map(|other| other.to_string()).collect();
            let others = others.join(", ");
            let cause = format!("this CPU lacks the engine {engine}: it has {others}");
            return Err(Error::new(cause).about(Setting::Engine));
        }
        let cores = available_parallelism().map_or(1, NonZero::get);
        let (asked, most) = (threads.unwrap_or(cores), SPARE_THREADS.max(2 * cores));
        if asked > most {
            let cause =
                format!("{most} threads play, not {asked}: more would only take memory on ");
            self.warn(text(cause) + counted(cores as u64, "core"));
        }
        Ok(Machine { threads: asked.min(most), engine })
    }
}

/// A stretch of work with a rate of its own.
pub(super) struct Stage {
    name: String,
    goal: Arc<Goal>,
    began: Instant,
    pub first: Status,
    pub deadline: Option<Instant>,
}

impl Stage {
    pub fn begin(name: impl Into<String>, goal: &Goal) -> Self {
        let (began, first) = (Instant::now(), Status::default());
        Self { name: name.into(), goal: goal.clone().into(), began, first, deadline: None }
    }

    fn progress(&self, Status { evaluated, best, share_done }: Status) -> Progress {
        let spent = self.began.elapsed().as_secs_f64();
        let share = share_done.unwrap_or(0.0).min(1.0);
        let gained = share - self.first.share_done.unwrap_or(0.0);
        let by_work = (gained > 0.0).then(|| spent * (1.0 - share) / gained);
        let until = |deadline: Instant| deadline.saturating_duration_since(Instant::now());
        let (share_done, left) = match self.deadline.map(|end| until(end).as_secs_f64()) {
            Some(left) if by_work.is_none_or(|by_work| left < by_work) => {
                (spent / (spent + left), Some(left))
            }
            _ => (share, by_work),
        };
        Progress {
            evaluated,
            best,
            goal: self.goal.clone(),
            stage: self.name.clone(),
            share_done,
            per_second: evaluated.saturating_sub(self.first.evaluated) as f64 / spent,
            time_left: left.and_then(|left| Duration::try_from_secs_f64(left).ok()),
        }
    }
}
