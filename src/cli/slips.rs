//! Slips whose cause a parser would hide, or which it would pass in silence.

use std::path::Path;

use super::error::{Error, Result};
use super::stderr;
use crate::command_line::CommandLine;
use crate::wording::excerpt;
use crate::{Layout, LayoutList, Scenario};

/// A later flag replaces an earlier one, but whoever repeats one of these wants both.
const PICKING_FLAGS: [&str; 8] =
    ["--rank", "--name", "--from", "--at", "--case", "--fixed", "--forbidden", "--rocks"];

pub(super) fn check() -> Result {
    let words = super::arguments();
    refuse_detached_truth(&words)?;
    refuse_unquoted_layout(&words)?;
    for flag in PICKING_FLAGS {
        let times = words.iter().filter(|word| word.split('=').next() == Some(flag)).count();
        if times > 1 {
            stderr::warn(format!("{flag} is given {times} times, and only the last one counts"));
        }
    }
    Ok(())
}

/// Reads a list, and warns of anything in it that may have been meant otherwise.
pub(super) fn read_list(path: &Path, scenario: &Scenario) -> Result<LayoutList> {
    let list = LayoutList::read(path, scenario)?;
    if let Some(doubt) = list.doubt() {
        stderr::warn(doubt.text_with_flags());
    }
    Ok(list)
}

/// `--allow-blocking false` would allow blocking, and take `false` for a file.
fn refuse_detached_truth(words: &[String]) -> Result {
    let values = words.windows(2).filter(|two| two[0] == "--allow-blocking").map(|two| &two[1]);
    for value in values.filter(|value| !Path::new(value).exists()) {
        let truth = match value.to_lowercase().as_str() {
            "true" | "yes" | "on" | "1" => true,
            "false" | "no" | "off" | "0" => false,
            _ => continue,
        };
        let cause = format!("its value needs `=`, as in --allow-blocking={truth}");
        return Err(Error::Input(format!("--allow-blocking {value}: {cause}")));
    }
    Ok(())
}

/// The shell splits `[[1, 2], [3, 4]]` into four arguments.
fn refuse_unquoted_layout(words: &[String]) -> Result {
    let is_piece = |word: &String| {
        let has_only_points = word.chars().all(|it| it.is_ascii_digit() || "[](), ".contains(it));
        has_only_points && !Path::new(word).exists()
    };
    let mut before = "";
    for run in words.chunk_by(|a, b| is_piece(a) && is_piece(b)) {
        let is_whole_value = run[0].parse::<u64>().is_ok() || run[0].parse::<Layout>().is_ok();
        let pieces = &run[usize::from(before.starts_with('-') && is_whole_value)..];
        let layout = pieces.join(" ");
        if pieces.len() > 1 && layout.contains([',', '[', '(']) {
            let quoted = CommandLine::default().with([excerpt(&layout)]);
            let cause = "the shell has split a layout at its spaces";
            return Err(Error::Input(format!("{cause}: put it in quotes, as in {quoted}")));
        }
        before = &run[run.len() - 1];
    }
    Ok(())
}
