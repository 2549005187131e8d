//! An explanation for people: the board, what each point is worth, and the best changes.

use super::sentences;
use crate::layout::Point;
use crate::report::drawing::drops::Scale;
use crate::report::outcome::figure_text;
use crate::report::show::{caveats, paragraph, setting};
use crate::run::explain::{ChangeKind, Explanation, Variant, Worth};
use crate::scenario::Breach;
use crate::search::Outcome;
use crate::wording::{BOLD, grouped, printable};

/// `top` is how many moves to list, and how many additions.
pub(super) fn text(explanation: &Explanation, name: Option<&str>, top: usize) -> String {
    let Explanation { ref scenario, ref layout, outcome, .. } = *explanation;
    let name = name.map(|name| format!("{}: ", printable(name))).unwrap_or_default();
    let (heading, result) =
        (setting(scenario, Some(layout.len())), scenario.goal().describe(outcome));
    let lines = caveats(scenario, layout, outcome).into_iter().chain(sentences::lines(explanation));
    let parts = [
        Some(format!("{BOLD}{name}{heading}{BOLD:#}: {result}\n{layout}\n")),
        Some(scenario.drawing(layout, Scale::Fitted)),
        worths(explanation),
        best(explanation, ChangeKind::Move, "Best moves", top),
        best(explanation, ChangeKind::Addition, "Best additions", top),
        Some(lines.map(|line| paragraph(&line)).collect()),
    ];
    parts.into_iter().flatten().collect::<Vec<_>>().join("\n")
}

fn worths(explanation: &Explanation) -> Option<String> {
    let scenario = &explanation.scenario;
    let (figure, piece) = (scenario.leading_figure(), scenario.game().piece());
    let score = |outcome: Outcome| {
        let mark = if figure.is_lower_bound(&outcome) { "+" } else { "" };
        figure_text(figure, outcome) + mark
    };
    let row = |Worth { point, without, loss, best_move }| {
        let absent = if scenario.fixed().contains(point) { "fixed" } else { "-" };
        let worth = loss.map_or(absent.into(), |loss: i64| {
            format!("{}{}", if loss < 0 { "-" } else { "" }, grouped(loss.unsigned_abs()))
        });
        vec![
            point.to_string(),
            worth,
            without.map(score).unwrap_or_default(),
            end(best_move.and_then(|best| best.change.to)),
            best_move.map(|best| score(best.outcome)).unwrap_or_default(),
        ]
    };
    let title = format!("What each {piece} is worth ({})", figure.label);
    let headers = vec![piece, "worth", "without it", "best move", "moved there"];
    table(&title, headers, explanation.worths().into_iter().map(row).collect())
}

fn best(explanation: &Explanation, kind: ChangeKind, title: &str, top: usize) -> Option<String> {
    let figures: Vec<_> = explanation.scenario.figures().collect();
    let row = |Variant { change, outcome }| {
        let ends = change.from.into_iter().chain(change.to).map(|point| point.to_string());
        let mark = match explanation.scenario.goal().missed(outcome) {
            Some(requirement) => Breach::Misses(requirement).to_string(),
            None => (if explanation.is_better(outcome) { "better" } else { "" }).into(),
        };
        let cells = figures.iter().map(|figure| figure_text(figure, outcome));
        ends.chain(cells).chain([mark]).collect()
    };
    let ends = (kind == ChangeKind::Move).then_some("from").into_iter().chain(["to"]);
    let headers = ends.chain(figures.iter().map(|figure| figure.name)).chain([""]).collect();
    let listed = (0..explanation.rows()).map(|row| explanation.listed(row));
    table(title, headers, listed.filter(|it| it.change.kind() == kind).take(top).map(row).collect())
}

fn end(point: Option<Point>) -> String {
    point.map(|point| point.to_string()).unwrap_or_default()
}

/// Columns of ASCII cells, set to the right. `None` if there is no row.
fn table(title: &str, headers: Vec<&str>, rows: Vec<Vec<String>>) -> Option<String> {
    rows.first()?;
    let rows = [vec![headers.into_iter().map(String::from).collect()], rows].concat();
    let width = |column: usize| rows.iter().map(|row| row[column].len()).max().unwrap_or(0);
    let widths: Vec<usize> = (0..rows[0].len()).map(width).collect();
    let line = |row: &Vec<String>| {
        let cells = row.iter().zip(&widths).map(|(cell, width)| format!("  {cell:>width$}"));
        cells.collect::<String>().trim_end().to_owned() + "\n"
    };
    Some(format!("{BOLD}{title}{BOLD:#}\n{}", rows.iter().map(line).collect::<String>()))
}
