//! The page, and its styles and scripts. All are built into the binary.

use std::io;

use serde::Serialize;

use super::editor::Editor;
use crate::layout::Layout;
use crate::replay::Stage;
use crate::report::show::setting;
use crate::run::Objective;
use crate::scenario::Scenario;

const PAGE: &str = include_str!("page/page.html");
const REPORT: &str = include_str!("../report/html/page/page.html");

/// Each is served under its path in `src/`, so that the scripts' imports work as they are written.
macro_rules! files {
    ($($folder:literal: $($name:literal)*;)*) => {
        &[$($((concat!($folder, $name), include_str!(concat!("../", $folder, $name))),)*)*]
    };
}

const FILES: &[(&str, &str)] = files! {
    "report/html/page/":
        "page.css" "board.css" "dom.js" "field.js" "board.js" "zoom.js" "clips.js" "ants.js" "drops.js"
        "timeline.js" "player.js" "ranking.js";
    "edit/page/":
        "editor.css" "main.js" "setup.js" "server.js" "history.js" "bench.js" "gestures.js"
        "heat.js" "score.js" "best.js" "tuning.js" "rows.js" "search.js" "kept.js" "replay.js";
};

/// What the page's script is given. `page/types.d.ts` describes the same shape.
#[derive(Serialize)]
struct Setup<'a> {
    title: String,
    scenario: &'a Scenario,
    /// Names the scenario in the browser's storage.
    key: u32,
    objectives: Vec<Objective>,
    layout: &'a Layout,
}

/// `root` is the path under which the server has the files.
pub(super) fn of(Editor { scenario, layout, .. }: &Editor, root: &str) -> io::Result<String> {
    let setup = serde_json::to_string(&Setup {
        title: setting(Stage::of(scenario, None), scenario.count()),
        scenario,
        key: crc32fast::hash(&serde_json::to_vec(scenario)?),
        objectives: scenario.game().table().objectives(),
        layout,
    })?;
    let fill = |line: &str| match line.trim().strip_prefix("<!-- from the report: ") {
        Some(rest) => from_report(rest.trim_end_matches(" -->")),
        None => line.replace("\"../../", &format!("\"{root}")).replace(
            "<!-- setup -->",
            &format!("<script id=\"setup\" type=\"application/json\">{setup}</script>"),
        ),
    };
    Ok(PAGE.lines().map(fill).collect::<Vec<_>>().join("\n"))
}

/// A file's media type and text.
pub(super) fn file(path: &str) -> Option<(&'static str, &'static str)> {
    let (_, text) = FILES.iter().find(|(own, _)| *own == path)?;
    Some((if path.ends_with(".css") { "text/css" } else { "text/javascript" }, text))
}

/// The report's element with this attribute, which the shared scripts need. Prettier closes an
/// element on the next line that is no more indented than its first.
fn from_report(attribute: &str) -> String {
    let indent = |line: &str| line.len() - line.trim_start().len();
    let lines: Vec<_> = REPORT.lines().skip_while(|line| !line.contains(attribute)).collect();
    let inside = lines[1..].iter().take_while(|line| indent(line) > indent(lines[0])).count();
    lines[..inside + 2].join("\n")
}
