//! An explanation for people: the board, what each point is worth, and the best changes.

use anstyle::Style;

use super::verdict;
use crate::ants::Fate;
use crate::layout::Point;
use crate::replay::Stage;
use crate::report::columns::Cell;
use crate::report::drawing;
use crate::report::show::{caveats, paragraph, setting};
use crate::report::text::{figures, grouped, printable};
use crate::run::Outcome;
use crate::run::explain::{Explanation, Kind, Variant, Worth, leading_figure};
use crate::search::figures::Figure;

const BOLD: Style = Style::new().bold();

/// `top` is how many moves to list, and how many additions.
pub(crate) fn text(explanation: &Explanation, name: Option<&str>, top: usize) -> String {
    let Explanation { scenario, layout, outcome, .. } = *explanation;
    let stage = Stage::of(scenario, Some(outcome));
    let name = name.map(|name| format!("{}: ", printable(name))).unwrap_or_default();
    let (heading, result) =
        (setting(stage, Some(layout.len())), figures(scenario.objective(), outcome));
    let lines = caveats(scenario, layout, outcome).into_iter().chain(verdict::lines(explanation));
    let parts = [
        Some(format!("{BOLD}{name}{heading}{BOLD:#}: {result}\n{layout}\n")),
        Some(drawing::layout(stage, layout, scenario.forbidden().points())),
        worths(explanation),
        best(explanation, Kind::Move, "Best moves", top),
        best(explanation, Kind::Addition, "Best additions", top),
        Some(lines.map(|line| paragraph(&line)).collect()),
    ];
    parts.into_iter().flatten().collect::<Vec<_>>().join("\n")
}

fn worths(explanation: &Explanation) -> Option<String> {
    let scenario = explanation.scenario;
    let (figure, piece) = (leading_figure(scenario), scenario.game().piece());
    let score = |outcome: Outcome| {
        let mark = if outcome.has_fate(Fate::Unknown) { "+" } else { "" };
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

fn best(explanation: &Explanation, kind: Kind, title: &str, top: usize) -> Option<String> {
    let figures: Vec<_> = explanation.scenario.figures().collect();
    let row = |Variant { change, outcome }| {
        let ends = change.from.into_iter().chain(change.to).map(|point| point.to_string());
        let mark = if explanation.is_better(outcome) { "better" } else { "" };
        let cells = figures.iter().map(|figure| figure_text(figure, outcome));
        ends.chain(cells).chain([mark.into()]).collect()
    };
    let ends = (kind == Kind::Move).then_some("from").into_iter().chain(["to"]);
    let headers = ends.chain(figures.iter().map(|figure| figure.name)).chain([""]).collect();
    table(title, headers, explanation.of_kind(kind).take(top).map(row).collect())
}

fn end(point: Option<Point>) -> String {
    point.map(|point| point.to_string()).unwrap_or_default()
}

/// A figure as people read it, with its digits grouped.
pub(crate) fn figure_text(figure: &Figure, outcome: Outcome) -> String {
    let cell = Cell::of_figure(figure, &outcome);
    if let Cell::Number(number) = cell {
        return grouped(number);
    }
    let mut text = String::new();
    cell.append_to(&mut text);
    text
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
