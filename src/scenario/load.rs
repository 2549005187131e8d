//! A scenario's file: TOML, or a judge input.

use std::path::Path;

use super::counts::Counts;
use super::draft::Draft;
use super::error::{Error, Result};
use super::field::{AntsField, Field, GameName};
use super::judge::{self, AntsCase, DropsCase, Strictness};
use super::setting::Setting;
use super::text::{FileKind, Text};
use super::{message, toml_file};
use crate::layout::Layout;
use crate::wording::{counted, grouped};

/// With a `game`, the file may be a judge input.
pub(super) fn read(
    path: &Path,
    game: Option<GameName>,
    case: Option<u64>,
) -> Result<(GameName, Draft)> {
    let kind = if game.is_some() { FileKind::JudgeInput } else { FileKind::Scenario };
    parse(&Text::read(path, kind)?, game, case)
}

pub(super) fn parse(
    text: &Text,
    game: Option<GameName>,
    case: Option<u64>,
) -> Result<(GameName, Draft)> {
    match game {
        Some(game) if !toml_file::has_keys(text) => Ok((game, from_judge_input(text, game, case)?)),
        _ if case.is_some() => Err(stray_case()),
        _ => toml_file::read(text, game),
    }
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
