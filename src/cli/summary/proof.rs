//! Whether the winner is proved, and what a proof would take.

use std::ops::ControlFlow;
use std::path::Path;
use std::time::Instant;

use super::phrases::{rough_time, rounded};
use super::{Session, Summary};
use crate::cli::checkpoint::Record;
use crate::cli::signals;
use crate::cli::words::Words;
use crate::report::Findings;
use crate::report::text::grouped;
use crate::scenario::MAX_WAYS;
use crate::search::{Space, Strategy, score_all};

const SAMPLE: usize = 20_000;
/// A proof that takes longer is better spread over several machines.
const WORTH_SHARDS_SECONDS: f64 = 2.0 * 86_400.0;
/// A proof that takes longer would be a pity to lose.
const WORTH_SAVING_SECONDS: f64 = 600.0;

impl Summary {
    pub(super) fn tell_proved(&mut self, findings: &Findings) {
        let horizon = grouped(findings.scenario.horizon().into());
        self.say(format!("Proved: no legal layout is better, for a horizon of {horizon} s alone."));
    }

    pub(super) fn offer_proof(&mut self, session: &Session, space: &Space) {
        let (record, ways) = (session.record, space.ways());
        if ways > MAX_WAYS {
            let ways = rounded(ways);
            return self.say(format!("Not proved: {ways} ways to pick the points are too many."));
        }
        let resumable = session.checkpoint.filter(|_| record.strategy() == Strategy::Exhaustive);
        let done = resumable.map_or(0, |_| record.evaluated());
        let layouts = (ways * space.legal_share() - done as f64).max(1.0);
        let seconds = seconds_per_layout(session, space).map(|each| each * layouts);
        let time =
            seconds.map_or("a while".into(), |seconds| format!("about {}", rough_time(seconds)));
        let resuming = |path| Words::default().flag("--checkpoint", path).with(["--resume"]);
        if let Some(path) = resumable {
            // The files hold a partial ranking until they are written again.
            let outs = session.out_files.iter().map(|file| file.display());
            let flags = outs.fold(resuming(path.display()), |flags, out| flags.flag("--out", out));
            return self
                .say(format!("Not proved yet. The rest takes {time}:\n  antmill search {flags}"));
        }
        let exceeds = |limit| seconds.is_some_and(|seconds| seconds > limit);
        let shards = if exceeds(WORTH_SHARDS_SECONDS) { ", or less with --shard" } else { "" };
        // A budget in the scenario file would cut the proof short.
        let file = record.scenario.defaults();
        let evals = (file.evals.is_some() || file.time.is_some()).then_some(ways.ceil() as u64);
        let mut command =
            record.command().flag("--strategy", Strategy::Exhaustive).option("--evals", evals);
        if exceeds(WORTH_SAVING_SECONDS) {
            let is_taken = session.checkpoint.is_some_and(|path| path.ends_with("proof.ckpt"));
            let name = if is_taken { "exhaustive.ckpt" } else { "proof.ckpt" };
            command = command.then(resuming(Path::new(name).display()));
        }
        self.say(format!("Not proved. A proof takes {time}{shards}:\n  {command}"));
    }

    /// For an exhaustive search that has not come to its end.
    pub(super) fn tell_share_covered(&mut self, record: &Record) {
        let Ok(space) = record.scenario.space() else { return };
        let share = record.evaluated() as f64 / (space.ways() * space.legal_share());
        let percent = (share * 100.0).min(99.0);
        self.say(format!(
            "Not proved: about {percent:.0}% of the legal layouts are accounted for."
        ));
    }
}

/// A heuristic dwells on long games, so its own pace is checked against a moment of random ones.
fn seconds_per_layout(session: &Session, space: &Space) -> Option<f64> {
    let record = session.record;
    let pace = |seconds: f64, layouts: u64| (layouts > 0).then(|| seconds / layouts as f64);
    let own = pace(record.elapsed.as_secs_f64(), record.evaluated());
    let has_fair_pace = record.strategy() == Strategy::Exhaustive && record.elapsed.as_secs() > 0;
    if has_fair_pace || signals::stop_is_asked() {
        return own;
    }
    let (sample, began) = (space.sample(SAMPLE), Instant::now());
    let mut done = sample.len() as u64;
    let mut stop_at_first_look = |so_far| {
        done = so_far;
        ControlFlow::Break(())
    };
    score_all(session.problem, &sample, &session.effort, &mut stop_at_first_look).ok()?;
    own.into_iter().chain(pace(began.elapsed().as_secs_f64(), done)).reduce(f64::min)
}
