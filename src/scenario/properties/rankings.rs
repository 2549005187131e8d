//! A CSV ranking with any names and notes: whole, damaged, and split on the wrong separator.

use proptest::collection::{btree_set, vec};
use proptest::prelude::*;
use proptest::sample::select;

use super::{read_list, seeded};
use crate::layout::Layout;
use crate::{Control, CsvTarget, LayoutList, Scenario, Separator};

/// Among them whole rows of a ranking, which a lost quote would set free.
#[rustfmt::skip]
const PIECES: &[&str] = &[
    "\"", "\"", ",", ";", "\t", "\n", " ", "'", "=", "+", "-", "@", "5", "a", "塔", "[[3,3]]",
    "\nlayout\n1 1", "\n9,9,false,0,0,1,1 1,a,b", "\n9;9;false;0;0;1;1 1;a;b", ",\n", ";\n",
];

const SMALL: &str = "game = 'ants'\nn = 3\nm = 2\ndamage = 1\nrange = 1\nhorizon = 1";

type Row = (Layout, String, String);

/// Reading trims a cell, so these have no space at either end.
fn cell() -> impl Strategy<Value = String> {
    vec(select(PIECES), 0..6).prop_map(|pieces| pieces.concat().trim().to_owned())
}

fn rows() -> impl Strategy<Value = Vec<Row>> {
    let layout = btree_set([1..=2_u16, 0..=2], 0..3).prop_map(Layout::from_iter);
    vec((layout, cell(), cell()), 1..5)
}

fn separator() -> impl Strategy<Value = Separator> {
    prop::bool::ANY.prop_map(|comma| if comma { Separator::Comma } else { Separator::Semicolon })
}

/// What `score` writes for these rows.
fn ranking(rows: &[Row], separator: Separator) -> String {
    let row = |row: &Row| serde_json::json!({ "layout": row.0, "name": row.1, "note": row.2 });
    let json = serde_json::to_vec(&rows.iter().map(row).collect::<Vec<_>>()).unwrap();
    let list = read_list(&json).unwrap();
    let scenario = Scenario::from_toml(SMALL).unwrap();
    let ranking = scenario.score_list(list, None, Control::new().threads(1)).unwrap();
    let mut out = Vec::new();
    ranking.write_csv(separator, CsvTarget::Pipe, &mut out).unwrap();
    String::from_utf8(out).unwrap()
}

fn sorted(mut rows: Vec<Row>) -> Vec<Row> {
    rows.sort_by_key(|(layout, name, note)| (layout.to_string(), name.clone(), note.clone()));
    rows
}

fn rows_of(list: &LayoutList) -> Vec<Row> {
    let row = |(row, layout): (usize, &Layout)| {
        (layout.clone(), list.cell(row, 0).to_owned(), list.cell(row, 1).to_owned())
    };
    list.layouts().iter().enumerate().map(row).collect()
}

/// Whether a spreadsheet would take the cell for a formula that is more than a number.
fn is_live(cell: &str) -> bool {
    let cell = cell.trim();
    cell.starts_with(['=', '+', '-', '@']) && cell.replace(',', ".").parse::<f64>().is_err()
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_ranking_reads_back_with_either_separator(rows in rows(), separator in separator()) {
        let list = read_list(ranking(&rows, separator).as_bytes()).unwrap();
        prop_assert_eq!(sorted(rows_of(&list)), sorted(rows));
    }

    #[test]
    fn a_ranking_that_is_cut_inside_a_quoted_cell_is_refused(
        rows in rows(),
        separator in separator(),
    ) {
        let file = ranking(&rows, separator).into_bytes();
        let mut is_inside = false;
        for (at, &byte) in file.iter().enumerate() {
            is_inside ^= byte == b'"';
            let halves_a_doubled_quote = file[at..].starts_with(b"\"\"");
            if is_inside || halves_a_doubled_quote {
                let cut = &file[..=at];
                prop_assert!(read_list(cut).is_err(), "{}", String::from_utf8_lossy(cut));
            }
        }
    }

    #[test]
    fn a_ranking_that_has_lost_any_one_quote_is_refused(rows in rows(), separator in separator()) {
        let file = ranking(&rows, separator);
        for (at, _) in file.match_indices('"') {
            let damaged = [&file[..at], &file[at + 1..]].concat();
            prop_assert!(read_list(damaged.as_bytes()).is_err(), "{}", damaged);
        }
    }

    #[test]
    fn no_separator_splits_a_formula_out_of_a_ranking(rows in rows(), separator in separator()) {
        let file = ranking(&rows, separator);
        for delimiter in *b",;\t" {
            let mut reader = ::csv::ReaderBuilder::new();
            reader.delimiter(delimiter).has_headers(false).flexible(true);
            for record in reader.from_reader(file.as_bytes()).into_records() {
                let record = record.unwrap();
                prop_assert_eq!(record.iter().find(|cell| is_live(cell)), None, "in {}", file);
            }
        }
    }
}
