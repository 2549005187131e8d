//! The CPU time of another program.

use std::path::Path;
use std::process::Command;

/// Runs a line of bash in `folder`, with `program` as `$0`. Gives its output and its CPU seconds.
pub fn timed(program: &str, line: &str, folder: &Path) -> (String, f64) {
    let mut bash = Command::new("bash");
    bash.args(["-c", &format!("{line} > output && times"), program]).current_dir(folder);
    let done = bash.env("LC_ALL", "C").output().expect("there is a bash");
    assert!(done.status.success(), "{line}: {}", String::from_utf8_lossy(&done.stderr));
    let seconds = |time: &str| {
        let (minutes, seconds) = time.strip_suffix('s')?.split_once('m')?;
        Some(60.0 * minutes.parse::<f64>().ok()? + seconds.parse::<f64>().ok()?)
    };
    // The shell's own two times come first.
    let times = String::from_utf8_lossy(&done.stdout);
    let total = times.split_whitespace().skip(2).map(seconds).sum::<Option<f64>>();
    let output = std::fs::read_to_string(folder.join("output")).expect("it prints text");
    (output, total.expect("`times` prints 1m2.3s"))
}
