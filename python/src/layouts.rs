//! Layouts from and to Python's values.

use antmill::{Layout, Point, Scenario};
use pyo3::exceptions::{PyException, PyTypeError, PyValueError};
use pyo3::prelude::*;
use pyo3::types::{PyBool, PyString};

/// Far more than any layout has, so that an endless iterator is refused.
const MOST_POINTS: usize = 1_000;

/// A layout, or why a row is none.
pub type Proposal = Result<Layout, String>;

pub fn pair(point: Point) -> (u16, u16) {
    (point.row, point.column)
}

pub fn pairs(layout: &Layout) -> Vec<(u16, u16)> {
    layout.points().iter().copied().map(pair).collect()
}

/// Pairs of numbers, or any text that the command line takes. `name` is its argument's.
pub fn read(scenario: &Scenario, name: &str, value: &Bound<PyAny>) -> PyResult<Layout> {
    read_unnamed(scenario, value).map_err(|error| {
        match error.is_instance_of::<PyException>(value.py()) {
            true => {
                let message = format!("`{name}`: {}", error.value(value.py()));
                let is_type = error.is_instance_of::<PyTypeError>(value.py());
                if is_type { PyTypeError::new_err(message) } else { PyValueError::new_err(message) }
            }
            false => error,
        }
    })
}

/// One row of many, whose fault must not refuse the others.
pub fn propose(scenario: &Scenario, value: &Bound<PyAny>) -> PyResult<Proposal> {
    match read_unnamed(scenario, value) {
        Err(error) if error.is_instance_of::<PyException>(value.py()) => {
            Ok(Err(error.value(value.py()).to_string()))
        }
        read => read.map(Ok),
    }
}

/// The rows of an array of this shape, less its last side of 2, as floats in this machine's order.
pub fn propose_packed(bytes: &[u8], (rows, points): (usize, usize)) -> Vec<Proposal> {
    let (numbers, _) = bytes.as_chunks();
    let mut pairs = numbers.as_chunks().0.iter().map(|pair: &[_; 2]| pair.map(f64::from_ne_bytes));
    let row = |_| Vec::from_iter(pairs.by_ref().take(points).map(point)).into_iter().collect();
    (0..rows).map(row).collect()
}

fn read_unnamed(scenario: &Scenario, value: &Bound<PyAny>) -> PyResult<Layout> {
    if let Ok(text) = value.cast::<PyString>() {
        let layout = scenario.parse_layout(&text.to_string_lossy());
        return layout.map_err(|error| PyValueError::new_err(error.to_string()));
    }
    let mut points = Vec::new();
    for item in value.try_iter().map_err(|_| expected("(row, column) pairs", value))? {
        let item = item?;
        let numbers =
            numbers(&item).ok_or_else(|| expected("a (row, column) pair of numbers", &item))?;
        points.push(point(numbers).map_err(PyValueError::new_err)?);
        if points.len() > MOST_POINTS {
            return Err(PyValueError::new_err(format!("there are over {MOST_POINTS} points")));
        }
    }
    Ok(points.into())
}

fn numbers(pair: &Bound<PyAny>) -> Option<[f64; 2]> {
    let number =
        |at| pair.get_item(at).ok().filter(|it| !it.is_instance_of::<PyBool>())?.extract().ok();
    (pair.len().ok()? == 2).then(|| Some([number(0)?, number(1)?]))?
}

fn point([row, column]: [f64; 2]) -> Result<Point, String> {
    let point = Point::new(row as u16, column as u16);
    match [point.row, point.column].map(f64::from) == [row, column] {
        true => Ok(point),
        false if row.fract() == 0.0 && column.fract() == 0.0 => {
            Err(format!("[{row:.0},{column:.0}] is off the map"))
        }
        false => Err(format!("[{row:?},{column:?}] is not a pair of whole numbers")),
    }
}

fn expected(what: &str, value: &Bound<PyAny>) -> PyErr {
    let found = value.repr().map(|it| it.to_string_lossy().chars().take(60).collect::<String>());
    PyTypeError::new_err(format!("expected {what}, not {}", found.unwrap_or_default()))
}
