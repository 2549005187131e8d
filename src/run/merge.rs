//! Joins the checkpoints of a run's shards.

use std::collections::BTreeMap;
use std::path::Path;

use super::checkpoint::{self, Differences, Part, Record};
use super::ranking::Ranking;
use super::source::{Shards, Source};
use crate::scenario::message::text;
use crate::scenario::{Error, Message, Result, Setting};
use crate::search::{Shard, Standing, Strategy};

/// Joins the checkpoints of one run's shards, in any order, or reads a single checkpoint. They
/// may still be being written.
///
/// The ranking is proved only if every shard of an exhaustive search is there and finished.
///
/// ```
/// use antmill::{Scenario, Strategy};
///
/// let scenario = Scenario::ants(3, 5).towers(2).damage(1).range(2).build()?;
/// let folder = tempfile::tempdir()?;
/// let files = ["1.ckpt", "2.ckpt"].map(|name| folder.path().join(name));
/// for (index, file) in (1..).zip(&files) {
///     scenario.search().strategy(Strategy::Exhaustive).shard(index, 2).checkpoint(file).run()?;
/// }
/// let merged = antmill::merge(&files)?;
/// assert!(merged.proved);
/// assert_eq!(merged.rows, merged.scenario().search().run()?.rows);
/// assert_eq!(antmill::merge(&files[..1])?.warnings, ["shard 2/2 is missing"]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// It fails if there is no file, or one cannot be read, is damaged or is of another run.
pub fn merge(checkpoints: &[impl AsRef<Path>]) -> Result<Ranking> {
    let shards = read_shards(&checkpoints.iter().map(AsRef::as_ref).collect::<Vec<_>>())?;
    let first = shards.first().ok_or_else(|| Error::new("there is no checkpoint to merge"))?;
    let count = first.recipe.shard.count;
    let is_here = |index| shards.binary_search_by_key(&index, |it| it.recipe.shard.index).is_ok();
    let missing = (1..=count).filter(|&index| !is_here(index)).map(|index| Shard { index, count });
    let missing: Vec<_> = missing.collect();
    let unfinished = shards.iter().filter(|shard| !shard.is_finished());
    let unfinished = unfinished.map(|shard| shard.recipe.shard).collect();
    let (record, has_one_method) = join(shards, missing.is_empty());
    let shards = Shards { count, missing, unfinished, has_one_method };
    let (rows, work, warnings) = (record.rows(), record.work(), shards.gaps());
    Ok(Ranking::new(Source::Merged(record, shards), rows, work, warnings))
}

/// The furthest checkpoint of each shard, by ascending shard.
fn read_shards(paths: &[&Path]) -> Result<Vec<Record>> {
    let mut shards: BTreeMap<Shard, (&Path, Record)> = BTreeMap::new();
    let reach = |record: &Record| {
        let finished = record.finished_parts();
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

/// The record that one machine would have made of all the shards' work, and whether the shards of
/// an exhaustive search had one order.
fn join(mut shards: Vec<Record>, has_every_shard: bool) -> (Record, bool) {
    let first = &shards[0];
    let mut has_one_method = true;
    let mut join_part = |(at, part): (usize, &Part)| {
        let parts = || shards.iter().filter_map(move |shard| shard.parts.get(at));
        let standings: Vec<_> = parts().map(|part| &part.standing).collect();
        let mut standing = Standing::merge(&standings, &first.recipe, first.scenario.goal());
        // Shards of different orders may overlap and leave gaps.
        let has_one_order = parts().all(|other| other.method == part.method);
        has_one_method &= has_one_order || first.recipe.strategy != Strategy::Exhaustive;
        standing.complete &= has_every_shard && has_one_order;
        Part { standing, method: part.method.clone(), position: None, ..*part }
    };
    let parts = first.parts.iter().enumerate().map(&mut join_part).collect();
    let elapsed = shards.iter().map(|shard| shard.elapsed).sum();
    let mut joined = Record { parts, elapsed, ..shards.swap_remove(0) };
    joined.recipe.shard = Shard::WHOLE;
    (joined, has_one_method)
}
