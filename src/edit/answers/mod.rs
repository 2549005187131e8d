//! Puts each question to the library, and the results into the page's terms.

mod changes;
mod map;
mod outcome;
mod search;

use std::slice;

use serde_json::json;

use self::outcome::{ShownOutcome, is_possible, shown_rows, surplus};
use super::editor::Editor;
use super::question::{Question, Task, Tuning};
use super::reply::Reply;
use super::running::Running;
use crate::report::html::{Reel, ReelOptions};
use crate::report::outcome::figure_text;
use crate::report::show::{Line, caveats};
use crate::{Change, Control, CsvTarget, Error, Layout, Outcome, Scenario, Separator};

const REEL_BYTES: usize = 1_500_000;

type Result<T = ()> = std::result::Result<T, Error>;

/// The board that a question is about, and where its answer goes.
struct Context<'a> {
    editor: &'a Editor,
    tuning: &'a Tuning,
    /// Under the tuning.
    scenario: &'a Scenario,
    layout: &'a Layout,
    reply: &'a Reply,
}

/// The last line is an `error`, or says whether the work was `stopped` before its end.
pub(super) fn answer(editor: &Editor, running: &Running, question: Question, reply: &Reply) {
    match work(editor, running, question, reply) {
        Ok(()) => reply.send(json!({ "stopped": reply.stop.is_requested() })),
        Err(error) => reply.send(json!({ "error": error.to_string() })),
    }
}

fn work(editor: &Editor, running: &Running, question: Question, reply: &Reply) -> Result {
    let (scenario, layout) = (&question.tuning.apply(&editor.scenario)?, &question.layout);
    scenario.check_playable(layout).map_err(Error::new)?;
    let context = Context { editor, tuning: &question.tuning, scenario, layout, reply };
    match question.task {
        Task::Change { from, to } => {
            reply.send(json!({ "layout": scenario.change(layout, Change { from, to })? }));
        }
        Task::Read { text } => reply.send(json!({ "layout": scenario.parse_layout(&text)? })),
        Task::Score { before } => context.score(before)?,
        Task::Heat { from } => context.heat(from)?,
        Task::Best => context.best_change()?,
        Task::Replay => context.replay()?,
        Task::Search { seconds, seed } => {
            let stash = running.expect_result(question.tab);
            let result = context.search(seconds, seed)?;
            let _ = stash.send(result.clone());
            reply.send(result);
        }
        Task::Stop => running.take_result(question.tab).into_iter().for_each(|it| reply.send(it)),
        Task::Check => {}
        Task::Scenario => context.describe(),
        Task::Paint { marks, size } => context.paint(marks, size)?,
        Task::Rank { layouts } | Task::Found { layouts } => context.rank(layouts)?,
    }
    Ok(())
}

impl Context<'_> {
    fn control<'a>(&self) -> Control<'a> {
        let Editor { threads, engine, .. } = *self.editor;
        Control::new().threads(threads).engine(engine).stop(self.reply.stop.clone())
    }

    /// `None` if the work is stopped first.
    fn outcome(&self) -> Result<Option<Outcome>> {
        Ok(self.scenario.score_with(slice::from_ref(self.layout), self.control())?[0])
    }

    /// The figures at once, and later what becomes of a layout that held.
    fn score(&self, before: Option<Outcome>) -> Result {
        let Self { scenario, layout, reply, .. } = *self;
        let Some(outcome) = self.outcome()? else { return Ok(()) };
        let figures = scenario.figures().map(|it| Line::new(it.name, figure_text(it, outcome)));
        let mut notes = caveats(scenario, layout, outcome);
        notes.extend(surplus(scenario, layout).map(|text| Line::new("Illegal", text)));
        reply.send(json!({
            "result": ShownOutcome::new(scenario, outcome),
            "outcome": outcome,
            "isPossible": is_possible(scenario, layout),
            "margin": before.and_then(|before| scenario.goal().margin(outcome, before)),
            "goal": scenario.goal().in_words(),
            "label": scenario.leading_figure().label,
            "figures": figures.collect::<Vec<_>>(),
            "notes": notes,
            "command": self.command(),
        }));
        if scenario.patience().is_none()
            && let Some(life) = scenario.play_on(&[(layout, outcome)], self.control())?[0]
        {
            reply.send(json!({ "beyond": life.describe() }));
        }
        Ok(())
    }

    fn replay(&self) -> Result {
        let Some(outcome) = self.outcome()? else { return Ok(()) };
        let options = ReelOptions { bytes: REEL_BYTES, wanted: &[], stop: &self.reply.stop };
        let reel = Reel::record(self.scenario, self.layout, outcome, &options);
        if !self.reply.stop.is_requested() {
            self.reply.send(reel);
        }
        Ok(())
    }

    /// Layouts, ranked and written as `score` would. Those of another map are sent back as `unfit`.
    fn rank(&self, layouts: Vec<Layout>) -> Result {
        let (layouts, unfit): (Vec<_>, Vec<_>) =
            layouts.into_iter().partition(|layout| self.scenario.check_playable(layout).is_ok());
        let count = layouts.len();
        let ranking = self.scenario.score_list(layouts.into(), None, self.control())?;
        if ranking.rows.len() == count {
            let mut csv = Vec::new();
            let written = ranking.write_csv(Separator::Comma, CsvTarget::Spreadsheet, &mut csv);
            written.expect("memory takes any write");
            let rows = shown_rows(self.scenario, &ranking.rows);
            self.reply.send(
                json!({ "rows": rows, "csv": String::from_utf8_lossy(&csv), "unfit": unfit }),
            );
        }
        Ok(())
    }
}
