//! The result of a run, from a search or from its checkpoints.

use std::ops::ControlFlow;
use std::path::Path;
use std::sync::Arc;

use super::listener::Listener;
use crate::engine::Engine;
use crate::run::{self, Merged, Record, Row, Strategy};
use crate::scenario::{Error, Scenario};

/// What a search, a sweep or a [`merge`] found.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Ranking {
    /// The best layouts, best first. There are none if the search stopped before a game ended.
    ///
    /// A sweep has the best layout of each count, by ascending count.
    pub rows: Vec<Row>,
    /// Whether every legal layout was accounted for, so that none beats the first row.
    pub proved: bool,
    /// How many layouts were scored. As [`evals`](crate::SearchBuilder::evals), it repeats this ranking.
    pub evaluated: u64,
    /// The seconds of play that were simulated.
    pub simulated_seconds: u64,
    /// The strategy that ran. It is [`Strategy::Auto`] only for a sweep whose counts differ in it.
    pub strategy: Strategy,
    /// The engine that ran, which is never [`Engine::Auto`].
    pub engine: Engine,
    /// What a command would have warned of, such as a missing shard or a failed save.
    pub warnings: Vec<String>,
    record: Arc<Record>,
}

impl Ranking {
    pub(super) fn new(mut record: Record, warnings: Vec<String>) -> Self {
        record.parts.iter_mut().for_each(|part| part.position = None);
        Self {
            rows: record.rows().into_iter().cloned().collect(),
            proved: record.is_proved(),
            evaluated: record.evaluated(),
            simulated_seconds: record.simulated_seconds(),
            strategy: record.strategy(),
            engine: record.engine,
            warnings,
            record: Arc::new(record),
        }
    }

    /// The scenario that was searched. [`merge`] has an example.
    pub fn scenario(&self) -> &Scenario {
        &self.record.scenario
    }

    /// Writes the report: one page with the ranking and a replay of each of the best layouts.
    ///
    /// It needs the feature `html`.
    ///
    /// ```
    /// let scenario = antmill::Scenario::from_toml(
    ///     "game = 'ants'\nn = 3\nm = 5\ntowers = 1\ndamage = 1\nrange = 2",
    /// )?;
    /// let mut page = Vec::new();
    /// scenario.search().top(1).run()?.write_html(&mut page)?;
    /// assert!(String::from_utf8(page)?.contains("1 tower on the 3×5 map"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If `out` fails, or no thread starts.
    #[cfg(feature = "html")]
    pub fn write_html(&self, mut out: impl std::io::Write) -> std::io::Result<()> {
        let findings = self.record.findings(String::new());
        crate::report::html::write(&findings, self.warnings.iter(), &|| false, &mut out)
    }
}

/// Joins the checkpoints of one run's shards, in any order, or reads a single checkpoint.
///
/// The ranking is proved only if every shard of an exhaustive search is there and finished.
///
/// ```
/// use antmill::{Scenario, Strategy};
///
/// let scenario =
///     Scenario::from_toml("game = 'ants'\nn = 3\nm = 5\ntowers = 2\ndamage = 1\nrange = 2")?;
/// let folder = tempfile::tempdir()?;
/// let files = ["1.ckpt", "2.ckpt"].map(|name| folder.path().join(name));
/// for (index, file) in (1..).zip(&files) {
///     scenario.search().strategy(Strategy::Exhaustive).shard(index, 2).checkpoint(file).run()?;
/// }
/// let merged = antmill::merge(&files)?;
/// assert!(merged.proved);
/// assert_eq!(merged.rows, merged.scenario().search().run()?.rows);
/// assert_eq!(antmill::merge(&files[..1])?.warnings, ["shard 2/2 is missing"]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
///
/// If there is no file, or one cannot be read, is damaged or is of another run.
pub fn merge(checkpoints: &[impl AsRef<Path>]) -> Result<Ranking, Error> {
    let paths: Vec<&Path> = checkpoints.iter().map(AsRef::as_ref).collect();
    let mut listener = Listener::new(|_| ControlFlow::Continue(()));
    let merged: Merged = run::merge(&paths, &mut listener)?;
    listener.warnings.extend(merged.gaps());
    Ok(Ranking::new(merged.record, listener.warnings))
}
