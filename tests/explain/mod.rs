//! `antmill explain`.

mod account;
mod variants;

use crate::common::Sandbox;

const ANTS: &str = "game = 'ants'\nn = 3\nm = 4\ndamage = 4\nrange = 2\nhorizon = 3000\n";
const DROPS: &str = "game = 'drops'\nrows = 4\ncols = 5
drops = [[2, 1, 4], [2, 3, 3], [2, 4, 4], [3, 1, 2], [4, 3, 4]]\n";

/// A folder with `map.toml`.
fn with_scenario(toml: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("map.toml", toml);
    sandbox
}
