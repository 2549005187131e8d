//! Every single change to a layout.

use std::sync::Arc;

use antmill::{Layout, Separator, Variant};
use pyo3::prelude::*;
use pyo3::types::PyDict;

use crate::errors::{unstyled, written};
use crate::figures;
use crate::layouts::pair;

type End = Option<(u16, u16)>;

#[pyclass(frozen, module = "antmill._native")]
pub struct Explanation {
    pub own: antmill::Explanation,
    pub scenario: Arc<antmill::Scenario>,
    pub layout: Layout,
}

#[pymethods]
impl Explanation {
    fn is_complete(&self) -> bool {
        self.own.is_complete
    }

    fn worths(&self) -> Vec<((u16, u16), Option<i64>)> {
        self.own.worths().into_iter().map(|worth| (pair(worth.point), worth.loss)).collect()
    }

    fn variants<'py>(
        &self,
        py: Python<'py>,
        top: usize,
    ) -> PyResult<Vec<(End, End, Bound<'py, PyDict>)>> {
        let (goal, names) = (self.scenario.goal(), figures::names(&self.scenario));
        let variant = |Variant { change, outcome, .. }| {
            py.check_signals()?;
            let fields = figures::of_row(py, goal, &names, &change.apply(&self.layout), outcome)?;
            Ok((change.from.map(pair), change.to.map(pair), fields))
        };
        self.own.variants().take(top).map(variant).collect()
    }

    fn table(&self) -> PyResult<String> {
        Ok(unstyled(&written(|out| self.own.write_table(None, None, out))?))
    }

    fn csv(&self, py: Python) -> PyResult<String> {
        py.detach(|| written(|out| self.own.write_csv(None, Separator::Comma, out)))
    }
}
