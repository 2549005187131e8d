//! What `search` and `sweep` share: from their flags to a run, and from that to the outputs.

mod args;

use std::path::Path;
use std::time::Instant;

pub(super) use self::args::JobArgs;
use super::command_line::CommandLine;
use super::error::Result;
use super::progress::Meter;
use super::scenario_args::Source;
use super::summary::{self, SearchEnd};
use super::{out_files, signals, slips};
use crate::report::log;
use crate::run::{self, CheckpointFile, LogFile, Request, Scope, Spelling};
use crate::scenario::{LayoutList, Loaded};

/// What a command has made of its scenario's arguments.
pub(super) struct Job<'a> {
    pub began: Instant,
    pub source: &'a Source,
    /// `None` takes the scenario from the checkpoint.
    pub loaded: Option<Loaded>,
    /// The arguments that named the scenario.
    pub words: CommandLine,
    pub scope: Scope,
}

pub(super) fn run(job: Job, args: &JobArgs) -> Result {
    let Job { began, source, loaded, words, scope } = job;
    let (scenario, own_layout) = loaded.map(|given| (given.scenario, given.own_layout)).unzip();
    let inputs = &source.inputs(args.from.as_deref())?;
    let checkpoint = args.checkpoint.as_deref();
    let mut protected: Vec<&Path> = inputs.iter().copied().chain(checkpoint).collect();
    let log = args.log.as_deref();
    log.map(|path| out_files::destination("--log", path, &protected)).transpose()?;
    protected.extend(log);
    let output = args.output.check(&protected)?;
    let from = args.from.as_deref().zip(scenario.as_ref());
    let from = from.map(|(path, scenario)| slips::read_list(path, scenario)).transpose()?;
    let own_layout = own_layout.flatten().filter(|_| output.needs_summary());
    let own = scenario.as_ref().and_then(|scenario| summary::play_own(own_layout, scenario));

    signals::stop_gently();
    let request = Request {
        began,
        scenario,
        scope,
        options: args.options(),
        shard: args.shard,
        from: from.map(LayoutList::into_layouts),
        checkpoint: checkpoint.map(|path| CheckpointFile { path, resume: args.resume, inputs }),
        log: log.map(|path| LogFile { path, header: log::header, rows: log::rows }),
        spelling: Spelling {
            scenario: words.0,
            from: args.from.as_ref().map(|path| path.display().to_string()),
        },
    };
    let searched = run::search(request, &mut Meter::new(args.output.quiet))?;

    let end = SearchEnd {
        searched: &searched,
        checkpoint: checkpoint.filter(|_| searched.saved.is_ok()),
        out_files: &args.output.out,
        own: own.as_ref(),
    };
    let findings = searched.record.findings(end.repeating_command());
    let kept = [&searched.saved, &searched.logged].map(|it| it.clone().map_err(Into::into));
    output.deliver(&findings, kept, &end.hurry(), || end.summary(&findings))
}
