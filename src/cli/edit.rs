//! `antmill edit`: serves the editor until a signal ends the process.

use std::io::ErrorKind;

use super::error::{Error, Result};
use super::layout_args::LayoutArgs;
use super::machine::MachineArgs;
use super::scenario_args::ScenarioArgs;
use super::{stderr, stdout};
use crate::edit::{Editor, Server};
use crate::{GameName, Objective, Scenario, ScenarioBuilder};

/// A browser stores layouts by port, so a restart should get the same one.
const USUAL_PORTS: [u16; 5] = [26_864, 26_865, 26_866, 26_867, 0];

#[derive(clap::Args)]
#[command(
    mut_arg("layout", |arg| arg.help("The layout to begin with [default: a judge input's own, or the fixed points]")),
    after_help = "\
Examples:
  antmill edit
  antmill edit scenario.toml --from best.csv
  antmill edit --game drops --starts 2
  antmill edit --map 5x5 --towers 6 --port 8000 --no-open

With no SCENARIO the map is 8x8 with 20 towers, the damage 10, the range 3 and the objective defence.
With --game drops it is an empty board to paint."
)]
pub(super) struct Args {
    #[command(flatten)]
    given: LayoutArgs,
    /// The port on 127.0.0.1 [default: 26864, or another if that is taken]
    #[arg(long, value_name = "N", help_heading = "Server")]
    port: Option<u16>,
    /// Print the address, but start no browser
    #[arg(long, help_heading = "Server")]
    no_open: bool,
    #[command(flatten)]
    machine: MachineArgs,
}

pub(super) fn run(Args { mut given, port, no_open, machine }: Args) -> Result {
    given.tell_layout_from_scenario();
    let base = match given.scenario.source.path {
        Some(_) => ScenarioBuilder::default(),
        None => fill_in(&mut given.scenario),
    };
    given.inputs()?;
    let ScenarioArgs { source, towers, starts } = &given.scenario;
    let scenario = source.load_onto(base, *towers, *starts)?;
    let (layout, _) = given.pick_layout(&scenario, true)?;
    // An engine that the CPU lacks is refused now, and not at the first click.
    scenario.score_with(&[], machine.control(true))?;

    let MachineArgs { threads, engine } = machine;
    let ports = port.map_or(USUAL_PORTS.to_vec(), |port| vec![port]);
    let server = Server::bind(Editor { scenario, layout, threads, engine }, &ports);
    let server = server.map_err(|error| {
        if let Some(port @ 1..) = port
            && matches!(error.kind(), ErrorKind::AddrInUse | ErrorKind::PermissionDenied)
        {
            Error::Input(format!("--port {port}: {error}\nChoose another, or leave --port out."))
        } else {
            Error::Failed(format!("cannot start the server: {error}"))
        }
    })?;

    let address = server.address();
    stdout::print(|out| writeln!(out, "{address}"))?;
    stderr::note("The editor is at that address, for this machine alone. Ctrl-C ends it.");
    if port.is_none() && server.port() != ports[0] {
        let usual = ports[0];
        stderr::warn(format!(
            "port {usual} is taken, and layouts kept there do not show on another"
        ));
    }
    if !no_open && let Err(error) = open::that_detached(&address) {
        stderr::warn(format!("no browser started ({error}), so open the address yourself"));
    }
    server.serve()
}

/// What flags leave unsaid of a scenario that has no file.
fn fill_in(ScenarioArgs { source, towers, .. }: &mut ScenarioArgs) -> ScenarioBuilder {
    if source.game == Some(GameName::Drops) {
        return Scenario::drops(12, 12, Vec::new()).objective(Objective::Clear);
    }
    if source.map.is_none() {
        source.map = Some([8, 8]);
        towers.get_or_insert(20.into());
    }
    source.objective.get_or_insert(Objective::Defence.to_string());
    source.damage.get_or_insert(10);
    source.range.get_or_insert(3);
    ScenarioBuilder::default()
}
