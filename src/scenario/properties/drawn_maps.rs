//! What antmill draws of a random scenario reads back as that scenario.

use proptest::prelude::*;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::seeded;
use crate::ants::Map;
use crate::layout::{Layout, Point};
use crate::scenario::overrides::Overrides;
use crate::scenario::{Scenario, Text, load};

/// Each point gets one of `N` kinds or none, at a density that the seed chooses.
fn scatter<const N: usize>(points: impl Iterator<Item = Point>, seed: u64) -> [Vec<Point>; N] {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
    let (mut kinds, sparseness) =
        ([const { Vec::new() }; N], [1, 2, 20][random.random_range(0..3)]);
    for point in points {
        if let Some(kind) = kinds.get_mut(random.random_range(0..N * sparseness)) {
            kind.push(point);
        }
    }
    kinds
}

fn at_most(count: usize, points: &[Point]) -> Layout {
    points.iter().copied().take(count).collect()
}

/// As a file of its own, and as the `map` among `keys`.
fn assert_reads_back(scenario: &Scenario, keys: &str, settings: &Overrides, drawing: &str) {
    let (game, mut draft) = load::parse(&Text::new("", drawing), settings).expect(drawing);
    settings.apply(game, &mut draft).unwrap();
    assert_eq!(draft.check(game).as_ref(), Ok(scenario), "{drawing}");
    let plain = anstream::adapter::strip_str(drawing);
    let toml = format!("{keys}\nmap = \"\"\"\n{plain}\"\"\"");
    assert_eq!(Scenario::from_toml(&toml).as_ref(), Ok(scenario), "{toml}");
}

fn shown(scenario: &Scenario) -> String {
    let mut text = Vec::new();
    scenario.show(scenario.fixed()).unwrap().write_table(&mut text).unwrap();
    String::from_utf8(text).unwrap()
}

fn side() -> impl Strategy<Value = u16> {
    prop_oneof![1..=5_u16, 1..=36_u16, 1..=100_u16]
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn an_ant_map_reads_back((n, m) in (1..=15_u16, 1..=15_u16), seed: u64) {
        let [rocks, forbidden, fixed] = scatter(Map::new(n, m).sites(), seed);
        let builder = Scenario::ants(n.into(), m.into()).damage(3).range(2).horizon(9);
        let builder = builder.rocks(rocks.into()).forbidden(forbidden.into());
        let scenario = builder.fixed(at_most(64, &fixed)).build().unwrap();
        let settings =
            Overrides { damage: Some(3), range: Some(2), horizon: Some(9), ..Overrides::default() };
        for drawing in [scenario.draw(scenario.fixed()).unwrap(), shown(&scenario)] {
            let keys = "game = 'ants'\ndamage = 3\nrange = 2\nhorizon = 9";
            assert_reads_back(&scenario, keys, &settings, &drawing);
        }
    }

    #[test]
    fn a_drops_board_reads_back((rows, columns) in (side(), side()), seed: u64) {
        let cells = (1..=rows).flat_map(|row| (1..=columns).map(move |it| Point::new(row, it)));
        let [wet, forbidden, fixed] = scatter(cells, seed);
        let waterdrop = |at: &Point| [at.row, at.column, 1 + (at.row + at.column / 2) % 4].map(u64::from);
        let builder = Scenario::drops(rows.into(), columns.into(), wet.iter().map(waterdrop).collect());
        let scenario = builder.forbidden(forbidden.into()).fixed(at_most(16, &fixed)).build().unwrap();
        let is_drawn_whole = rows.max(columns) <= 36;
        let drawings = [Some(scenario.draw(scenario.fixed()).unwrap()), is_drawn_whole.then(|| shown(&scenario))];
        for drawing in drawings.into_iter().flatten() {
            assert_reads_back(&scenario, "game = 'drops'", &Overrides::default(), &drawing);
        }
    }
}
