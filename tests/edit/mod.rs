//! The server of `antmill edit`. `.ci/browser` tests its page.

mod answers;
mod client;
mod guards;
mod stopping;

use crate::common::Sandbox;
use client::Served;

const ANTS: &str = "game = 'ants'\nn = 3\nm = 4\ndamage = 4\nrange = 2\nhorizon = 3000\n";
const DROPS: &str = "game = 'drops'\nrows = 4\ncols = 5
drops = [[2, 1, 4], [2, 3, 3], [2, 4, 4], [3, 1, 2], [4, 3, 4]]\n";

/// The editor of `map.toml`, and the folder that holds that.
fn serve(toml: &str) -> (Served, Sandbox) {
    let sandbox = Sandbox::new();
    sandbox.write("map.toml", toml);
    (Served::start(sandbox.command("edit map.toml -j1")), sandbox)
}
