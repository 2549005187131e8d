//! A scenario's file: TOML, a drawn grid or a judge input.

use std::path::Path;

use super::counts::Counts;
use super::draft::Draft;
use super::error::{Error, Result};
use super::field::{AntsField, Field, GameName};
use super::judge::{self, AntsCase, DropsCase, Strictness};
use super::overrides::Overrides;
use super::setting::Setting;
use super::text::{FileKind, Text};
use super::{grid, message, toml_file};
use crate::layout::Layout;
use crate::wording::{counted, grouped};

/// If the settings name a game, the file may be a judge input.
pub(super) fn read(path: &Path, settings: &Overrides) -> Result<(GameName, Draft)> {
    let kind = if settings.game.is_some() { FileKind::JudgeInput } else { FileKind::Scenario };
    parse(&Text::read(path, kind)?, settings)
}

/// Digits may be a board or a judge input, and are a board only if they fail as the other.
pub(super) fn parse(text: &Text, settings: &Overrides) -> Result<(GameName, Draft)> {
    let read = match (settings.game, settings.case) {
        (Some(game), case) if !toml_file::has_keys(text) => {
            from_judge_input(text, game, case).map(|draft| (game, draft))
        }
        (_, Some(_)) => Err(stray_case()),
        (game, None) => toml_file::read(text, game),
    };
    read.or_else(|error| from_grid(text, settings).unwrap_or(Err(error)))
}

/// `None` if the text is meant as something else.
fn from_grid(text: &Text, settings: &Overrides) -> Option<Result<(GameName, Draft)>> {
    let is_other = settings.case.is_some()
        || text.content().len() as u64 > FileKind::Scenario.most_bytes()
        || toml_file::has_keys(text)
        || toml_file::other_kind(text).is_some();
    if is_other {
        return None;
    }
    let likely = match settings.damage.or(settings.range) {
        Some(_) => Some(GameName::Ants),
        None => settings.starts.map(|_| GameName::Drops),
    };
    let mut draft = Draft { file: text.place(), has_no_keys: true, ..Draft::default() };
    let game = grid::read_map(text.content(), [settings.game, likely], &text.place(), &mut draft)?;
    Some(game.map(|game| (game, draft)).map_err(|fault| text.error_at(fault.offset, fault.cause)))
}

pub(super) fn stray_case() -> Error {
    let cause = message::text("this picks a case of a judge input, which is read with ");
    Error::at_setting(Setting::Case, cause + Setting::Game)
}

fn from_judge_input(text: &Text, game: GameName, case: Option<u64>) -> Result<Draft> {
    let (field, layout) = match game {
        GameName::Ants => {
            let AntsCase { rules, towers } =
                pick(text, [judge::read_ants(text, Strictness::Lenient)], case)?;
            (
                Field::Ants(AntsField {
                    rules,
                    robust: None,
                    allow_blocking: false,
                    patience: None,
                }),
                towers,
            )
        }
        GameName::Drops => {
            let DropsCase { board, start } =
                pick(text, judge::read_drops(text, Strictness::Lenient), case)?;
            (Field::Drops(board), Layout::from(vec![start]))
        }
    };
    let count = Some((Counts::from(layout.len() as u64), text.place()));
    Ok(Draft { count, own_layout: Some(layout), ..Draft::of_field(&field, text.place()) })
}

/// Checks every case, and keeps the one that `--case` names or else the only one.
fn pick<T>(
    text: &Text,
    cases: impl IntoIterator<Item = Result<T>>,
    wanted: Option<u64>,
) -> Result<T> {
    let (mut count, mut picked) = (0, None);
    for case in cases {
        let case = case?;
        count += 1;
        if count == wanted.unwrap_or(1) {
            picked = Some(case);
        }
    }
    let cases = counted(count, "case");
    if wanted.is_none() && count > 1 {
        let last = grouped(count);
        return Err(text.error(
            message::text(format!("there are {cases}: pick one with "))
                + Setting::Case
                + format!(", from 1 to {last}"),
        ));
    }
    picked.ok_or_else(|| {
        Error::at_setting(Setting::Case, format!("{} has {cases}, counted from 1", text.name()))
    })
}
