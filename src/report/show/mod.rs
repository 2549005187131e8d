//! What `show` tells about one layout.

mod json;
mod narration;
mod terminal;

use std::io::{self, Write};
use std::ops::RangeInclusive;
use std::slice;

pub(crate) use narration::{Line, caveats, narrate_ants, narrate_drops, setting};
pub(super) use terminal::paragraph;

use super::csv::{Csv, Separator};
use super::rows::{Column, Rows};
use crate::ants::{Fate, Rules};
use crate::layout::Layout;
use crate::replay::{Stage, Story, witness};
use crate::scenario::judge::{write_ants, write_drops};
use crate::scenario::message::text;
use crate::scenario::{Error, Message, Result, Scenario, Setting};
use crate::search::{Outcome, Row};
use crate::stop::Stop;
use crate::wording::grouped;

/// A few megabytes of report.
const MOST_RECORDED: u64 = 25_000;

/// One layout's game, ready to be drawn and told, from [`Scenario::show`].
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Showing {
    /// The user's name for the layout, for the headings.
    pub name: Option<String>,
    pub(super) scenario: Scenario,
    pub(super) layout: Layout,
    pub(super) outcome: Outcome,
    pub(super) at: Option<u64>,
    pub(super) recorded: Option<RangeInclusive<u64>>,
}

impl Scenario {
    /// Plays one layout, to draw it and tell how its game goes.
    ///
    /// ```
    /// let scenario = antmill::Scenario::ants(3, 5).damage(1).range(2).build()?;
    /// let mut text = Vec::new();
    /// scenario.show(&"[[2,2]]".parse()?)?.write_table(&mut text)?;
    /// assert!(String::from_utf8(text)?.contains("second 492"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn show(&self, layout: &Layout) -> Result<Showing> {
        let (scenario, layout, outcome) = (self.clone(), layout.clone(), self.score(layout)?);
        Ok(Showing { name: None, scenario, layout, outcome, at: None, recorded: None })
    }
}

impl Showing {
    /// Has the game drawn as it stands after this second. If it ends sooner, its last second is
    /// drawn, and the message says so.
    pub fn draw_second(&mut self, second: u64) -> Option<Message> {
        let (end, advice) = self.end();
        self.at = Some(second.min(end));
        let warning = format!("the game ends in second {end}, so that one is shown");
        (second > end).then(|| text(warning) + advice)
    }

    /// Has the report's replay hold these seconds, or as many of them as the game has.
    ///
    /// It fails if the game ends before them, or they are too many.
    pub fn record(&mut self, seconds: RangeInclusive<u64>) -> Result {
        let (end, advice) = self.end();
        let (first, last) = (*seconds.start(), end.min(*seconds.end()));
        if first > end {
            return Err(Error::new(text(format!("the game ends in second {end}")) + advice));
        }
        if matches!(self.stage(), Stage::Ants(_)) && last.saturating_sub(first) > MOST_RECORDED {
            let (most, last) = (grouped(MOST_RECORDED), first + MOST_RECORDED);
            let cause = format!("a replay holds at most {most} seconds, such as {first}..{last}");
            return Err(Error::new(cause));
        }
        self.recorded = (first <= last).then_some(first..=last);
        Ok(())
    }

    /// The judge input that plays this game.
    ///
    /// It fails if the map has rocks, and for drops unless the layout is one start.
    pub fn judge_input(&self) -> Result<String> {
        match (self.stage(), self.layout.points()) {
            _ if !self.scenario.rocks().is_empty() => {
                Err(Error::new("a judge input cannot hold rocks, and this map has some"))
            }
            (Stage::Ants(rules), towers) => Ok(write_ants(rules, towers)),
            (Stage::Drops(board), &[start]) => Ok(write_drops(board, start)),
            (Stage::Drops(_), starts) => Err(Error::new(format!(
                "a judge input has one start, and this layout has {}",
                starts.len()
            ))),
        }
    }

    /// Writes the drawing and the story for people, with ANSI styles.
    pub fn write_table(&self, mut out: impl Write) -> io::Result<()> {
        out.write_all(terminal::text(self).as_bytes())
    }

    /// Writes a ranking of this one layout.
    pub fn write_csv(&self, separator: Separator, mut out: impl Write) -> io::Result<()> {
        let row = &Row { layout: self.layout.clone(), outcome: self.outcome };
        let rows = Rows::numbered(&self.scenario, Column::Rank, 1, slice::from_ref(row));
        Csv::plain(separator).write(&rows, &mut out)
    }

    /// Writes the facts of the game.
    pub fn write_json(&self, mut out: impl Write) -> io::Result<()> {
        json::write(self, &mut out)
    }

    pub(super) fn stage(&self) -> Stage<'_> {
        Stage::of(&self.scenario, Some(self.outcome))
    }

    /// To the horizon, or as far beyond as the goal looks.
    fn story(&self, rules: Rules) -> Story {
        witness(rules, &self.layout, self.outcome.whole_game(), &Stop::new())
    }

    /// The game's last second, and how to play on if the game could.
    fn end(&self) -> (u64, Message) {
        let Outcome::Ants(game) = self.outcome else {
            return (self.scenario.horizon().into(), Message::default());
        };
        let whole = self.outcome.whole_game();
        let advice = match whole.map(|life| life.fate) {
            None | Some(Fate::Falls) if game.held && game.life.is_none() => {
                text("; ") + Setting::Objective + " lifetime plays on past the horizon"
            }
            Some(Fate::Unknown) => text("; a larger ") + Setting::Patience + " plays on",
            None | Some(Fate::Falls | Fate::Forever | Fate::Outlasts) => Message::default(),
        };
        (whole.map_or(game.survival.into(), |life| life.lifetime), advice)
    }
}
