use super::{ANTS, DROPS, assert_refused, assert_same, run, saved_forms};

const SEARCH: &str = "search file --format csv";

fn full() -> String {
    format!(
        "{ANTS}horizon = 2000\nobjective = \"kills\"\nfixed = [[1, 2]]\nallow_blocking = true\n\
         [search]\nstrategy = \"anneal\"\nevals = 10\n"
    )
}

#[test]
fn it_does_not_matter_how_a_scenario_was_saved() {
    for clean in [&full(), DROPS] {
        assert_same(SEARCH, clean, saved_forms(clean));
    }
}

#[test]
fn keywords_may_have_any_letter_case() {
    let clean = full();
    let capitals = clean.replace("ants", "Ants").replace("kills", "KILLS").replace("true", "True");
    assert_same(SEARCH, &clean, [clean.to_uppercase(), capitals]);
}

#[test]
fn a_scenario_may_be_pasted_from_a_page_or_a_spreadsheet() {
    let clean = full();
    let forms = [
        clean.replace(' ', "\u{a0}"),
        clean.replace("\"ants\"", "“ants”"),
        clean.replace("[[1, 2]]", "\"[[1,2]]\""),
        clean.replace("[[1, 2]]", "［［１，２］］").replace('=', "＝"),
        clean.replace("2000", "2e3"),
        clean.replace("2000", "2_000"),
        clean.replace("= 5", "= \"5\""),
    ];
    assert_same(SEARCH, &clean, forms);
}

#[test]
fn flags_replace_the_files_values_or_the_whole_file() {
    let expected = run(SEARCH, format!("{ANTS}horizon = 900\nobjective = 'kills'")).ok().stdout;
    let flags = "--map 3x4 --towers 2 --damage 5 --range 2 --horizon 900 --objective kills";
    let other = "game = 'ants'\nn = 5\nm = 5\ntowers = 3\ndamage = 9\nrange = 1\nhorizon = 7";
    assert_eq!(run(&format!("{SEARCH} {flags}"), other).ok().stdout, expected);
    assert_eq!(run(&format!("search --format csv {flags}"), "").ok().stdout, expected);
}

#[test]
fn a_damage_flag_replaces_the_robust_list_too() {
    let with_list = |list| format!("{ANTS}[robust]\ndamage = {list}");
    let flagged = run(&format!("{SEARCH} --damage 7"), with_list("[1, 2]")).ok();
    assert_eq!(flagged.stdout, run(SEARCH, with_list("[7]")).ok().stdout);
}

#[test]
fn a_misspelt_word_is_given_its_nearest_name() {
    let refused = |from, to, phrase| assert_refused(SEARCH, full().replace(from, to), phrase);
    refused("damage", "damge", "file:5: unknown key `damge`: did you mean `damage`?");
    refused("game", "gmae", "file:1: unknown key `gmae`: did you mean `game`?");
    refused("allow_blocking", "allow-blocking", "did you mean `allow_blocking`?");
    refused("evals", "eval", "file:13: unknown key `eval`: did you mean `evals`?");
    refused("anneal", "annealing", "did you mean `anneal`?");
    refused("kills", "clear", "`lifetime` and `defence`, but not `clear`");
}

#[test]
fn a_key_in_the_wrong_place_is_told_where_it_belongs() {
    assert_refused(SEARCH, format!("{ANTS}seed = 3"), "`seed` must stand under [search]");
    assert_refused(SEARCH, format!("{ANTS}[search]\nhorizon = 3"), "must stand above [search]");
    assert_refused(SEARCH, format!("{ANTS}[search]\nout = 'a.csv'"), "pass --out");
    assert_refused(SEARCH, format!("{DROPS}towers = 3"), "`towers` is a key of ants");
    assert_refused("search drops.toml --towers 3", "", "use --starts");
}

#[test]
fn a_missing_key_or_a_wrong_type_is_named() {
    assert_refused(SEARCH, ANTS.replace("range = 2", ""), "the key `range` is missing");
    assert_refused(SEARCH, ANTS.replace("towers = 2", ""), "pass --towers");
    assert_refused(SEARCH, ANTS.replace("= 5", "= 5.5"), "`5.5` is not a whole number");
    assert_refused(SEARCH, format!("{ANTS}fixed = [1, 2]"), "file:7: `fixed` needs a list of [row");
    assert_refused(SEARCH, ANTS.replace("\"ants\"", "ants"), "file:1: this is not valid TOML");
    assert_refused("search --map 3x3 --towers 2 --range 1", "", "--damage is needed");
}

#[test]
fn a_scenario_with_no_legal_layout_says_why() {
    let with = |lines| format!("{ANTS}{lines}");
    let both = with("fixed = [[1, 1]]\nforbidden = [[1, 1]]");
    assert_refused(SEARCH, both, "file:8: [1,1] is both fixed and forbidden");
    assert_refused(SEARCH, with("fixed = [[0, 1], [1, 0]]"), "the fixed towers block the path");
    assert_refused(SEARCH, with("fixed = [[1, 1], [2, 2], [1, 3]]"), "the 3 fixed points");
    assert_refused("search ants.toml --towers 13", "", "at most 12 towers can leave a path");
    assert_refused("search drops.toml --starts 15", "", "there is room for only 14 starts");
    assert_refused(SEARCH, format!("{DROPS}fixed = [[2, 1]]"), "[2,1] holds a waterdrop");
}

#[test]
fn swapped_arguments_are_recognised() {
    assert_refused("score file ants.toml", "name,layout\na,[]\n", "the scenario comes first");
    assert_refused("score ants.toml ants.toml", "", "this looks like a scenario");
}
