//! Joins the page's source files and a report's data into one file.

use std::io::{self, Write};

use serde::Serialize;

const PAGE: &str = include_str!("page/page.html");
const STYLES: [&str; 2] = [include_str!("page/page.css"), include_str!("page/board.css")];
/// Each module comes after those that it imports. They share one scope in the report.
const MODULES: [&str; 15] = [
    include_str!("page/dom.js"),
    include_str!("page/field.js"),
    include_str!("page/board.js"),
    include_str!("page/zoom.js"),
    include_str!("page/clips.js"),
    include_str!("page/ants.js"),
    include_str!("page/drops.js"),
    include_str!("page/timeline.js"),
    include_str!("page/player.js"),
    include_str!("page/heat.js"),
    include_str!("page/chart.js"),
    include_str!("page/ranking.js"),
    include_str!("page/compare.js"),
    include_str!("page/gaps.js"),
    include_str!("page/main.js"),
];

/// Fills in the parts that the report and the editor's page have in common.
pub(crate) fn with_shared_parts(page: &str) -> String {
    page.replace("<!-- shapes.html -->", include_str!("page/shapes.html"))
        .replace("<!-- controls.html -->", include_str!("page/controls.html"))
}

pub(super) fn write(report: &impl Serialize, out: &mut dyn Write) -> io::Result<()> {
    // Users' text is only ever inside this data, where no `<` is left that could end the element.
    let data = serde_json::to_string(report)?.replace('<', "\\u003c");
    for line in with_shared_parts(PAGE).lines() {
        match line.trim() {
            "<!-- styles -->" => writeln!(out, "<style>\n{}</style>", STYLES.join("\n"))?,
            "<!-- data -->" => {
                writeln!(out, "<script id=\"report\" type=\"application/json\">{data}</script>")?;
            }
            "<!-- modules -->" => {
                let code = MODULES.iter().flat_map(|module| module.lines());
                let code: Vec<_> = code.filter(|line| !line.starts_with("import ")).collect();
                writeln!(out, "<script type=\"module\">\n{}\n</script>", code.join("\n"))?;
            }
            _ => writeln!(out, "{line}")?,
        }
    }
    Ok(())
}
