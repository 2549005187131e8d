//! The page, and its styles and scripts. All are built into the binary.

use std::io;

use serde::Serialize;

use super::editor::Editor;
use crate::report::html::with_shared_parts;
use crate::{Layout, Objective, Scenario};

const PAGE: &str = include_str!("page/page.html");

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
        "heat.js" "score.js" "best.js" "tuning.js" "rows.js" "search.js" "kept.js" "replay.js"
        "storage.js" "paint.js" "map.js";
};

/// What the page's script is given. `page/types.d.ts` describes the same shape.
#[derive(Serialize)]
struct Setup<'a> {
    scenario: &'a Scenario,
    /// These name the scenario, its map and this start of the server in the browser's storage.
    key: u32,
    map: u32,
    launch: u32,
    /// How many points a layout may have.
    count: Option<usize>,
    objectives: Vec<Objective>,
    layout: &'a Layout,
}

/// `root` is the path under which the server has the files.
pub(super) fn of(Editor { scenario, layout, .. }: &Editor, root: &str) -> io::Result<String> {
    let setup = serde_json::to_string(&Setup {
        scenario,
        key: storage_key(scenario)?,
        map: map_key(scenario)?,
        launch: crc32fast::hash(root.as_bytes()),
        count: scenario.count(),
        objectives: scenario.game().objectives(),
        layout,
    })?;
    let setup = format!("<script id=\"setup\" type=\"application/json\">{setup}</script>");
    let page = with_shared_parts(PAGE).replace("\"../../", &format!("\"{root}"));
    Ok(page.replace("<!-- setup -->", &setup))
}

/// A map without rocks has the key that releases without them gave it.
fn map_key(scenario: &Scenario) -> io::Result<u32> {
    let mut things = scenario.waterdrops();
    things.extend(scenario.rocks().points().iter().map(|&rock| (rock, 0)));
    things.sort_unstable();
    let map = (scenario.game().to_string(), scenario.size(), things);
    Ok(crc32fast::hash(&serde_json::to_vec(&map)?))
}

/// Releases that opened on `survival` kept their layouts under that, so `defence` shares its key.
fn storage_key(scenario: &Scenario) -> io::Result<u32> {
    let named = match scenario.objective() {
        Objective::Defence => Objective::Survival,
        Objective::Survival | Objective::Kills | Objective::Clear | Objective::Lifetime => {
            scenario.objective()
        }
    };
    let stored = scenario.to_builder().objective(named).build().map_err(io::Error::other)?;
    Ok(crc32fast::hash(&serde_json::to_vec(&stored)?))
}

/// A file's media type and text.
pub(super) fn file(path: &str) -> Option<(&'static str, &'static str)> {
    let (_, text) = FILES.iter().find(|(own, _)| *own == path)?;
    Some((if path.ends_with(".css") { "text/css" } else { "text/javascript" }, text))
}
