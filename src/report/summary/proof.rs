//! Whether the winner is proved, and what a proof would take.

use std::path::{Path, PathBuf};

use super::Summary;
use crate::command_line::CommandLine;
use crate::report::repeat;
use crate::run::{ProofCost, ProofScope, Ranking, Record};
use crate::search::Strategy;
use crate::wording::{counted, rough_time, rounded};

/// A proof that takes longer is better spread over several machines.
const WORTH_SHARDS_SECONDS: f64 = 2.0 * 86_400.0;
/// A proof that takes longer would be a pity to lose.
const WORTH_SAVING_SECONDS: f64 = 600.0;

impl Summary {
    pub(super) fn tell_proved(&mut self, ranking: &Ranking, scope: ProofScope) {
        let claim = match ranking.nearest_miss() {
            Some(_) => "meets the requirements",
            None if ranking.scenario().goal().front.is_empty() => "is better",
            None => "beats a row of the front",
        };
        self.say(format!("Proved: no legal layout {claim}, {scope}."));
    }

    /// For the layouts of an enumeration whose fate patience left open.
    pub(super) fn tell_unknown(&mut self, unknown: u64) {
        let layouts = counted(unknown, "layout");
        self.say(format!(
            "Not proved: the fate of {layouts} is unknown; a larger --patience may settle it."
        ));
    }

    pub(super) fn offer_proof(
        &mut self,
        record: &Record,
        cost: &ProofCost,
        checkpoint: Option<&Path>,
        outs: &[PathBuf],
    ) {
        let resumable = checkpoint.filter(|_| record.strategy() == Strategy::Exhaustive);
        let (ways, seconds) = match *cost {
            ProofCost::Feasible { ways, seconds } => (ways, seconds),
            ProofCost::TooMany { ways } => {
                let ways = rounded(ways);
                return self
                    .say(format!("Not proved: {ways} ways to pick the points are too many."));
            }
        };
        let time =
            seconds.map_or("a while".into(), |seconds| format!("about {}", rough_time(seconds)));
        let resuming = |path| CommandLine::default().flag("--checkpoint", path).with(["--resume"]);
        if let Some(path) = resumable {
            // The files hold a partial ranking until they are written again.
            let outs = outs.iter().map(|file| file.display());
            let flags = outs.fold(resuming(path.display()), |flags, out| flags.flag("--out", out));
            return self
                .say(format!("Not proved yet. The rest takes {time}:\n  antmill search {flags}"));
        }
        let exceeds = |limit| seconds.is_some_and(|seconds| seconds > limit);
        let shards = if exceeds(WORTH_SHARDS_SECONDS) { ", or less with --shard" } else { "" };
        // A budget in the scenario file would cut the proof short.
        let file = record.scenario.defaults();
        let evals = (file.evals.is_some() || file.time.is_some()).then_some(ways.ceil() as u64);
        let mut command = repeat::search(record)
            .flag("--strategy", Strategy::Exhaustive)
            .option("--evals", evals);
        if exceeds(WORTH_SAVING_SECONDS) {
            let is_taken = checkpoint.is_some_and(|path| path.ends_with("proof.ckpt"));
            let name = if is_taken { "exhaustive.ckpt" } else { "proof.ckpt" };
            command = command.then(resuming(Path::new(name).display()));
        }
        self.say(format!("Not proved. A proof takes {time}{shards}:\n  {command}"));
    }

    /// For an exhaustive search that has not come to its end.
    pub(super) fn tell_share_covered(&mut self, record: &Record) {
        let Some(share) = record.share_covered() else { return };
        let percent = (share * 100.0).min(99.0);
        self.say(format!(
            "Not proved: about {percent:.0}% of the legal layouts are accounted for."
        ));
    }
}
