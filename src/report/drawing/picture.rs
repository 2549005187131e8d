//! A layout as a still picture, with the report's shapes.

use crate::ants::Map;
use crate::layout::{Layout, Point};
use crate::scenario::{Error, Field, Result, Scenario};

/// A cell's side in the units of the shapes.
const CELL: usize = 100;
const SHAPES: &str = include_str!("../html/page/shapes.html");
const COLOURS: &str =
    "--nest:#b98a55;--cake:#f0679a;--rock:#7d7a73;--tower:#17566b;--turret:#c4ecf4;--faint:#b9b6ad";
/// By size.
const WATER: [&str; 4] = ["#6fb1e8", "#4592dc", "#2673c8", "#1356b0"];
/// The longer side takes this many pixels for each cell, up to a limit.
const PIXELS: usize = 36;
const MOST_PIXELS: usize = 560;
/// On a longer side, only some rows and columns get a number and a line.
const MOST_LABELS: usize = 20;

impl Scenario {
    /// Draws a layout on its map, as an SVG document.
    ///
    /// It fails if the layout cannot be played.
    pub fn draw_svg(&self, layout: &Layout) -> Result<String> {
        self.check_playable(layout).map_err(Error::new)?;
        let origin = self.game().origin();
        let [rows, columns] = self.size().map(|last| usize::from(last) + 1 - origin);
        let step = rows.max(columns).div_ceil(MOST_LABELS);
        let (margin, corner) = ((CELL * step) as f64 * 0.7, (origin as f64 - 0.5) * CELL as f64);
        let [high, wide] = [rows, columns].map(|cells| cells * CELL);
        let scale = (PIXELS * rows.max(columns)).min(MOST_PIXELS) as f64 / high.max(wide) as f64;
        let [height, width] = [high, wide].map(|side| side as f64 + 1.5 * margin);
        let (edge, label) = (corner - margin, corner - margin / 2.0);
        let mut svg = format!(
            "<svg xmlns='http://www.w3.org/2000/svg' role='img' width='{:.0}' height='{:.0}' \
             viewBox='{edge} {edge} {width} {height}' style='{COLOURS}' font-family='sans-serif' \
             text-anchor='middle' dominant-baseline='central'><title>{layout}</title>{SHAPES}\
             <rect x='{corner}' y='{corner}' width='{wide}' height='{high}' fill='#f5f3ee'/>\
             <g font-size='{}' fill='#888'>",
            width * scale,
            height * scale,
            36 * step
        );
        let line = format!("stroke='#ddd' stroke-width='{}'", 3 * step);
        for row in (origin..origin + rows).filter(|row| row % step == 0) {
            let y = row * CELL;
            svg += &format!(
                "<text x='{label}' y='{y}'>{row}</text><path d='M{corner} {y}h{wide}' {line}/>"
            );
        }
        for column in (origin..origin + columns).filter(|column| column % step == 0) {
            let x = column * CELL;
            svg += &format!(
                "<text x='{x}' y='{label}'>{column}</text><path d='M{x} {corner}v{high}' {line}/>"
            );
        }
        Ok(svg + "</g>" + &self.marks(layout, step) + "</svg>")
    }

    /// Starts grow with the `step` between labels, so that they show on a large board.
    fn marks(&self, layout: &Layout, step: usize) -> String {
        let shape = |name| move |&point: &Point| placed(point, &format!("<use href='#{name}'/>"));
        let mut marks = String::from_iter(self.forbidden().points().iter().map(shape("forbidden")));
        match self.field() {
            Field::Ants(ants) => {
                marks.extend(self.rocks().points().iter().map(shape("rock")));
                marks.extend([shape("nest")(&Map::NEST), shape("cake")(&ants.rules.map.cake())]);
                marks.extend(layout.points().iter().map(shape("tower")));
            }
            Field::Drops(board) => {
                for waterdrop in board.waterdrops() {
                    let (size, fill) = (waterdrop.size, WATER[usize::from(waterdrop.size) - 1]);
                    let text = format!("<text font-size='48' fill='#fff'>{size}</text>");
                    marks +=
                        &placed(waterdrop.point, &format!("<circle r='44' fill='{fill}'/>{text}"));
                }
                let (radius, ring) = (24 * step, 16 * step);
                let start = format!(
                    "<circle r='{radius}' fill='#fff' stroke='#d42a78' stroke-width='{ring}'/>"
                );
                marks.extend(layout.points().iter().map(|&point| placed(point, &start)));
            }
        }
        marks
    }
}

fn placed(point: Point, mark: &str) -> String {
    let [y, x] = [point.row, point.column].map(|at| usize::from(at) * CELL);
    format!("<g transform='translate({x} {y})'>{mark}</g>")
}
