//! The order in which each strategy scores layouts. A checkpoint names it, and relies on it.

use std::fs;

use crate::common::{Sandbox, project_path};

/// Each line has a method's name, the checksum of its log, and the arguments of its search.
const ORDERS: &str = "tests/search/orders.txt";

#[test]
fn every_method_keeps_its_order_for_as_long_as_it_keeps_its_name() {
    let expected = fs::read_to_string(project_path(ORDERS)).unwrap();
    let run = |line: &str| {
        let (sandbox, arguments) = (Sandbox::new(), line.splitn(3, ' ').last().unwrap());
        fs::copy(project_path("configs/drops-clear.toml"), sandbox.path("drops.toml")).unwrap();
        sandbox.run(&format!("search {arguments} --log log.csv --checkpoint run.ckpt -q")).ok();
        let checkpoint = sandbox.read("run.ckpt");
        let method = checkpoint.split("\"method\":\"").nth(1).unwrap().split('"').next().unwrap();
        let checksum = crc32fast::hash(sandbox.read("log.csv").as_bytes());
        format!("{method} {checksum:08x} {arguments}\n")
    };
    let actual: String = expected.lines().map(run).collect();
    assert!(
        actual == expected,
        "A changed order needs a new name in `Recipe::method`. Then {ORDERS} is:\n{actual}"
    );
}
