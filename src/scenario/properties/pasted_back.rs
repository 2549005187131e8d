//! What `show` draws, pasted back, gives the same layout on every size of map.

use std::collections::BTreeMap;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use crate::ants::{AntState, Map};
use crate::layout::{Layout, Point};
use crate::report::drawing::{self, drops::Scale};
use crate::scenario::{LayoutList, Scenario};

/// The most cells along a side for which a mark is one cell.
const MOST_MARKS: u16 = 36;

#[test]
fn every_ant_map_reads_back() {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    for (n, m) in (1..=15).flat_map(|n| (1..=15).map(move |m| (n, m))) {
        let most = random.random_range(0..=64.min(n * m));
        let mut point = || Point::new(random.random_range(0..=n), random.random_range(0..=m));
        let forbidden = Layout::from_iter([point()]);
        let mut towers: Vec<Point> = (0..most).map(|_| point()).collect();
        towers.retain(|tower| ![Point::new(0, 0), Point::new(n, m)].contains(tower));
        let scenario = Scenario::from_toml(&format!(
            "game = 'ants'\nn = {n}\nm = {m}\ndamage = 1\nrange = 1\nhorizon = 60\n\
                 forbidden = {forbidden}"
        ));
        let (scenario, towers) = (scenario.unwrap(), distinct(towers));
        let mut texts = unplayed(Map::new(n, m), &towers, &forbidden, &mut random);
        // Preparing a game takes far longer than drawing one.
        if n * m <= 15 {
            texts.extend(drawings(&scenario, &towers));
        }
        for text in texts.into_iter().chain(plain(&towers, 0, [n, m])) {
            assert_reads_back(&scenario, &text, &towers);
        }
    }
}

#[test]
fn drops_boards_read_back_at_each_size_where_the_drawing_changes() {
    assert_ponds_read_back(&[1, 2, 3, 4, 10, 12, 13, 24, 25, MOST_MARKS]);
}

#[test]
#[ignore = "slow"]
fn every_drops_board_that_is_drawn_cell_by_cell_reads_back() {
    assert_ponds_read_back(&Vec::from_iter(1..=MOST_MARKS));
}

fn assert_ponds_read_back(sides: &[u16]) {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(2);
    for size in sides.iter().flat_map(|&rows| sides.iter().map(move |&cols| [rows, cols])) {
        // Tiny boards are the ones that can be mistaken for something else.
        for _ in 0..if size[0] * size[1] < 10 { 10 } else { 1 } {
            let (scenario, starts) = pond(size, &mut random);
            for text in drawings(&scenario, &starts).into_iter().chain(plain(&starts, 1, size)) {
                assert_reads_back(&scenario, &text, &starts);
            }
        }
    }
}

#[test]
fn a_board_that_is_drawn_in_blocks_reads_back_only_with_its_coordinates() {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(3);
    let sides = [37, 72, 73, 109, 145, 181, 361, 541, 721, 901, 1_000];
    for size in sides.into_iter().flat_map(|side| [[side, 2], [1, side], [side, 100]]) {
        let (scenario, starts) = pond(size, &mut random);
        let whole = shown(&scenario, &starts, None);
        assert_reads_back(&scenario, &whole, &starts);
        let refusal = |text: String| scenario.parse_layout(&text).unwrap_err().to_string();
        let alone = refusal(whole.replace(&starts.to_string(), ""));
        assert!(alone.contains("each mark of this grid is a block of"), "{alone}");
        let edited = refusal(whole.replacen('S', ".", 1));
        assert!(edited.contains("the grid does not agree with"), "{edited}");
    }
}

/// A board with some waterdrops or full of them, and at least one start.
fn pond([rows, cols]: [u16; 2], random: &mut Xoshiro256PlusPlus) -> (Scenario, Layout) {
    let counts = [random.random_range(1..=16), 1, random.random_range(0..60)];
    let [starts, forbidden, wet] = counts.map(|count| {
        let point = |_| Point::new(random.random_range(1..=rows), random.random_range(1..=cols));
        distinct((0..count).map(point).collect())
    });
    let wet = wet.points().iter().filter(|&&point| !starts.contains(point));
    let sizes: BTreeMap<_, u16> = wet.map(|point| (point, random.random_range(1..=4))).collect();
    let drops: Vec<_> =
        sizes.iter().map(|(point, &size)| [point.row, point.column, size]).collect();
    let toml = format!(
        "game = 'drops'\nrows = {rows}\ncols = {cols}\ndrops = {drops:?}\nhorizon = 5\n\
         forbidden = {forbidden}"
    );
    (Scenario::from_toml(&toml).unwrap(), starts)
}

fn distinct(mut points: Vec<Point>) -> Layout {
    points.sort_unstable();
    points.dedup();
    points.into()
}

fn shown(scenario: &Scenario, layout: &Layout, at: Option<u64>) -> String {
    let (mut showing, mut text) = (scenario.show(layout).unwrap(), Vec::new());
    showing.name = Some("5\" wall".into());
    at.and_then(|at| showing.draw_second(at));
    showing.write_table(&mut text).unwrap();
    String::from_utf8(text).unwrap()
}

/// All of `show`'s output, its grids alone, and a ranking's drawing, with and without colour.
fn drawings(scenario: &Scenario, layout: &Layout) -> Vec<String> {
    let best = scenario.drawing(layout, Scale::Fitted);
    let [game, moment] = [None, Some(2)].map(|at| shown(scenario, layout, at));
    let from_title = |text: &str| text.split_once("\n\n").unwrap().1.to_owned();
    let stripped = |text: &str| anstream::adapter::strip_str(text).to_string();
    vec![stripped(&from_title(&game)), from_title(&moment), stripped(&best), game]
}

/// An ant map's three drawings, with made-up visits and ants.
fn unplayed(
    map: Map,
    towers: &Layout,
    forbidden: &Layout,
    random: &mut Xoshiro256PlusPlus,
) -> Vec<String> {
    let field = drawing::ants::Field { map, towers, forbidden: forbidden.points() };
    let amounts: Vec<u64> = map.points().map(|_| random.random_range(0..12_u64).pow(5)).collect();
    let free = map.points().filter(|&point| !towers.contains(point));
    let ant = |(point, age)| AntState { age, level: 1, hp: 4, point, carries: age == 2 };
    let ants: Vec<_> = free.step_by(3).zip(0..6).map(ant).collect();
    vec![field.alone(), field.with_visits(&amounts), field.with_moment(9, &ants, &amounts)]
}

/// Rows of marks, with and without spaces.
fn plain(layout: &Layout, origin: u16, [last_row, last_column]: [u16; 2]) -> [String; 2] {
    let piece = if origin == 0 { "T" } else { "S" };
    ["", " "].map(|gap| {
        let row = |row| {
            let mark = |column| if layout.contains(Point::new(row, column)) { piece } else { "." };
            (origin..=last_column).map(mark).collect::<Vec<_>>().join(gap) + "\n"
        };
        (origin..=last_row).map(row).collect()
    })
}

#[track_caller]
fn assert_reads_back(scenario: &Scenario, text: &str, layout: &Layout) {
    assert_eq!(scenario.parse_layout(text).as_ref(), Ok(layout), "for\n{text}");
    let list = LayoutList::parse(text, scenario);
    let layouts = list.as_ref().map(LayoutList::layouts);
    assert_eq!(layouts, Ok(std::slice::from_ref(layout)), "as a list:\n{text}");
}
