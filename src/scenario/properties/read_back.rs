//! What antmill writes, it reads back.

use proptest::collection::{btree_map, btree_set, vec};
use proptest::prelude::*;

use super::{read_list, seeded};
use crate::ants::{Map, Rules};
use crate::drops::{Board, Waterdrop};
use crate::layout::{Layout, Point};
use crate::scenario::judge::{self, AntsCase, DropsCase, Strictness};
use crate::scenario::{Scenario, Text, guard_formula};

/// On the largest map, and clear of its nest and cake.
fn towers() -> impl Strategy<Value = Layout> {
    btree_set([1..=14_u16, 0..=15], 0..=64).prop_map(Layout::from_iter)
}

/// With its first row left free for starts.
fn board() -> impl Strategy<Value = Board> {
    let waterdrops = btree_map([2..=30_u16, 1..=1_000], 1..=4_u8, 0..40).prop_map(Vec::from_iter);
    (waterdrops.prop_shuffle(), 0..=10_000_000_u32).prop_map(|(waterdrops, horizon)| {
        let waterdrop = |(point, size)| Waterdrop { point: Point::from(point), size };
        Board::new(30, 1_000, waterdrops.into_iter().map(waterdrop).collect(), horizon)
    })
}

fn ants_toml() -> impl Strategy<Value = String> {
    let numbers = (0..=1_000_000, 0..=100, any::<bool>(), vec(0..=1_000_000, 0..4));
    (towers(), numbers).prop_map(|(fixed, (damage, range, blocking, robust))| {
        let robust =
            if robust.is_empty() { String::new() } else { format!("robust.damage = {robust:?}") };
        format!(
            "game = 'ants'\nn = 15\nm = 15\ntowers = 64\ndamage = {damage}\nrange = {range}\n\
             objective = 'kills'\nfixed = {fixed}\nforbidden = [[0, 4]]\n\
             allow_blocking = {blocking}\n{robust}"
        )
    })
}

fn drops_toml() -> impl Strategy<Value = String> {
    (board(), 1..=16).prop_map(|(board, starts)| {
        let triple = |drop: &Waterdrop| [drop.point.row, drop.point.column, drop.size.into()];
        let drops: Vec<_> = board.waterdrops().iter().map(triple).collect();
        format!(
            "game = 'drops'\nrows = 30\ncols = 1000\ndrops = {drops:?}\nstarts = {starts}\n\
             horizon = {}\nfixed = [[1, 7]]",
            board.horizon()
        )
    })
}

/// Reading trims a cell, so these have no space at either end.
fn name() -> impl Strategy<Value = String> {
    "[-=+@'\"a塔0(]([-=+@'\",;\t\n a塔0.\\[\\]]{0,6}[-='\"a塔0])?"
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_layout_reads_back(points in vec(any::<[u16; 2]>(), 0..20)) {
        let layout = Layout::from_iter(points);
        prop_assert_eq!(layout.to_string().parse(), Ok(layout));
    }

    #[test]
    fn a_scenario_reads_back_from_toml_and_json(toml in prop_oneof![ants_toml(), drops_toml()]) {
        let scenario = Scenario::from_toml(&toml).unwrap();
        prop_assert_eq!(&Scenario::from_toml(&scenario.to_toml()).unwrap(), &scenario);
        let json = serde_json::to_string(&scenario).unwrap();
        prop_assert_eq!(serde_json::from_str::<Scenario>(&json).unwrap(), scenario);
    }

    #[test]
    fn an_ants_input_reads_back(
        towers in towers(),
        (damage, range, horizon) in (0..=1_000_000_u32, 0..=100_u32, 1..=10_000_000_u32),
    ) {
        let rules = Rules { map: Map::new(15, 15), damage, range, horizon };
        let text = Text::new("", &judge::write_ants(rules, towers.points()));
        prop_assert_eq!(judge::read_ants(&text, Strictness::Lenient), Ok(AntsCase { rules, towers }));
    }

    #[test]
    fn a_drops_input_reads_back(board in board(), column in 1..=1_000_u16) {
        let start = Point::new(1, column);
        let text = Text::new("", &judge::write_drops(&board, start));
        let cases: Vec<_> = judge::read_drops(&text, Strictness::Lenient).collect();
        prop_assert_eq!(cases, [Ok(DropsCase { board, start })]);
    }

    #[test]
    fn names_and_layouts_read_back_from_csv_and_json(rows in vec((name(), towers()), 1..5)) {
        let mut csv = csv::Writer::from_writer(Vec::new());
        csv.write_record(["layout", "name"]).unwrap();
        for (name, layout) in &rows {
            csv.write_record([&*layout.to_string(), &guard_formula(name, b',')]).unwrap();
        }
        let objects = rows.iter().map(|row| serde_json::json!({ "name": row.0, "layout": row.1 }));
        let json = serde_json::json!({ "ranking": objects.collect::<Vec<_>>() });

        for file in [csv.into_inner().unwrap(), json.to_string().into_bytes()] {
            let list = read_list(&file).unwrap();
            let names = (0..list.layouts().len()).map(|row| list.name(row).unwrap().to_owned());
            prop_assert_eq!(&names.zip(list.layouts().to_vec()).collect::<Vec<_>>(), &rows);
        }
    }
}
