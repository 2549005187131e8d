//! Any bytes give a value that can be played or a tidy error, and never a panic.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};

use super::{ANTS, read_list, seeded};
use crate::parse::parse_duration;
use crate::scenario::overrides::Overrides;
use crate::scenario::{Error, GameName, Scenario, Text, layout_text, load};

const SCENARIOS: &[&str] = &[
    "game = \"ants\"\nn = 3\nm = 4\ntowers = 3\ndamage = 5\nrange = 2\nfixed = [[1, 1]]\n\
     forbidden = [[0, 1]]\nallow_blocking = false\n[robust]\ndamage = [4, 5]\n\
     [search]\nstrategy = \"anneal\"\ntime = \"1s\"\nevals = 9\n",
    "game = \"drops\"\nrows = 4\ncols = 4\ndrops = [[2, 1, 4], [2, 3, 3]]\nstarts = 2\n\
     objective = \"clear\"\nhorizon = 9\nfixed = \"[[1,1]]\"\n",
];
const MAPS: &[&str] = &[
    "game = 'ants'\ndamage = 5\nrange = 2\nrocks = [[1, 0]]\nmap = \"\"\"\nN.R.\n.xT.\n...C\n\"\"\"\n",
    "Board\n  1 2 3\n1 . 4 S\n2 x . 1\n",
    "0102\n4400\n",
    ",4,\n1,,x\n",
];
const ANTS_INPUT: &[&str] = &["3 5\n2 1 2\n2 2\n1 3\n50\n"];
const DROPS_INPUT: &[&str] = &["4 4 2 10\n2 1 4\n2 3 3\n2 2\n3 3 1 5\n1 1 4\n1 3\n"];
const LISTS: &[&str] = &[
    "Plans\n\nrank,name,layout,note\n1,a,\"[[0,3],[1,0]]\",x\n2,b,(2, 2) (1, 1),'=1\n",
    "name;x;y;note\na;1;2;p\n;3;4;q\nb;5;6\n",
    r#"{"ranking":[{"rank":1,"layout":[[0,3]],"name":"a"},{"rank":2,"layout":[],"name":null}]}"#,
];
const LAYOUTS: &[&str] =
    &["[[0,3],[1,0],[12,14]]", "[[9999, 3], [1, 0]]", "(1, 0) (0, 3)", "0,3 1,0"];
const GRIDS: &[&str] = &[
    "N.T/.#C",
    "T . 2\n. . S\n",
    "[[0,2]]\n\nLayout      Pheromone\n  0 1 2    0 1 2\n0 N *1 T  0 1 . T\n1 . . c   1 . 2 .\n",
    "[[1,1]]\n  1    11\n1 S . #\n3 . . .\n5 . . .\n",
];
#[rustfmt::skip]
const SPLINTERS: &[&str] = &[
    "", "", "0", "1", "7", "15", "16", "-1", "65536", "4294967296", "1e999", "nan", "0x7f", ".",
    "99999999999999999999999999999999999999999", "[", "]", "(", "{", "}", "\"", "'", ",", ";", "=",
    " ", "\t", "\n", "\r", "\\", "\u{a0}", "\u{feff}", "\u{1b}[2J", "\\u001b", "\u{202e}", "塔", "İ",
    "（", "layout", "name",
];

/// A good file with a few stretches replaced, which gets further than noise does, or else noise.
fn damaged(samples: &'static [&'static str]) -> impl Strategy<Value = Vec<u8>> {
    let splinter = prop_oneof![
        20 => select(SPLINTERS).prop_map(|text| text.as_bytes().to_vec()),
        1 => vec(any::<u8>(), 1..3),
    ];
    let edits = vec((any::<Index>(), 0..3_usize, splinter), 1..4);
    let edited = (select(samples), edits).prop_map(|(sample, edits)| {
        let mut bytes = sample.as_bytes().to_vec();
        for (at, length, splinter) in edits {
            let start = at.index(bytes.len() + 1);
            bytes.splice(start..bytes.len().min(start + length), splinter);
        }
        bytes
    });
    prop_oneof![9 => edited, 1 => vec(any::<u8>(), 0..60)]
}

fn assert_tidy(error: &Error) {
    let message = error.to_string();
    assert!((10..2_000).contains(&message.len()), "{message}");
    assert!(!message.contains(|next: char| next.is_control() && next != '\n'), "{message:?}");
}

fn load_and_play(bytes: &[u8], game: Option<GameName>) -> Result<(), Error> {
    let overrides = Overrides { horizon: Some(30), ..Overrides::default() };
    let text = Text::decode("file", bytes)?;
    let (game, mut draft) =
        load::parse(&text, &Overrides { game, case: game.and(Some(1)), ..Overrides::default() })?;
    overrides.apply(game, &mut draft)?;
    let scenario = draft.check(game)?;
    let layout = scenario.own_layout().unwrap_or(scenario.fixed());
    scenario.score(layout).expect("what was accepted can be played");
    scenario.space().map(drop)
}

proptest! {
    #![proptest_config(seeded(2_000))]

    #[test]
    fn a_damaged_scenario_is_played_or_refused(bytes in damaged(SCENARIOS)) {
        load_and_play(&bytes, None).unwrap_or_else(|error| assert_tidy(&error));
    }

    #[test]
    fn a_damaged_map_is_played_or_refused(bytes in damaged(MAPS)) {
        load_and_play(&bytes, None).unwrap_or_else(|error| assert_tidy(&error));
    }

    #[test]
    fn a_damaged_ants_input_is_played_or_refused(bytes in damaged(ANTS_INPUT)) {
        load_and_play(&bytes, Some(GameName::Ants)).unwrap_or_else(|error| assert_tidy(&error));
    }

    #[test]
    fn a_damaged_drops_input_is_played_or_refused(bytes in damaged(DROPS_INPUT)) {
        load_and_play(&bytes, Some(GameName::Drops)).unwrap_or_else(|error| assert_tidy(&error));
    }

    #[test]
    fn a_damaged_list_has_playable_rows_with_all_their_cells_or_is_refused(bytes in damaged(LISTS)) {
        match read_list(&bytes) {
            Err(error) => assert_tidy(&error),
            Ok(list) => {
                let scenario = Scenario::from_toml(ANTS).unwrap();
                prop_assert!(!list.layouts().is_empty());
                for (row, layout) in list.layouts().iter().enumerate() {
                    prop_assert_eq!(scenario.check_playable(layout), Ok(()));
                    for column in 0..list.columns().len() {
                        prop_assert!(!list.cell(row, column).contains('\0'));
                    }
                }
            }
        }
    }

    #[test]
    fn a_damaged_grid_is_playable_or_refused(bytes in damaged(GRIDS), is_ants in any::<bool>()) {
        let toml = match is_ants {
            true => "game = 'ants'\nn = 1\nm = 2\ndamage = 1\nrange = 1\nhorizon = 9",
            false => "game = 'drops'\nrows = 2\ncols = 3\ndrops = [[1, 3, 2]]",
        };
        let scenario = Scenario::from_toml(toml).unwrap();
        match scenario.parse_layout(&String::from_utf8_lossy(&bytes)) {
            Ok(layout) => prop_assert!(scenario.score(&layout).is_ok()),
            Err(error) => assert_tidy(&error),
        }
    }

    #[test]
    fn the_quick_layout_reader_agrees_with_the_general_one(bytes in damaged(LAYOUTS)) {
        let text = String::from_utf8_lossy(&bytes);
        let (mut quick, mut general) = (Vec::new(), Vec::new());
        let read = layout_text::any_form(&text, &mut general);
        if layout_text::canonical(&text, &mut quick).is_some() {
            prop_assert_eq!((read, general), (Ok(()), quick));
        }
    }

    #[test]
    fn a_damaged_duration_is_positive_or_refused(bytes in damaged(&["1h 30m", "2.5"])) {
        let text = String::from_utf8_lossy(&bytes);
        if let Ok(duration) = parse_duration(&text) {
            prop_assert!(!duration.is_zero());
        }
    }
}
