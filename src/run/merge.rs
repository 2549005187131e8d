//! Joins the checkpoints of a run's shards.

use std::collections::BTreeMap;
use std::path::Path;

use super::checkpoint::{self, Differences, Part, Record};
use super::observer::Observer;
use crate::scenario::message::text;
use crate::scenario::{Error, Message, Result, Setting, grouped, listed};
use crate::search::{Shard, Standing, Strategy};

const MOST_NAMED: usize = 1_000;

pub(crate) struct Merged {
    pub record: Record,
    /// How many shards the run has.
    #[cfg(feature = "cli")]
    pub count: u32,
    pub missing: Vec<Shard>,
    unfinished: Vec<Shard>,
}

impl Merged {
    /// A sentence on the shards that are missing, and one on those that are unfinished.
    pub fn gaps(&self) -> impl Iterator<Item = String> {
        let states = [("missing", &self.missing), ("unfinished", &self.unfinished)];
        states.into_iter().filter_map(|(state, shards)| {
            let named = shards.iter().take(MOST_NAMED).map(Shard::to_string);
            let more = shards.len().checked_sub(MOST_NAMED).filter(|&more| more > 0);
            let names = listed(named.chain(more.map(|more| grouped(more as u64) + " more")), "and");
            match shards[..] {
                [] => None,
                [Shard::WHOLE] => Some(format!("the run is {state} (shard {names})")),
                [_] => Some(format!("shard {names} is {state}")),
                [_, _, ..] => Some(format!("shards {names} are {state}")),
            }
        })
    }
}

/// The checkpoints may be in any order, and may still be being written.
pub(crate) fn merge(paths: &[&Path], observer: &mut dyn Observer) -> Result<Merged> {
    let shards = read_shards(paths)?;
    let first = shards.first().ok_or_else(|| Error::new("there is no checkpoint to merge"))?;
    let count = first.recipe.shard.count;
    let is_here = |index| shards.binary_search_by_key(&index, |it| it.recipe.shard.index).is_ok();
    let missing = (1..=count).filter(|&index| !is_here(index)).map(|index| Shard { index, count });
    let missing: Vec<_> = missing.collect();
    let unfinished = shards.iter().filter(|shard| !shard.parts.iter().all(Part::is_finished));
    let unfinished = unfinished.map(|shard| shard.recipe.shard).collect();
    Ok(Merged {
        record: join(shards, missing.is_empty(), observer),
        #[cfg(feature = "cli")]
        count,
        missing,
        unfinished,
    })
}

/// The furthest checkpoint of each shard, by ascending shard.
fn read_shards(paths: &[&Path]) -> Result<Vec<Record>> {
    let mut shards: BTreeMap<Shard, (&Path, Record)> = BTreeMap::new();
    let reach = |record: &Record| {
        let finished = record.parts.iter().filter(|part| part.is_finished()).count();
        let complete = record.parts.iter().filter(|part| part.standing.complete).count();
        (complete, record.evaluated(), finished, record.elapsed)
    };
    for &path in paths {
        let mut record = checkpoint::read(path)?;
        record.parts.iter_mut().for_each(|part| part.position = None);
        if let Some((other_path, other)) = shards.values().next() {
            let [first, second] = [other_path, path].map(|path| format!("in {}", path.display()));
            let mut differences = Differences::new(first, second);
            differences.shards(other, &record);
            if let Some(lines) = differences.into_message() {
                let advice = match other.recipe.seed == record.recipe.seed {
                    true => Message::default(),
                    false => {
                        text("\nFor independent runs that merge, use one seed and ")
                            + Setting::Shard
                            + " I/N."
                    }
                };
                return Err(Error::new(
                    text("the checkpoints are of different runs:\n") + lines + advice,
                ));
            }
        }
        if shards.get(&record.recipe.shard).is_none_or(|(_, kept)| reach(kept) < reach(&record)) {
            shards.insert(record.recipe.shard, (path, record));
        }
    }
    Ok(shards.into_values().map(|(_, record)| record).collect())
}

/// The record that one machine would have made of all the shards' work.
fn join(mut shards: Vec<Record>, has_every_shard: bool, observer: &mut dyn Observer) -> Record {
    let first = &shards[0];
    let mut has_one_method = true;
    let mut join_part = |(at, part): (usize, &Part)| {
        let parts = || shards.iter().filter_map(move |shard| shard.parts.get(at));
        let standings: Vec<_> = parts().map(|part| &part.standing).collect();
        let mut standing = Standing::merge(&standings, &first.recipe, first.scenario.objective());
        // Shards of different orders may overlap and leave gaps.
        let has_one_order = parts().all(|other| other.method == part.method);
        has_one_method &= has_one_order || first.recipe.strategy != Strategy::Exhaustive;
        standing.complete &= has_every_shard && has_one_order;
        Part { standing, method: part.method.clone(), position: None, ..*part }
    };
    let parts = first.parts.iter().enumerate().map(&mut join_part).collect();
    if !has_one_method {
        observer
            .warn("different releases scored these shards in different orders: no proof".into());
    }
    let elapsed = shards.iter().map(|shard| shard.elapsed).sum();
    let mut joined = Record { parts, elapsed, ..shards.swap_remove(0) };
    joined.recipe.shard = Shard::WHOLE;
    joined
}
