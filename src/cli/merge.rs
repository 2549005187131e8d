//! `antmill merge`: joins the shards of a run into one ranking.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use super::checkpoint::{self, Differences, Part, Record};
use super::error::{Error, Result};
use super::output::OutputArgs;
use super::{signals, stderr, summary, words};
use crate::report::text::{grouped, listed};
use crate::search::{Shard, Standing, Strategy};

const EXAMPLES: &str = "\
Examples:
  antmill merge shards/*.ckpt --out best.csv
  antmill merge running.ckpt --format json";

const MOST_NAMED: usize = 1_000;

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Args {
    /// Checkpoints of one run, in any order; they may still be being written
    #[arg(required = true, value_name = "CHECKPOINT")]
    checkpoints: Vec<PathBuf>,
    #[command(flatten)]
    output: OutputArgs,
}

pub(super) fn run(args: Args) -> Result {
    let paths: Vec<&Path> = args.checkpoints.iter().map(PathBuf::as_path).collect();
    let output = args.output.check(&paths)?;
    let shards = read_shards(&paths)?;
    signals::stop_gently();

    let count = shards[0].run.shard.count;
    let is_here = |index| shards.binary_search_by_key(&index, |it| it.run.shard.index).is_ok();
    let missing = (1..=count).filter(|&index| !is_here(index)).map(|index| Shard { index, count });
    let missing: Vec<_> = missing.collect();
    let unfinished = shards.iter().filter(|shard| !shard.parts.iter().all(Part::is_finished));
    let unfinished: Vec<_> = unfinished.map(|shard| shard.run.shard).collect();
    let present = shards.len();
    let record = join(shards, missing.is_empty());

    let findings = record.findings(words::typed_command());
    let summary = || summary::of_merge(&record, &findings, present, count);
    let delivered = output.deliver(&findings, Ok(()), summary);
    name_shards("missing", &missing);
    name_shards("unfinished", &unfinished);
    delivered
}

/// The furthest checkpoint of each shard, by ascending shard. There is at least one.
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
            if let Some(text) = differences.into_text() {
                let advice = match other.run.seed == record.run.seed {
                    true => "",
                    false => "\nFor independent runs that merge, use one seed and --shard I/N.",
                };
                return Err(Error::Input(format!(
                    "the checkpoints are of different runs:\n{text}{advice}"
                )));
            }
        }
        if shards.get(&record.run.shard).is_none_or(|(_, kept)| reach(kept) < reach(&record)) {
            shards.insert(record.run.shard, (path, record));
        }
    }
    Ok(shards.into_values().map(|(_, record)| record).collect())
}

/// The record that one machine would have made of all the shards' work.
fn join(mut shards: Vec<Record>, has_every_shard: bool) -> Record {
    let first = &shards[0];
    let mut has_one_method = true;
    let mut join_part = |(at, part): (usize, &Part)| {
        let parts = || shards.iter().filter_map(move |shard| shard.parts.get(at));
        let standings: Vec<_> = parts().map(|part| &part.standing).collect();
        let mut standing = Standing::merge(&standings, &first.run, first.scenario.objective());
        // Shards of different orders may overlap and leave gaps.
        let has_one_order = parts().all(|other| other.method == part.method);
        has_one_method &= has_one_order || first.run.strategy != Strategy::Exhaustive;
        standing.complete &= has_every_shard && has_one_order;
        Part { standing, method: part.method.clone(), position: None, ..*part }
    };
    let parts = first.parts.iter().enumerate().map(&mut join_part).collect();
    if !has_one_method {
        stderr::warn("different releases scored these shards in different orders: no proof");
    }
    let elapsed = shards.iter().map(|shard| shard.elapsed).sum();
    let mut joined = Record { parts, elapsed, ..shards.swap_remove(0) };
    joined.run.shard = Shard::WHOLE;
    joined
}

fn name_shards(state: &str, shards: &[Shard]) {
    let named = shards.iter().take(MOST_NAMED).map(Shard::to_string);
    let more = shards.len().checked_sub(MOST_NAMED).filter(|&more| more > 0);
    let names = listed(named.chain(more.map(|more| grouped(more as u64) + " more")), "and");
    match shards {
        [] => {}
        [Shard::WHOLE] => stderr::warn(format!("the run is {state} (shard {names})")),
        [_] => stderr::warn(format!("shard {names} is {state}")),
        _ => stderr::warn(format!("shards {names} are {state}")),
    }
}
