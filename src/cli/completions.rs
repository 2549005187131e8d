//! `antmill completions`.

use clap_complete::Shell;

use super::error::Result;
use super::stdout;

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  antmill completions bash > ~/.local/share/bash-completion/completions/antmill
  antmill completions fish > ~/.config/fish/completions/antmill.fish")]
pub(super) struct Args {
    /// The shell to write them for
    #[arg(ignore_case = true)]
    shell: Shell,
}

pub(super) fn run(args: Args, mut command: clap::Command) -> Result {
    // The generator panics if a write fails, so it gets a buffer.
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut command, "antmill", &mut script);
    stdout::print(|out| out.write_all(&script))
}
