//! `antmill show`, and the HTML report as a file. `.ci/browser` tests the report as a page.

mod facts;
mod layouts;
mod life;
mod repeat;
mod report;
mod terminal;

use crate::common::Sandbox;

const ANTS: &str = "game = 'ants'\nn = 3\nm = 4\ntowers = 3\ndamage = 10\nrange = 3\n";
const DROPS: &str = "game = 'drops'\nrows = 4\ncols = 4
drops = [[2, 1, 4], [2, 3, 3], [2, 4, 4], [3, 1, 2], [4, 3, 4]]\n";

/// A folder with `ants.toml` and `drops.toml`.
fn with_scenarios() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("ants.toml", ANTS);
    sandbox.write("drops.toml", DROPS);
    sandbox
}
