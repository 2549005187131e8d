//! Seeded property tests of the parsers.

mod any_bytes;
mod drawn_maps;
mod pasted_back;
mod rankings;
mod read_back;

use std::sync::LazyLock;

use proptest::test_runner::{Config, RngSeed};

use super::error::Result;
use super::{LayoutList, Scenario, Text};

const ANTS: &str = "game = 'ants'\nn = 15\nm = 15\ndamage = 10\nrange = 3";

fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

fn read_list(bytes: &[u8]) -> Result<LayoutList> {
    static SCENARIO: LazyLock<Scenario> = LazyLock::new(|| Scenario::from_toml(ANTS).unwrap());
    LayoutList::of_text(&Text::decode("list", bytes)?, &SCENARIO)
}
