//! The drawing of a layout and the story of its game, on 80 columns.

use anstyle::Style;

use super::Showing;
use super::narration::{Line, caveats, narrate_ants, narrate_drops, setting};
use crate::ants::{AntState, Rules, birth_hp};
use crate::drops::Board;
use crate::replay::{Cascade, Snapshot, Stage, Story};
use crate::report::drawing::{WIDTH, ants::Field, drops::Pond};
use crate::report::text::{counted, grouped, printable};

const BOLD: Style = Style::new().bold();
/// Where the text beside a topic begins.
const INDENT: usize = 15;

pub(crate) fn text(showing: &Showing) -> String {
    let Showing { scenario, stage, layout, outcome, name, .. } = *showing;
    let name = name.map(|name| format!("{}: ", printable(name))).unwrap_or_default();
    let horizon = grouped(scenario.horizon().into());
    let (numbers, drawing, lines) = match stage {
        Stage::Ants(rules) => ants(showing, rules),
        Stage::Drops(board) => drops(showing, board),
    };
    let heading = setting(stage, Some(layout.len()));
    let story: String =
        caveats(scenario, layout, outcome).iter().chain(&lines).map(paragraph).collect();
    format!(
        "{BOLD}{name}{heading}{BOLD:#}, {numbers}, horizon {horizon}\n{layout}\n\n{drawing}\n{story}"
    )
}

/// The game's own numbers, its drawing and its story.
type Parts = (String, String, Vec<Line>);

fn ants(showing: &Showing, rules: Rules) -> Parts {
    let (towers, forbidden) = (showing.layout, showing.scenario.forbidden().points());
    let field = Field { map: rules.map, towers, forbidden };
    let story = Story::new(rules, towers);
    let drawing = match showing.at.map(|second| Snapshot::new(rules, towers, second)) {
        None => field.with_visits(&story.visits),
        Some(Snapshot { second, ants, pheromone }) => {
            field.with_moment(second, &ants, &pheromone) + "\n" + &roll_call(&ants)
        }
    };
    let numbers = format!("damage {}, range {}", grouped(rules.damage.into()), rules.range);
    (numbers, drawing, narrate_ants(&story, rules.map))
}

/// A line for each ant, under the number that the drawing gives it.
fn roll_call(ants: &[AntState]) -> String {
    let hp = |ant: &AntState| {
        format!("{} of {}", grouped(ant.hp as u64), grouped(birth_hp(ant.level) as u64))
    };
    let Some(width) = ants.iter().map(|ant| hp(ant).len()).max() else {
        return "  No ant is alive.\n".into();
    };
    let header = format!("  {BOLD}ant  point          age  level  {:>width$}{BOLD:#}\n", "HP");
    let line = |(number, ant): (u8, &AntState)| {
        let (point, age, level) = (ant.point.to_string(), grouped(ant.age.into()), ant.level);
        let cake = if ant.carries { "  carries the cake" } else { "" };
        format!("  {number:3}  {point:7} {age:>10}  {level:5}  {:>width$}{cake}\n", hp(ant))
    };
    header + &(1..).zip(ants).map(line).collect::<String>()
}

fn drops(showing: &Showing, board: &Board) -> Parts {
    let (starts, forbidden) = (showing.layout, showing.scenario.forbidden().points());
    let cascade = Cascade::new(board, starts);
    let second = showing.at.unwrap_or(cascade.end());
    let title = format!("After second {second}");
    let pond = Pond { board, starts, forbidden };
    let drawing = pond.with_state(&title, &cascade.fates_at(second), &cascade.flying_at(second));
    (counted(board.waterdrops().len() as u64, "waterdrop"), drawing, narrate_drops(&cascade))
}

/// A topic, and its text wrapped beside it.
fn paragraph(Line { topic, text }: &Line) -> String {
    let mut rows = vec![String::new()];
    for word in text.split(' ') {
        match rows.last_mut() {
            Some(row) if INDENT + row.len() + word.len() <= WIDTH => *row += &format!("{word} "),
            _ => rows.push(format!("{word} ")),
        }
    }
    let rows: Vec<_> = rows.iter().map(|row| row.trim_end()).collect();
    format!("{BOLD}{topic:INDENT$}{BOLD:#}{}\n", rows.join(&format!("\n{:INDENT$}", "")))
}
