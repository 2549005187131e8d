//! The drawing of a layout and the story of its game, on 80 columns.

use super::Showing;
use super::narration::{Line, caveats, grouped_hp, narrate_ants, narrate_drops, setting};
use crate::ants::{Rules, wide_birth_hp};
use crate::drops::Board;
use crate::replay::{Cascade, LongAnt, Stage, Still};
use crate::report::drawing::drops::{Pond, Scale};
use crate::report::drawing::{WIDTH, ants::Field};
use crate::wording::{BOLD, counted, grouped, printable, wrapped};

/// Where the text beside a topic begins.
const INDENT: usize = 15;

pub(super) fn text(showing: &Showing) -> String {
    let Showing { ref scenario, ref layout, outcome, .. } = *showing;
    let (stage, name) = (showing.stage(), showing.name.as_deref());
    let name = name.map(|name| format!("{}: ", printable(name))).unwrap_or_default();
    let horizon = match outcome.whole_game() {
        Some(_) => "no horizon".into(),
        None => format!("horizon {}", grouped(scenario.horizon().into())),
    };
    let (numbers, drawing, lines) = match stage {
        Stage::Ants(rules) => ants(showing, rules),
        Stage::Drops(board) => drops(showing, board),
    };
    let heading = setting(scenario, Some(layout.len()));
    let defence = Line::each([("Defence", outcome.defence().map(|it| it.sentence()))]);
    let story: String = caveats(scenario, layout, outcome)
        .iter()
        .chain(&defence)
        .chain(&lines)
        .map(paragraph)
        .collect();
    format!("{BOLD}{name}{heading}{BOLD:#}, {numbers}, {horizon}\n{layout}\n\n{drawing}\n{story}")
}

/// The game's own numbers, its drawing and its story.
type Parts = (String, String, Vec<Line>);

fn ants(showing: &Showing, rules: Rules) -> Parts {
    let (towers, forbidden) = (&showing.layout, showing.scenario.forbidden().points());
    let field = Field { map: rules.map, towers, forbidden };
    let story = showing.story(rules);
    let drawing = match showing.at.map(|second| story.archive.still(second)) {
        None => field.with_visits(&story.visits),
        Some(Still { second, ants, pheromone, .. }) => {
            field.with_moment(second, &ants, &pheromone) + "\n" + &roll_call(&ants)
        }
    };
    let numbers = format!("damage {}, range {}", grouped(rules.damage.into()), rules.range);
    (numbers, drawing, narrate_ants(&story, rules.map))
}

/// A line for each ant, under the number that the drawing gives it.
fn roll_call(ants: &[LongAnt]) -> String {
    if ants.is_empty() {
        return "  No ant is alive.\n".into();
    }
    let of_birth = |ant: &LongAnt| {
        format!("{} of {}", grouped_hp(ant.hp), grouped_hp(wide_birth_hp(ant.level)))
    };
    let lines = ant_lines(ants, of_birth, "  carries the cake");
    // Late in a life, the numbers alone fill a line.
    let fits = lines[1..].iter().all(|line| line.len() <= WIDTH);
    let lines = if fits { lines } else { ant_lines(ants, |ant| grouped_hp(ant.hp), " *") };
    lines.join("\n") + "\n"
}

/// A header, and the ants under it.
fn ant_lines(ants: &[LongAnt], hp: impl Fn(&LongAnt) -> String, cake: &str) -> Vec<String> {
    let width = ants.iter().map(|ant| hp(ant).len()).fold(0, usize::max);
    let ages = ants.iter().map(|ant| grouped(ant.age).len()).fold(10, usize::max);
    let header = format!("  {BOLD}ant  point   {:>ages$}  level  {:>width$}{BOLD:#}", "age", "HP");
    let line = |(number, ant): (u8, &LongAnt)| {
        let (point, age, level) = (ant.point.to_string(), grouped(ant.age), ant.level);
        let cake = if ant.carries { cake } else { "" };
        format!("  {number:3}  {point:7} {age:>ages$}  {level:5}  {:>width$}{cake}", hp(ant))
    };
    [header].into_iter().chain((1..).zip(ants).map(line)).collect()
}

fn drops(showing: &Showing, board: &Board) -> Parts {
    let (starts, forbidden) = (&showing.layout, showing.scenario.forbidden().points());
    let cascade = Cascade::new(board, starts);
    let second = showing.at.map_or(cascade.end(), |second| second as u32);
    let title = format!("After second {second}");
    let pond = Pond { board, starts, forbidden, scale: Scale::Fitted };
    let drawing = pond.with_state(&title, &cascade.fates_at(second), &cascade.flying_at(second));
    (counted(board.waterdrops().len() as u64, "waterdrop"), drawing, narrate_drops(&cascade))
}

/// A topic, and its text wrapped beside it.
pub(crate) fn paragraph(Line { topic, text }: &Line) -> String {
    let rows = wrapped(text, WIDTH - INDENT);
    format!("{BOLD}{topic:INDENT$}{BOLD:#}{}\n", rows.join(&format!("\n{:INDENT$}", "")))
}
