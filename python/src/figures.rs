//! Outcomes as the fields of a `Score`, and as the columns of `Scores`.

use antmill::{Breach, Evaluation, Evaluator, Goal, Layout, Outcome, Scenario, Value};
use pyo3::prelude::*;
use pyo3::types::{PyByteArray, PyDict, PyList, PyString};

use crate::layouts::pairs;

/// The names for [`of_row`]: that of the count, and then the figures of a ranking.
pub fn names(scenario: &Scenario) -> Vec<&'static str> {
    [vec![scenario.game().count_setting().name()], scenario.figure_names()].concat()
}

/// Of a layout that keeps the rules, as all that a search or `explain` scores do.
pub fn of_row<'py>(
    py: Python<'py>,
    goal: &Goal,
    names: &[&str],
    layout: &Layout,
    outcome: Outcome,
) -> PyResult<Bound<'py, PyDict>> {
    let fault = goal.missed(outcome).map(|requirement| Breach::Misses(requirement).to_string());
    fields(py, names, layout, outcome, (fault, goal.fitness(outcome)))
}

pub fn fields<'py>(
    py: Python<'py>,
    names: &[&str],
    layout: &Layout,
    outcome: Outcome,
    (fault, fitness): (Option<String>, f64),
) -> PyResult<Bound<'py, PyDict>> {
    let fields = PyDict::new(py);
    fields.set_item("layout", pairs(layout))?;
    fields.set_item(names[0], layout.len())?;
    for &name in &names[1..] {
        match outcome.figure(name) {
            Some(Value::Number(number)) => fields.set_item(name, number),
            Some(Value::Flag(flag)) => fields.set_item(name, flag),
            other => fields.set_item(name, other.map(|it| it.to_string())),
        }?;
    }
    fields.set_item("legal", fault.is_none())?;
    fields.set_item("reason", fault.unwrap_or_default())?;
    fields.set_item("fitness", fitness)?;
    Ok(fields)
}

/// Each column is a NumPy type and its bytes, or `O` and a list of words.
pub fn columns<'py>(
    py: Python<'py>,
    evaluator: &Evaluator,
    rows: &[Evaluation],
) -> PyResult<Bound<'py, PyDict>> {
    let columns = PyDict::new(py);
    let add_bytes =
        |name, kind, bytes: Vec<u8>| columns.set_item(name, (kind, PyByteArray::new(py, &bytes)));
    let add_words = |name, words: Vec<&str>| {
        let words = words.into_iter().map(|word| PyString::new(py, word));
        columns.set_item(name, ("O", PyList::new(py, words)?))
    };
    for (name, blank) in evaluator.figures() {
        let (mut bytes, mut words) = (Vec::new(), Vec::new());
        for row in rows {
            match row.outcome.and_then(|outcome| outcome.figure(name)).unwrap_or(blank) {
                Value::Number(number) => bytes.extend(number.to_ne_bytes()),
                Value::Flag(flag) => bytes.push(flag.into()),
                Value::Word(word) => words.push(word),
                _ => words.push(""),
            }
        }
        match blank {
            Value::Number(_) => add_bytes(name, "int64", bytes),
            Value::Flag(_) => add_bytes(name, "bool", bytes),
            _ => add_words(name, words),
        }?;
    }
    add_bytes("legal", "bool", rows.iter().map(|row| row.fault.is_none().into()).collect())?;
    add_words("reason", rows.iter().map(|row| row.fault.as_deref().unwrap_or_default()).collect())?;
    if evaluator.has_fitness() {
        add_bytes(
            "fitness",
            "float64",
            rows.iter().flat_map(|row| row.fitness.to_ne_bytes()).collect(),
        )?;
    }
    Ok(columns)
}
