//! Long calls. Python sees Ctrl-C only on its main thread, so that waits while another works.

use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::Duration;

use antmill::{Control, Stop, Update};
use pyo3::exceptions::PyRuntimeError;
use pyo3::prelude::*;
use pyo3::types::PyDict;

use crate::figures;

pub const LOOK_EVERY: Duration = Duration::from_millis(50);

enum News<T> {
    Update(Box<Update>),
    Done(T),
}

/// Runs `job`, and tells a `Watcher` of `_jobs.py` its news. After Ctrl-C or an exception of the
/// watcher's, the job is stopped and still gives its result, and the watcher keeps the exception.
pub fn watched<T: Send + 'static>(
    watcher: &Bound<PyAny>,
    names: &[&'static str],
    job: impl FnOnce(Control) -> T + Send + 'static,
) -> PyResult<T> {
    let (py, stop) = (watcher.py(), Stop::new());
    let own_stop = stop.clone();
    let mut news = spawn(move |sender| {
        let tell = |update| drop(sender.send(News::Update(Box::new(update))));
        job(Control::new().stop(own_stop).on_update(tell))
    })?;
    loop {
        let goes_on = match next(py, &mut news)? {
            Some(News::Done(result)) => return Ok(result),
            Some(News::Update(update)) if !stop.is_requested() => tell(watcher, names, *update),
            Some(News::Update(_)) | None => Ok(true),
        };
        match goes_on.and_then(|goes_on| py.check_signals().map(|()| goes_on)) {
            Ok(true) => {}
            Ok(false) => stop.request(),
            // A second Ctrl-C does not wait.
            Err(error) if stop.is_requested() => return Err(error),
            Err(error) => {
                stop.request();
                watcher.setattr("error", error.into_value(py))?;
            }
        }
    }
}

/// For a job that has no stop and nothing to keep. After Ctrl-C its thread ends in its own time.
pub fn abandonable<T: Send + 'static>(
    py: Python,
    job: impl FnOnce() -> T + Send + 'static,
) -> PyResult<T> {
    let mut news = spawn(|_| job())?;
    loop {
        if let Some(News::Done(result)) = next(py, &mut news)? {
            return Ok(result);
        }
        py.check_signals()?;
    }
}

fn spawn<T: Send + 'static>(
    job: impl FnOnce(&Sender<News<T>>) -> T + Send + 'static,
) -> PyResult<Receiver<News<T>>> {
    let (sender, news) = mpsc::channel();
    thread::Builder::new().spawn(move || drop(sender.send(News::Done(job(&sender)))))?;
    Ok(news)
}

fn next<T: Send>(py: Python, news: &mut Receiver<News<T>>) -> PyResult<Option<News<T>>> {
    match py.detach(move || news.recv_timeout(LOOK_EVERY)) {
        Ok(news) => Ok(Some(news)),
        Err(RecvTimeoutError::Timeout) => Ok(None),
        Err(RecvTimeoutError::Disconnected) => {
            Err(PyRuntimeError::new_err("antmill has a bug: a job ended with no result"))
        }
    }
}

/// Says whether the job should go on.
fn tell(watcher: &Bound<PyAny>, names: &[&'static str], update: Update) -> PyResult<bool> {
    match update {
        Update::Progress(progress) => {
            let fields = PyDict::new(watcher.py());
            fields.set_item("stage", &progress.stage)?;
            fields.set_item("evaluated", progress.evaluated)?;
            fields.set_item("share_done", progress.share_done)?;
            fields.set_item("per_second", progress.per_second)?;
            fields.set_item("time_left", progress.time_left.map(|it| it.as_secs_f64()))?;
            let best = progress.best.map(|row| {
                figures::of_row(watcher.py(), &progress.goal, names, &row.layout, row.outcome)
            });
            watcher.call_method1("report", (fields, best.transpose()?))?.extract()
        }
        Update::Warning(warning) => watcher.call_method1("warn", (warning.text(),)).map(|_| true),
        _ => Ok(true),
    }
}
