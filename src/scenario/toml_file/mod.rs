//! Scenario files.

mod keys;
mod source;
mod value;

use toml::de::DeTable;

use self::source::Source;
use self::value::Value;
use super::checked::Scenario;
use super::draft::Draft;
use super::error::{Place, Result};
use super::field::GameName;
use super::text::{FileKind, Text};
use crate::parse::is_space;
use crate::scenario::message::{self, Message};
use crate::scenario::setting::Setting;

impl Scenario {
    /// Reads and checks the text of a scenario file.
    ///
    /// ```
    /// let error = antmill::Scenario::from_toml("game = 'ants'\ndamge = 10").unwrap_err();
    /// assert_eq!(error.to_string(), "line 2: unknown key `damge`: did you mean `damage`?");
    /// ```
    ///
    /// It fails if the text is not TOML, a key is unknown or missing, or a value is past its limit.
    pub fn from_toml(text: &str) -> Result<Self> {
        let (game, draft) = read(&Text::new("", text), None)?;
        draft.check(game)
    }
}

/// Whether the text is meant as TOML. What `show` prints may have a `=` too, late in a sentence.
pub(super) fn has_keys(text: &Text) -> bool {
    let mut keys = text.content().lines().filter_map(|line| Some(line.split_once('=')?.0));
    keys.any(|key| key.split_whitespace().count() <= 2 && key.contains(char::is_alphabetic))
}

/// `flag` is the game that `--game` names.
pub(super) fn read(text: &Text, flag: Option<GameName>) -> Result<(GameName, Draft)> {
    // The parser needs a hundred times the size of its input, however that was read.
    if text.content().len() as u64 > FileKind::Scenario.most_bytes() {
        return Err(text.error(FileKind::Scenario.too_large()));
    }
    text.refuse_if_empty()?;
    parse(text, flag).map_err(|error| other_kind(text).map_or(error, |cause| text.error(cause)))
}

/// What to say about another of antmill's files, given where a scenario belongs.
pub(super) fn other_kind(text: &Text) -> Option<Message> {
    let first_line = text.content().trim_start_matches(is_space).lines().next()?.to_lowercase();
    let has_column =
        |name| first_line.split([',', ';', '\t']).any(|cell| cell.trim_matches([' ', '"']) == name);
    // `show` has this title over a grid.
    let is_title = text.content().trim_start().starts_with("Layout\n  ");
    if first_line.starts_with('{') {
        let advice = message::text("\nTo continue a checkpoint, use ")
            + Setting::Checkpoint
            + " FILE "
            + Setting::Resume
            + ".";
        let cause = "this looks like JSON, and a scenario is TOML or a judge input";
        Some(message::text(cause) + Message::for_commands(advice))
    } else if is_like_a_judge_input(text) {
        let advice =
            message::text(": add ") + Setting::Game + " ants or " + Setting::Game + " drops";
        let cause = "this looks like a judge input, not a TOML scenario";
        Some(message::text(cause) + Message::for_commands(advice))
    } else if !first_line.starts_with('#') && (has_column("y") || has_column("layout")) && !is_title
    {
        Some("this looks like a list of layouts, and the scenario comes first".into())
    } else {
        None
    }
}

/// Only numbers, with a first line as a judge's and a second that no grid of digits would have.
fn is_like_a_judge_input(text: &Text) -> bool {
    let counts = text.content().lines().map(|line| line.split_whitespace().count());
    let mut counts = counts.filter(|&count| count > 0);
    let is_shaped = match (counts.next(), counts.next()) {
        (Some(first @ (2 | 4)), Some(second)) => second != first,
        (Some(only), None) => only > 1,
        _ => false,
    };
    is_shaped && text.content().chars().all(|it| it.is_ascii_digit() || it == '-' || is_space(it))
}

fn parse(text: &Text, flag: Option<GameName>) -> Result<(GameName, Draft)> {
    let source = Source::new(text);
    let table = DeTable::parse(source.toml()).map_err(|error| source.syntax_error(&error))?;
    keys::read_all(&Value::of_file(table.get_ref(), &source), text.place(), flag)
}

/// The same keys and checks, for a scenario in any format of serde.
pub(super) fn from_serde(table: &toml::Table) -> Result<(GameName, Draft)> {
    keys::read_all(&Value::of_serde(table), Place::Nowhere, None)
}

/// These keys replace the draft's own.
pub(super) fn overlay(game: GameName, table: &toml::Table, draft: &mut Draft) -> Result {
    keys::read_into(game, &Value::of_serde(table), draft)
}
