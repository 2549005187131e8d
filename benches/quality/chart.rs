//! Each strategy's best survival against evals, on logarithmic axes.

use antmill::Strategy;

/// The plot's edges. The margin on the right holds the curves' names.
const LEFT: f64 = 70.0;
const RIGHT: f64 = 600.0;
const TOP: f64 = 40.0;
const BOTTOM: f64 = 340.0;
const FIRST_EVAL: f64 = 100.0;
const POINTS: u32 = 60;
const LINE_HEIGHT: f64 = 15.0;
const COLOURS: [&str; 4] = ["#666666", "#009e73", "#0072b2", "#d55e00"];

pub struct Curve {
    pub strategy: Strategy,
    /// For each seed, the number and survival of each layout that beat all before it.
    pub runs: Vec<Vec<(u64, u32)>>,
}

impl Curve {
    pub fn best_within(&self, evals: u64) -> impl Iterator<Item = u32> {
        self.runs.iter().filter_map(move |run| Some(run.iter().rfind(|it| it.0 <= evals)?.1))
    }

    fn geometric_mean(&self, evals: f64) -> f64 {
        let logs = self.best_within(evals.round() as u64).map(|best| f64::from(best).ln());
        (logs.sum::<f64>() / self.runs.len() as f64).exp()
    }
}

pub fn svg(scenario: &str, curves: &[Curve], evals: u64, best: u32) -> String {
    let (last, best) = (evals as f64, f64::from(best));
    let first = FIRST_EVAL.min(last / 2.0);
    let least = curves.iter().map(|curve| curve.geometric_mean(first)).fold(best, f64::min) / 1.2;
    let x = |evals: f64| LEFT + (RIGHT - LEFT) * (evals / first).log(last / first);
    let y = |survival: f64| BOTTOM - (BOTTOM - TOP) * (survival / least).log(best / least);
    let seeds = curves.first().map_or(0, |curve| curve.runs.len());
    let title = format!("{scenario}: best survival so far, s (geometric mean of {seeds} seeds)");
    let mut parts = vec![
        r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 690 390" font-family="sans-serif" font-size="13">"#.into(),
        format!(r#"<title>{title}</title><rect width="690" height="390" fill="white"/>"#),
        text([LEFT, 20.0], "start", "black", &title),
        text([RIGHT.midpoint(LEFT), BOTTOM + 40.0], "middle", "black", "evals"),
    ];
    for tick in ticks(first, last) {
        parts.push(line("#e4e4e4", [[x(tick), TOP], [x(tick), BOTTOM]]));
        parts.push(text([x(tick), BOTTOM + 16.0], "middle", "black", &tick.to_string()));
    }
    for tick in ticks(least, best) {
        parts.push(line("#e4e4e4", [[LEFT, y(tick)], [RIGHT, y(tick)]]));
        parts.push(text([LEFT - 8.0, y(tick)], "end", "black", &tick.to_string()));
    }
    parts.push(line("black", [[LEFT, TOP], [RIGHT, TOP]]));
    let mut names = vec![(TOP, "black", "true best".to_owned())];
    for (curve, colour) in curves.iter().zip(COLOURS.into_iter().cycle()) {
        let evals = |step| first * (last / first).powf(f64::from(step) / f64::from(POINTS));
        let point = |evals| [x(evals), y(curve.geometric_mean(evals))];
        parts.push(line(colour, (0..=POINTS).map(evals).map(point)));
        names.push((point(last)[1], colour, curve.strategy.to_string()));
    }
    names.sort_by(|a, b| a.0.total_cmp(&b.0));
    let mut above = 0.0;
    for (height, colour, name) in names {
        above = height.max(above + LINE_HEIGHT);
        parts.push(text([RIGHT + 8.0, above], "start", colour, &name));
    }
    parts.join("\n") + "\n</svg>\n"
}

/// 1, 2 and 5 times the powers of ten.
fn ticks(least: f64, most: f64) -> impl Iterator<Item = f64> {
    let all = (0..12).flat_map(|power| [1.0, 2.0, 5.0].map(|digit| digit * 10_f64.powi(power)));
    all.filter(move |tick| (least..=most).contains(tick))
}

fn line(colour: &str, points: impl IntoIterator<Item = [f64; 2]>) -> String {
    let points: Vec<String> = points.into_iter().map(|[x, y]| format!("{x:.1},{y:.1}")).collect();
    let points = points.join(" ");
    format!(r#"<polyline fill="none" stroke="{colour}" stroke-width="1.5" points="{points}"/>"#)
}

fn text([x, y]: [f64; 2], anchor: &str, colour: &str, words: &str) -> String {
    format!(
        r#"<text x="{x:.1}" y="{y:.1}" dy="4" text-anchor="{anchor}" fill="{colour}">{words}</text>"#
    )
}
