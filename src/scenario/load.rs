//! A command's scenario, from a TOML file, a judge input or flags alone.

use super::checked::Scenario;
use super::draft::Draft;
use super::error::{Error, Place, Result};
use super::field::GameName;
use super::judge::{self, AntsCase, DropsCase};
use super::message;
use super::overrides::Overrides;
use super::setting::Setting;
use super::text::{FileKind, Text};
use super::toml_file;
use super::wording::{counted, grouped};
use crate::layout::Layout;

pub(crate) struct Loaded {
    pub scenario: Scenario,
    /// A judge input's. It is playable, but may be empty, block the path or hold a point twice.
    pub own_layout: Option<Layout>,
}

pub(crate) fn load(
    path: Option<&std::path::Path>,
    game: Option<GameName>,
    case: Option<u64>,
    overrides: &Overrides,
) -> Result<Loaded> {
    let kind = if game.is_some() { FileKind::JudgeInput } else { FileKind::Scenario };
    let text = path.map(|path| Text::read(path, kind)).transpose()?;
    from_text(text.as_ref(), game, case, overrides)
}

pub(super) fn from_text(
    text: Option<&Text>,
    game: Option<GameName>,
    case: Option<u64>,
    overrides: &Overrides,
) -> Result<Loaded> {
    let (game, mut draft, own_layout) = match (text, game) {
        (Some(text), Some(game)) if !toml_file::has_keys(text) => {
            let (draft, layout) = from_judge_input(text, game, case)?;
            (game, draft, Some(layout))
        }
        _ if case.is_some() => {
            let cause = message::text("this picks a case of a judge input, which is read with ")
                + Setting::Game;
            return Err(Error::at(&Place::Setting(Setting::Case), cause));
        }
        (Some(text), _) => {
            let (game, draft) = toml_file::read(text, game)?;
            (game, draft, None)
        }
        (None, _) if overrides.map.is_some() => {
            let draft = Draft { file: Place::Setting(Setting::Map), ..Draft::default() };
            (game.unwrap_or(GameName::Ants), draft, None)
        }
        (None, _) => {
            return Err(Error::new(
                message::text(
                    "no scenario: name a file, or describe an ant map with flags, as in ",
                ) + Setting::Map
                    + " 5x5 "
                    + Setting::Towers
                    + " 6 "
                    + Setting::Damage
                    + " 10 "
                    + Setting::Range
                    + " 3",
            ));
        }
    };
    overrides.apply(game, &mut draft)?;
    let scenario = draft.check(game)?;
    // `--map` can shrink the map under a judge input's towers.
    let own_layout = own_layout.filter(|layout| scenario.check_playable(layout).is_ok());
    Ok(Loaded { scenario, own_layout })
}

fn from_judge_input(text: &Text, game: GameName, case: Option<u64>) -> Result<(Draft, Layout)> {
    let mut draft = Draft { file: text.place(), ..Draft::default() };
    match game {
        GameName::Ants => {
            let AntsCase { rules, towers } = pick(text, [judge::read_ants(text)], case)?;
            (draft.rows, draft.columns) = (Some(rules.map.n), Some(rules.map.m));
            (draft.damage, draft.range) = (Some(rules.damage), Some(rules.range));
            draft.horizon = Some(rules.horizon);
            draft.count = Some((towers.len(), text.place()));
            Ok((draft, towers))
        }
        GameName::Drops => {
            let DropsCase { board, start } = pick(text, judge::read_drops(text), case)?;
            (draft.rows, draft.columns) = (Some(board.rows()), Some(board.columns()));
            draft.horizon = Some(board.horizon());
            let waterdrops = board.waterdrops().iter().map(|waterdrop| {
                let numbers = [waterdrop.point.row, waterdrop.point.column, waterdrop.size.into()];
                (numbers.map(i128::from), text.place())
            });
            draft.waterdrops = Some(waterdrops.collect());
            Ok((draft, Layout::from(vec![start])))
        }
    }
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
        Error::at(
            &Place::Setting(Setting::Case),
            format!("{} has {cases}, counted from 1", text.name()),
        )
    })
}
