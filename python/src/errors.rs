//! The library's errors and text as Python has them.

use std::io;

use antmill::{Error, ErrorKind};
use pyo3::exceptions::{PyOSError, PyValueError};
use pyo3::prelude::*;

pub fn raised(error: Error) -> PyErr {
    match error.kind() {
        ErrorKind::Refused => PyValueError::new_err(error.to_string()),
        _ => PyOSError::new_err(error.to_string()),
    }
}

/// For an error that is about a layout, which the library leaves unnamed.
pub fn of_layout(error: Error) -> PyErr {
    match error.setting() {
        None if error.kind() == ErrorKind::Refused => {
            PyValueError::new_err(format!("`layout`: {error}"))
        }
        _ => raised(error),
    }
}

/// What `write` writes.
pub fn written(write: impl FnOnce(&mut Vec<u8>) -> io::Result<()>) -> PyResult<String> {
    let mut bytes = Vec::new();
    write(&mut bytes)?;
    Ok(String::from_utf8(bytes)?)
}

pub fn unstyled(text: &str) -> String {
    anstream::adapter::strip_str(text).to_string()
}
