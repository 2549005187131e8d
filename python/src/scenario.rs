//! A scenario, and the jobs that begin from one.

use std::path::PathBuf;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Instant;

use antmill::{Control, Evaluation, Evaluator, GameName, ScenarioBuilder};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::types::PyDict;

use crate::errors::{of_layout, raised, unstyled};
use crate::explanation::Explanation;
use crate::layouts::{self, Proposal, pair, pairs};
use crate::ranking::{Ranking, Request};
use crate::replay::Showing;
use crate::{figures, job};

#[pyclass(frozen, module = "antmill._native")]
pub struct Scenario {
    own: Arc<antmill::Scenario>,
    names: Vec<&'static str>,
    /// Those that no thread is using.
    evaluators: Mutex<Vec<Evaluator>>,
}

pub fn game_named(name: &str) -> PyResult<GameName> {
    let game = [GameName::Ants, GameName::Drops].into_iter().find(|it| it.to_string() == name);
    game.ok_or_else(|| PyValueError::new_err(format!("`game` is `ants` or `drops`, not {name:?}")))
}

impl From<antmill::Scenario> for Scenario {
    fn from(own: antmill::Scenario) -> Self {
        Self { names: figures::names(&own), own: own.into(), evaluators: Mutex::default() }
    }
}

impl Scenario {
    /// `keys` are JSON.
    fn built(builder: ScenarioBuilder, keys: &str) -> PyResult<Self> {
        let keys: serde_json::Value =
            serde_json::from_str(keys).map_err(|it| PyValueError::new_err(it.to_string()))?;
        builder.keys(keys).and_then(ScenarioBuilder::build).map(Self::from).map_err(raised)
    }

    fn evaluators(&self) -> MutexGuard<'_, Vec<Evaluator>> {
        self.evaluators.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn layout(&self, value: &Bound<PyAny>) -> PyResult<antmill::Layout> {
        layouts::read(&self.own, "layout", value)
    }

    fn score_proposals<'py>(
        &self,
        proposals: Vec<Proposal>,
        names: Option<Vec<String>>,
        watcher: &Bound<'py, PyAny>,
    ) -> PyResult<Bound<'py, PyDict>> {
        let names = names.as_ref().map(|names| Vec::from_iter(names.iter().map(String::as_str)));
        let evaluator = self.own.evaluator(names.as_deref()).map_err(raised)?;
        let (evaluator, rows) = job::watched(watcher, &self.names, move |control| {
            let layouts = Vec::from_iter(proposals.iter().flatten().cloned());
            let mut scored = evaluator.evaluate_all(&layouts, control)?.into_iter();
            let row = |proposal: Proposal| {
                proposal.map_or_else(|it| Some(Evaluation::unplayable(it)), |_| scored.next())
            };
            Ok((evaluator, Vec::from_iter(proposals.into_iter().filter_map(row))))
        })?
        .map_err(raised)?;
        figures::columns(watcher.py(), &evaluator, &rows)
    }
}

#[pymethods]
impl Scenario {
    #[new]
    fn new(
        keys: &str,
        path: Option<PathBuf>,
        game: Option<&str>,
        case: Option<u64>,
    ) -> PyResult<Self> {
        let mut builder = path.into_iter().fold(ScenarioBuilder::default(), ScenarioBuilder::file);
        builder =
            game.map(game_named).transpose()?.into_iter().fold(builder, ScenarioBuilder::game);
        Self::built(case.into_iter().fold(builder, ScenarioBuilder::case), keys)
    }

    fn replace(&self, keys: &str) -> PyResult<Self> {
        Self::built(self.own.to_builder(), keys)
    }

    /// As JSON, with the `[search]` table.
    fn keys(&self) -> String {
        let mut keys = serde_json::json!(*self.own);
        for (key, value) in self.own.search_keys() {
            keys["search"][key] = value.into();
        }
        keys.to_string()
    }

    fn to_toml(&self) -> String {
        self.own.to_toml()
    }

    fn free_points(&self) -> Vec<(u16, u16)> {
        self.own.free_points().into_iter().map(pair).collect()
    }

    fn draw(&self, layout: &Bound<PyAny>) -> PyResult<String> {
        Ok(unstyled(&self.own.draw(&self.layout(layout)?).map_err(of_layout)?))
    }

    fn draw_svg(&self, layout: &Bound<PyAny>) -> PyResult<String> {
        self.own.draw_svg(&self.layout(layout)?).map_err(of_layout)
    }

    fn decode(&self, vector: Vec<f64>) -> PyResult<Vec<(u16, u16)>> {
        Ok(pairs(&self.own.decode(&vector).map_err(raised)?))
    }

    /// Their rows and columns, as 16-bit numbers in this machine's order, and the points of each.
    fn random_layouts(&self, py: Python, count: usize, seed: u64) -> PyResult<(Vec<u8>, usize)> {
        let mut layouts = self.own.random_layouts(seed).map_err(raised)?.take(count);
        let mut bytes = Vec::new();
        let mut draw_for_a_moment = || {
            let began = Instant::now();
            layouts.any(|layout| {
                for point in layout.points() {
                    bytes.extend([point.row, point.column].map(u16::to_ne_bytes).as_flattened());
                }
                began.elapsed() > job::LOOK_EVERY
            })
        };
        while py.detach(&mut draw_for_a_moment) {
            py.check_signals()?;
        }
        Ok((bytes, self.own.count().unwrap_or(0)))
    }

    fn score<'py>(&self, layout: &Bound<'py, PyAny>) -> PyResult<Bound<'py, PyDict>> {
        let (py, layout) = (layout.py(), self.layout(layout)?);
        let idle = self.evaluators().pop();
        let mut evaluator = idle.map_or_else(|| self.own.evaluator(None), Ok).map_err(raised)?;
        let (mut looked, mut signal) = (Instant::now(), Ok(()));
        let goes_on = || {
            if looked.elapsed() > job::LOOK_EVERY {
                (signal, looked) = (Python::attach(|py| py.check_signals()), Instant::now());
            }
            signal.is_ok()
        };
        let evaluation = py.detach(|| evaluator.evaluate(&layout, goes_on));
        self.evaluators().push(evaluator);
        signal?;
        let Evaluation { outcome, fault, fitness, .. } = evaluation.map_err(of_layout)?;
        let outcome = outcome.expect("only a signal stops it");
        figures::fields(py, &self.names, &layout, outcome, (fault, fitness))
    }

    fn score_rows<'py>(
        &self,
        rows: Vec<Bound<'py, PyAny>>,
        figures: Option<Vec<String>>,
        watcher: &Bound<'py, PyAny>,
    ) -> PyResult<Bound<'py, PyDict>> {
        let propose =
            |row| watcher.py().check_signals().and_then(|()| layouts::propose(&self.own, row));
        self.score_proposals(rows.iter().map(propose).collect::<PyResult<_>>()?, figures, watcher)
    }

    fn score_array<'py>(
        &self,
        floats: &[u8],
        shape: (usize, usize),
        figures: Option<Vec<String>>,
        watcher: &Bound<'py, PyAny>,
    ) -> PyResult<Bound<'py, PyDict>> {
        let proposals = watcher.py().detach(|| layouts::propose_packed(floats, shape));
        self.score_proposals(proposals, figures, watcher)
    }

    fn search(
        &self,
        request: Request,
        first: Vec<Bound<PyAny>>,
        watcher: &Bound<PyAny>,
    ) -> PyResult<Ranking> {
        let first = first.iter().map(|layout| layouts::read(&self.own, "from_", layout));
        let (own, first) = (self.own.clone(), first.collect::<PyResult<_>>()?);
        let ranking =
            job::watched(watcher, &self.names, move |control| request.run(&own, first, control));
        ranking?.map(Ranking::from).map_err(raised)
    }

    fn explain(
        &self,
        layout: &Bound<PyAny>,
        watcher: &Bound<PyAny>,
    ) -> PyResult<Option<Explanation>> {
        let (scenario, layout) = (self.own.clone(), self.layout(layout)?);
        let explain = move |control: Control| {
            let own = scenario.explain(&layout, control)?;
            Ok(own.map(|own| Explanation { own, scenario, layout }))
        };
        job::watched(watcher, &self.names, explain)?.map_err(of_layout)
    }

    fn show(&self, layout: &Bound<PyAny>) -> PyResult<Showing> {
        let (py, scenario, layout) = (layout.py(), self.own.clone(), self.layout(layout)?);
        let show = move || Ok(Showing { own: scenario.show(&layout)?, scenario, layout });
        job::abandonable(py, show)?.map_err(of_layout)
    }
}
