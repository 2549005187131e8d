//! What each key of a scenario means, and what to say about any other key.

use strum::VariantArray;

use super::value::Value;
use crate::engine::Engine;
use crate::parse::parse_duration;
use crate::scenario::draft::Draft;
use crate::scenario::error::{Error, Place, Result};
use crate::scenario::field::GameName::{self, Ants, Drops};
use crate::scenario::message::{self, Message};
use crate::scenario::options::SearchOptions;
use crate::scenario::setting::Setting;
use crate::scenario::{grid, limits};
use crate::search::{Goal, Requirement, Strategy};
use crate::wording::{excerpt, nearest, suggestion};

const COMMON: &[&str] =
    &["game", "map", "horizon", "objective", "require", "front", "fixed", "forbidden", "search"];
const ANTS: &[&str] =
    &["n", "m", "rocks", "towers", "damage", "range", "patience", "allow_blocking", "robust"];
const DROPS: &[&str] = &["rows", "cols", "drops", "starts"];
const ROBUST: &[&str] = &["damage", "range"];
const SEARCH: &[&str] = SearchOptions::KEYS;
/// A scenario from someone else must not choose which files are read and written.
const FLAGS_ONLY: &[&str] =
    &["from", "out", "format", "checkpoint", "resume", "shard", "log", "quiet"];

/// `flag` is the game that the user has named beside the file.
pub(super) fn read_all(
    values: &[Value],
    file: Place,
    flag: Option<GameName>,
) -> Result<(GameName, Draft)> {
    let game = game(values, &file, flag)?;
    let mut draft = Draft { file, ..Draft::default() };
    read_into(game, values, &mut draft)?;
    Ok((game, draft))
}

pub(super) fn read_into(game: GameName, values: &[Value], draft: &mut Draft) -> Result {
    values.iter().try_for_each(|value| read(game, value, draft))?;
    // It goes last, since it adds to the points of the other keys and must agree with their size.
    if let Some(value) = values.iter().find(|value| value.key == "map") {
        let rows = value.lines()?;
        let read = grid::read_map(&rows, [Some(game), None], &value.place, draft);
        let read = read.ok_or_else(|| value.expected("a drawn grid, between \"\"\" and \"\"\""))?;
        read.map_err(|fault| value.error(fault.cause))?;
    }
    Ok(())
}

fn game(values: &[Value], file: &Place, flag: Option<GameName>) -> Result<GameName> {
    let Some(value) = values.iter().find(|value| value.key == "game") else {
        let misspelt = values.iter().find(|value| nearest(value.key.as_str(), ["game"]).is_some());
        let misspelt =
            misspelt.filter(|value| ![ANTS, COMMON].concat().contains(&value.key.as_str()));
        return match misspelt {
            Some(value) => Err(unknown(value, &["game"])),
            None => flag.ok_or_else(|| {
                Error::at(
                    file,
                    "the key `game` is missing: begin with game = \"ants\" or \"drops\"",
                )
            }),
        };
    };
    let game = value.keyword(GameName::VARIANTS)?;
    match flag {
        Some(flag) if flag != game => Err(value.error(
            message::text(format!("the game is {game}, but "))
                + Setting::Game
                + format!(" says {flag}"),
        )),
        _ => Ok(game),
    }
}

fn read(game: GameName, value: &Value, draft: &mut Draft) -> Result<()> {
    match (game, value.key.as_str()) {
        (_, "game" | "map") => {}
        (_, "horizon") => draft.horizon = Some(value.number(game.horizon_limit())?),
        (_, "objective") => draft.goal_mut(game).order = value.names(|text| game.order(text))?,
        (_, "require") => {
            let read = |item: &Value| item.parsed(|text| Requirement::parse(game.table(), text));
            draft.goal_mut(game).requirements =
                value.one_or_more().iter().map(read).collect::<Result<_>>()?;
        }
        (_, "front") => {
            draft.goal_mut(game).front =
                value.names(|text| Goal::parse_front(game.table(), text))?
        }
        (_, "fixed") => draft.fixed = value.points()?,
        (_, "forbidden") => draft.forbidden = value.points()?,
        (_, "search") => draft.defaults = search(game, value)?.or(draft.defaults),
        (Ants, "towers") | (Drops, "starts") => {
            draft.count = Some((value.counts(game.count_limit())?, value.place.clone()));
        }
        (Ants, "n") => draft.rows = Some(value.number(limits::N)?),
        (Ants, "m") => draft.columns = Some(value.number(limits::M)?),
        (Ants, "rocks") => draft.rocks = value.points()?,
        (Ants, "damage") => draft.damage = Some(value.number(limits::DAMAGE)?),
        (Ants, "range") => draft.range = Some(value.number(limits::RANGE)?),
        (Ants, "allow_blocking") => draft.allow_blocking = value.switch()?,
        (Ants, "patience") => draft.patience = Some(value.number(limits::PATIENCE)?),
        (Ants, "robust") => robust(value, draft)?,
        (Drops, "rows") => draft.rows = Some(value.number(limits::ROWS)?),
        (Drops, "cols") => draft.columns = Some(value.number(limits::COLUMNS)?),
        (Drops, "drops") => waterdrops(value, draft)?,
        _ => return Err(stray(game, value, None)),
    }
    Ok(())
}

fn robust(table: &Value, draft: &mut Draft) -> Result<()> {
    for value in table.table()? {
        match value.key.as_str() {
            "damage" => draft.robust_damage = value.numbers(limits::DAMAGE)?,
            "range" => draft.robust_range = value.numbers(limits::RANGE)?,
            _ => return Err(stray(Ants, value, Some((&table.key, ROBUST)))),
        }
    }
    Ok(())
}

fn search(game: GameName, table: &Value) -> Result<SearchOptions> {
    let mut defaults = SearchOptions::default();
    for value in table.table()? {
        match value.key.as_str() {
            "strategy" => defaults.strategy = Some(value.keyword(Strategy::VARIANTS)?),
            "evals" => defaults.evals = Some(value.number(limits::EVALS)?),
            "time" => defaults.time = Some(value.parsed(parse_duration)?),
            "seed" => defaults.seed = Some(value.number(limits::SEED)?),
            "top" => defaults.top = Some(value.number(limits::TOP)?),
            "distinct" => defaults.distinct = Some(value.number(limits::DISTINCT)?),
            "threads" => defaults.threads = Some(value.number(limits::THREADS)?),
            "engine" => defaults.engine = Some(value.keyword(Engine::VARIANTS)?),
            _ => return Err(stray(game, value, Some((&table.key, SEARCH)))),
        }
    }
    Ok(defaults)
}

fn waterdrops(value: &Value, draft: &mut Draft) -> Result<()> {
    const TRIPLES: &str = "a list of [row, column, size], such as [[2, 1, 4], [2, 3, 3]]";
    let items = value.items(TRIPLES)?;
    limits::WATERDROPS.check(items.len() as u64).map_err(value.place.blame())?;
    let triples = items.iter().map(|item| Ok((item.tuple(TRIPLES)?, item.place.clone())));
    draft.waterdrops = Some(triples.collect::<Result<_>>()?);
    Ok(())
}

/// Explains a key that does not belong in `table`, which is a name and its keys, or at the top.
fn stray(game: GameName, value: &Value, table: Option<(&str, &[&str])>) -> Error {
    let (own, other_game, others) = match game {
        Ants => (ANTS, Drops, DROPS),
        Drops => (DROPS, Ants, ANTS),
    };
    let top = [own, COMMON].concat();
    let key = value.key.as_str();
    value.error(match table {
        Some((name, _)) if top.contains(&key) => format!("`{key}` must stand above [{name}]"),
        _ if SEARCH.contains(&key) => format!("`{key}` must stand under [search]"),
        _ if FLAGS_ONLY.contains(&key) => {
            let advice = Message::for_commands(format!(": pass --{key}"));
            return value
                .error(message::text(format!("`{key}` is not set in a scenario")) + advice);
        }
        _ if others.contains(&key) => {
            let keys = own.join(", ");
            format!("`{key}` is a key of {other_game}, and the game is {game}, which has {keys}")
        }
        Some((_, keys)) => return unknown(value, keys),
        None => return unknown(value, &top),
    })
}

fn unknown(value: &Value, keys: &[&str]) -> Error {
    value.error(format!(
        "unknown key `{}`: {}",
        excerpt(value.key.as_str()),
        suggestion(value.key.as_str(), keys)
    ))
}
