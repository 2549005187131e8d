//! Puts each question to `run`, and the results into the page's terms.

mod kept;
mod outcome;
mod search;
mod survey;

use serde_json::json;

use self::outcome::Told;
use super::editor::Editor;
use super::question::{Question, Task};
use super::reply::Reply;
use crate::replay::Stage;
use crate::report::explain::figure_text;
use crate::report::html::{Order, Reel};
use crate::report::show::{Line, caveats};
use crate::report::text::life;
use crate::run::explain::{Change, Workpiece, leading_figure};
use crate::run::{Observer, Outcome};
use crate::scenario::Result;

const REEL_BYTES: usize = 1_500_000;

/// The last line is an `error`, or says whether the work was `stopped` before its end.
pub(super) fn answer(editor: &Editor, question: Question, reply: &Reply) {
    match work(editor, question, reply) {
        Ok(()) => reply.send(json!({ "stopped": reply.must_stop() })),
        Err(error) => reply.send(json!({ "error": error.to_string() })),
    }
}

fn work(editor: &Editor, question: Question, reply: &Reply) -> Result {
    let Question { tuning, layout, task, .. } = question;
    let scenario = &editor.scenario.tuned(tuning)?;
    let piece = Workpiece::new(scenario, &layout, editor.options)?;
    match task {
        Task::Change { from, to } => {
            reply.send(json!({ "layout": piece.changed(Change { from, to })? }));
        }
        Task::Read { text } => reply.send(json!({ "layout": scenario.parse_layout(&text)? })),
        Task::Score => score(piece, (editor.command)(tuning, &layout), reply)?,
        Task::Heat { from } => survey::heat(piece, from, reply)?,
        Task::Best => survey::best(piece, reply)?,
        Task::Replay => replay(piece, reply)?,
        Task::Search { seconds, seed } => search::run(piece, seconds, seed, reply)?,
        Task::Check | Task::Stop => {}
        Task::Rank { layouts } => kept::rank(scenario, layouts, editor.options, reply)?,
    }
    Ok(())
}

/// The figures at once, and later what becomes of a layout that held.
fn score(piece: Workpiece, command: String, mut reply: &Reply) -> Result {
    let scenario = piece.scenario();
    let Some(outcome) = piece.score(&mut reply)? else { return Ok(()) };
    let figures = scenario.figures().map(|it| Line::new(it.name, figure_text(it, outcome)));
    reply.send(json!({
        "result": Told::new(scenario, outcome),
        "label": leading_figure(scenario).label,
        "figures": figures.collect::<Vec<_>>(),
        "notes": caveats(scenario, piece.layout(), outcome),
        "command": command,
    }));
    if let Some(beyond) = piece.beyond(outcome, &mut reply)?.and_then(Outcome::life) {
        reply.send(json!({ "beyond": life(beyond) }));
    }
    Ok(())
}

fn replay(piece: Workpiece, mut reply: &Reply) -> Result {
    let Some(outcome) = piece.score(&mut reply)? else { return Ok(()) };
    let must_stop = &|| reply.must_stop();
    let order = Order { life: outcome.life(), bytes: REEL_BYTES, wanted: &[], must_stop };
    let reel = Reel::to_order(Stage::of(piece.scenario(), Some(outcome)), piece.layout(), &order);
    if !reply.must_stop() {
        reply.send(reel);
    }
    Ok(())
}
