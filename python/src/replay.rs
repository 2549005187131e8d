//! One layout's game: its story, its page and its frames.

use std::sync::Arc;

use antmill::{Frame, Layout, Replay};
use pyo3::prelude::*;
use pyo3::types::PyDict;

use crate::errors::{raised, unstyled, written};
use crate::job;
use crate::layouts::pair;

#[pyclass(frozen, module = "antmill._native")]
pub struct Showing {
    pub own: antmill::Showing,
    pub scenario: Arc<antmill::Scenario>,
    pub layout: Layout,
}

#[pymethods]
impl Showing {
    fn table(&self, py: Python) -> PyResult<String> {
        let showing = self.own.clone();
        Ok(unstyled(&job::abandonable(py, move || written(|out| showing.write_table(out)))??))
    }

    fn report(&self, py: Python) -> PyResult<String> {
        let showing = self.own.clone();
        job::abandonable(py, move || written(|out| showing.write_report("", out)))?
    }

    /// From the second after the `skipped` ones.
    fn frames(&self, py: Python, skipped: usize) -> PyResult<Frames> {
        let (scenario, layout) = (self.scenario.clone(), self.layout.clone());
        let begin = move || {
            let mut rest = scenario.replay(&layout)?;
            Ok(Frames { next: rest.nth(skipped), rest })
        };
        job::abandonable(py, begin)?.map_err(raised)
    }
}

#[pyclass(module = "antmill._native")]
pub struct Frames {
    next: Option<Frame>,
    rest: Replay<'static>,
}

#[pymethods]
impl Frames {
    /// The fields of the next frame, if there is one.
    fn take<'py>(&mut self, py: Python<'py>) -> PyResult<Option<Bound<'py, PyDict>>> {
        let Some(frame) = self.next.take() else { return Ok(None) };
        self.next = self.rest.next();
        let ants = frame
            .ants
            .iter()
            .map(|it| (pair(it.point), it.age, it.level, it.hp, it.birth_hp, it.carries));
        let fields = PyDict::new(py);
        fields.set_item("second", frame.second)?;
        fields.set_item("ants", Vec::from_iter(ants))?;
        fields.set_item(
            "shots",
            Vec::from_iter(frame.shots.iter().map(|it| (pair(it.0), pair(it.1)))),
        )?;
        fields.set_item(
            "pheromone",
            Vec::from_iter(frame.pheromone.iter().map(|it| (pair(it.0), it.1))),
        )?;
        fields.set_item(
            "waterdrops",
            Vec::from_iter(frame.waterdrops.iter().map(|it| (pair(it.0), it.1))),
        )?;
        fields
            .set_item("small_drops", Vec::from_iter(frame.small_drops.iter().copied().map(pair)))?;
        Ok(Some(fields))
    }
}
