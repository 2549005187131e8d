//! `antmill._native`: carries values between Python and the library. `_native.pyi` has its types.

mod errors;
mod explanation;
mod figures;
mod job;
mod layouts;
mod ranking;
mod replay;
mod scenario;

#[pyo3::pymodule]
mod _native {
    use std::ffi::OsString;

    use pyo3::prelude::*;

    use crate::errors::raised;
    #[pymodule_export]
    use crate::explanation::Explanation;
    use crate::job;
    #[pymodule_export]
    use crate::ranking::{Ranking, merge};
    #[pymodule_export]
    use crate::replay::{Frames, Showing};
    #[pymodule_export]
    use crate::scenario::Scenario;
    use crate::scenario::game_named;

    #[pyfunction]
    fn judge(py: Python, game: &str, text: String) -> PyResult<String> {
        let game = game_named(game)?;
        job::abandonable(py, move || antmill::judge(game, &text))?.map_err(raised)
    }

    #[pyfunction]
    fn run_command(py: Python, command_line: Vec<OsString>) -> u8 {
        py.detach(|| antmill::cli::run(command_line))
    }
}
