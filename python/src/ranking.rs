//! A search's request, and its ranking.

use std::path::PathBuf;
use std::sync::Arc;

use antmill::{Control, CsvTarget, Error, Layout, LayoutList, Row, SearchBuilder, Separator};
use pyo3::prelude::*;
use pyo3::types::PyDict;

use crate::errors::{raised, unstyled, written};
use crate::scenario::Scenario;
use crate::{figures, job};

/// What a search takes beyond the keys of a `[search]` table.
#[derive(FromPyObject)]
#[pyo3(from_item_all)]
pub struct Request {
    /// Of the scenario's range of counts.
    is_sweep: bool,
    list: Option<PathBuf>,
    log: Option<PathBuf>,
    checkpoint: Option<PathBuf>,
    resume: bool,
    cumulative_time: bool,
    shard: Option<(u32, u32)>,
}

impl Request {
    /// A heuristic begins from the `list`, or else from `first`.
    pub fn run(
        self,
        scenario: &antmill::Scenario,
        first: Vec<Layout>,
        control: Control,
    ) -> Result<antmill::Ranking, Error> {
        let mut search = match scenario.counts().filter(|_| self.is_sweep) {
            Some(counts) => scenario.sweep(counts.first as usize..=counts.last as usize),
            None => scenario.search(),
        };
        if let Some(path) = &self.list {
            search = search.begin_from_list(LayoutList::read(path, scenario)?);
        } else if !first.is_empty() {
            search = search.begin_from(first);
        }
        let save =
            if self.resume { SearchBuilder::checkpoint } else { SearchBuilder::new_checkpoint };
        search = self.checkpoint.into_iter().fold(search, save);
        search = self.log.into_iter().fold(search, SearchBuilder::log);
        search = self.shard.into_iter().fold(search, |it, (index, count)| it.shard(index, count));
        search.cumulative_time(self.cumulative_time).run_with(control)
    }
}

#[pyclass(frozen, module = "antmill._native")]
pub struct Ranking(Arc<antmill::Ranking>);

impl From<antmill::Ranking> for Ranking {
    fn from(ranking: antmill::Ranking) -> Self {
        Self(ranking.into())
    }
}

#[pymethods]
impl Ranking {
    fn scenario(&self) -> Scenario {
        self.0.scenario().clone().into()
    }

    fn rows<'py>(&self, py: Python<'py>) -> PyResult<Vec<Bound<'py, PyDict>>> {
        let (goal, names) = (self.0.scenario().goal(), figures::names(self.0.scenario()));
        let fields = |row: &Row| figures::of_row(py, goal, &names, &row.layout, row.outcome);
        self.0.rows.iter().map(fields).collect()
    }

    fn facts<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
        let (ranking, facts) = (&self.0, PyDict::new(py));
        facts.set_item("proved", ranking.proved)?;
        facts.set_item("evaluated", ranking.evaluated)?;
        facts.set_item("strategy", ranking.strategy.to_string())?;
        facts.set_item("elapsed", ranking.elapsed.as_secs_f64())?;
        facts.set_item("warnings", &ranking.warnings)?;
        Ok(facts)
    }

    fn table(&self) -> PyResult<String> {
        Ok(unstyled(&written(|out| self.0.write_table(out))?))
    }

    fn csv(&self) -> PyResult<String> {
        written(|out| self.0.write_csv(Separator::Comma, CsvTarget::Pipe, out))
    }

    fn json(&self) -> PyResult<String> {
        written(|out| self.0.write_json(out))
    }

    fn report(&self, py: Python) -> PyResult<String> {
        let ranking = self.0.clone();
        job::abandonable(py, move || written(|out| ranking.write_html(out)))?
    }
}

#[pyfunction]
pub fn merge(py: Python, checkpoints: Vec<PathBuf>) -> PyResult<Ranking> {
    job::abandonable(py, move || antmill::merge(&checkpoints))?.map(Ranking::from).map_err(raised)
}
