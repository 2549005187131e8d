//! A search or a sweep, from its flags to its outputs. A search is a sweep of one count.

mod args;
mod plan;
mod work;

use std::path::Path;
use std::time::Instant;

pub(super) use self::args::JobArgs;
use self::plan::Wish;
use self::work::Job;
use super::checkpoint::{Saver, Spelling};
use super::error::Result;
use super::numbers::Counts;
use super::progress::Meter;
use super::scenario_args::Source;
use super::summary::{self, Session};
use super::words::Words;
use super::{signals, stderr};
use crate::report::text::counted;
use crate::scenario::{LayoutList, Loaded};

/// What a command asks to have searched.
pub(super) struct Request<'a> {
    pub began: Instant,
    pub source: &'a Source,
    /// `None` takes the scenario from the checkpoint.
    pub loaded: Option<Loaded>,
    pub words: Words,
    pub is_sweep: bool,
    pub counts: Option<Counts>,
}

pub(super) fn run(request: Request, args: &JobArgs) -> Result {
    let Request { began, source, loaded, words, is_sweep, counts } = request;
    let (scenario, own_layout) = loaded.map(|given| (given.scenario, given.own_layout)).unzip();
    let inputs = source.inputs(args.from.as_deref())?;
    let protected: Vec<&Path> = inputs.iter().copied().chain(args.checkpoint.as_deref()).collect();
    let output = args.output.check(&protected)?;
    let options = args.options();
    let options = scenario.as_ref().map_or(options.clone(), |given| options.or(given.defaults()));
    let effort = options.effort()?;
    let from = args.from.as_deref().zip(scenario.as_ref());
    let from = from.map(|(path, scenario)| LayoutList::read(path, scenario)).transpose()?;

    signals::stop_gently();
    let checkpoint = args.checkpoint.as_deref();
    let opened = checkpoint.map(|path| Saver::open(path, args.resume, &inputs)).transpose()?;
    let (saver, stored) = opened.unzip();
    let wish = Wish {
        scenario,
        is_sweep,
        counts,
        options: &options,
        shard: args.shard,
        from: from.map(LayoutList::into_layouts),
        spelling: Spelling {
            scenario: words,
            from: args.from.as_ref().map(|path| path.display().to_string()),
        },
    };
    let (mut plan, resumed_at) = match stored.flatten().zip(checkpoint) {
        Some((stored, path)) => {
            let evaluated = stored.evaluated();
            (wish.resume(stored, path)?, Some(evaluated))
        }
        None => (wish.start()?, None),
    };
    (plan.record.engine, plan.record.threads) =
        (plan.problem.engine(effort.engine), effort.threads);
    if let Some((evaluated, path)) = resumed_at.zip(checkpoint).filter(|_| !args.output.quiet) {
        stderr::note(format!(
            "Resuming {} after {}.",
            path.display(),
            counted(evaluated, "layout")
        ));
    }
    let own_layout = own_layout.flatten().filter(|_| output.needs_summary());
    let own = summary::play_own(own_layout, &*plan.problem);

    let meter = Meter::new(args.output.quiet);
    let job = Job::new(&mut plan, &options, effort, began, saver, meter);
    let (endings, saved) = job.work(resumed_at.is_none())?;

    let session = Session {
        record: &plan.record,
        problem: &*plan.problem,
        spaces: &plan.spaces,
        endings: &endings,
        effort,
        resumed_at,
        checkpoint: checkpoint.filter(|_| saved.is_ok()),
        out_files: &args.output.out,
        own: own.as_ref(),
    };
    let findings = plan.record.findings(session.repeating_command());
    output.deliver(&findings, saved, || session.summary(&findings))
}
