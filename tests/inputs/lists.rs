use super::{ANTS, assert_refused, assert_same, run, saved_forms};
use crate::common::{Sandbox, assert_says};

const SCORE: &str = "score ants.toml file --format csv";
const CLEAN: &str = "name,layout\nwall,\"[[1,1],[2,2]]\"\n城墙,\"[[0,3]]\"\n";

#[test]
fn it_does_not_matter_how_a_list_was_saved() {
    assert_same(SCORE, CLEAN, saved_forms(CLEAN));
}

#[test]
fn cells_are_separated_by_commas_semicolons_or_tabs() {
    let forms = [
        "name;layout\nwall;[[1,1],[2,2]]\n城墙;[[0,3]]\n",
        "name\tlayout\nwall\t[[1,1],[2,2]]\n城墙\t[[0,3]]\n",
        "sep=;\n\"name\";\"layout\"\n\"wall\";\"[[1,1],[2,2]]\"\n\"城墙\";\"[[0,3]]\"\n",
        "name, layout\nwall, \"[[1,1],[2,2]]\"\n城墙, \"[[0,3]]\"\n",
    ];
    assert_same(SCORE, CLEAN, forms);
}

#[test]
fn headers_may_have_any_case_and_spaces() {
    let headers = ["Name,Layout", "NAME,LAYOUT", " name , layout ", "Name\u{a0},Lay out"];
    assert_same(SCORE, CLEAN, headers.map(|header| CLEAN.replace("name,layout", header)));
}

#[test]
fn a_title_above_the_header_is_skipped() {
    let titles =
        ["My plans\n", "Layout,\n,\n", "\"Plans, 2nd try\",\nby Ana; 3 May\n\n", "# plans\n"];
    assert_same(SCORE, CLEAN, titles.map(|title| format!("{title}{CLEAN}")));
}

#[test]
fn empty_rows_empty_columns_and_a_repeated_header_are_skipped() {
    let forms = [
        CLEAN.replace('\n', "\n,\n"),
        CLEAN.replace('\n', ",,\n"),
        CLEAN.lines().map(|line| format!(",{line}\n")).collect(),
        CLEAN.replace("城墙", "name,layout\n城墙"),
    ];
    assert_same(SCORE, CLEAN, forms);
}

#[test]
fn points_may_come_in_any_order_and_notation() {
    let cells = [
        "\"[[2,2],[1,1]]\"",
        "\"[ [1, 1], [2, 2] ]\"",
        "\"(2, 2) (1, 1)\"",
        "\"[(1, 1), (2, 2)]\"",
        "\"2,2 1,1\"",
        "（2，2）（1，1）",
        "２，２　１，１",
        "[[1,1],[2,2]]",
        "(2, 2), (1, 1)",
    ];
    assert_same(SCORE, CLEAN, cells.map(|cell| CLEAN.replace("\"[[1,1],[2,2]]\"", cell)));
}

#[test]
fn points_may_run_on_into_columns_with_no_header() {
    let forms = [
        "name;layout;;\nwall;(1,1);(2,2);\n城墙;(0,3);;\n",
        "name;layout;\nwall;1,1;2,2\n城墙;0,3;\n",
        "name,layout,,,\nwall,(1,1),(2,2)\n城墙,(0,3),,\n",
        "layout,,name\n[[1,1],[2,2]],,wall\n[[0,3]],,城墙\n",
        "name,layout,,,\nwall,1,1,2,2\n城墙,0,3,,\n",
        "layout,,,name\n\"[1,1]\",\"[2,2]\",,wall\n\"[0,3]\",,,城墙\n",
    ];
    assert_same(SCORE, CLEAN, forms);
    let notes = run(SCORE, "layout;\n(1,1);2nd try\n(2,2);(old)\n").ok().stdout;
    assert_says(&notes, "\"[[1,1]]\",2nd try,");
    assert_says(&notes, "\"[[2,2]]\",(old),");
}

#[test]
fn a_list_may_have_one_point_a_row() {
    let forms = [
        "name,x,y\nwall,1,1\nwall,2,2\n城墙,0,3\n",
        "Plans\nY;X;Name\n2;2;wall\n3;0;城墙\n1.0;1.0;wall\n",
        "name,x,y\nwall,1,1\n,2,2\n\n城墙,0,3\n",
        "name,ｘ,ｙ\nwall,１,１\nwall,２,２\n城墙,０,３\n",
    ];
    assert_same(SCORE, CLEAN, forms);
}

#[test]
fn a_name_typed_in_two_ways_does_not_split_its_layout_silently() {
    for slip in ["Café 1", "café1", "café 1.", "café １"] {
        let list = format!("name,x,y\ncafé 1,1,1\n{slip},2,2\n");
        assert_refused(SCORE, list, &format!("file:3: in `{slip}`, the name is nearly `café 1`"));
    }
    let accents = "name,x,y\ncafé,1,1\ncafe\u{301},2,2\n";
    assert_same(SCORE, "name,x,y\ncafé,1,1\ncafé,2,2\n", [accents]);
    let apart = "name,x,y\n1.1,1,1\n11,1,1\nA,1,1\nA+,1,1\n";
    assert_eq!(run(SCORE, apart).ok().stdout.lines().count(), 5);
}

#[test]
fn a_row_is_found_by_its_rank_or_name_after_a_spreadsheet_has_sorted_it() {
    let sorted = "rank,name,layout\n2.0,East Wall,(1 3)\n1.0,gate,(2 1)\n";
    let show = |pick| run(&format!("show ants.toml --format judge {pick}"), sorted).ok().stdout;
    assert_eq!(show("--from file --rank 1"), show("[[2,1]]"));
    assert_eq!(show("--from file --name eastwall"), show("[[1,3]]"));
}

#[test]
fn a_row_is_found_by_its_number_of_towers() {
    let list = "rank,layout\n3,(1 3) (2 2)\n1,(2 1)\n2,(1 1) (2 2)\n";
    let show = |pick| run(&format!("show ants.toml --format judge {pick}"), list).ok().stdout;
    assert_eq!(show("--from file --towers 2"), show("[[1,1],[2,2]]"));
    assert_refused("show ants.toml --from file --towers 3", list, "no layout has 3 towers");
}

#[test]
fn every_ranking_reads_back() {
    let notes = "name,layout,Note\nwall,\"[[0,1],[1,0]]\",\"a, b\"\n=1+1,\"[[0,3]]\",007\n";
    let ranking = run(SCORE, notes).ok().stdout;
    let json = run("score ants.toml file --format json", notes).ok().stdout;
    assert_same(SCORE, notes, [ranking, json]);

    let robust = format!("{ANTS}[robust]\ndamage = [4, 5]");
    for line in ["search file --format csv", "sweep file --towers 1..2 --format csv"] {
        let again = run(SCORE, run(line, &robust).ok().stdout).ok().stdout;
        assert_eq!(
            again.lines().next(),
            Some("rank,survival,held,carried,kills,towers,layout,breaks")
        );
    }
}

#[test]
fn a_list_or_a_scenario_may_come_from_standard_input() {
    let sandbox = Sandbox::new();
    sandbox.write("ants.toml", ANTS);
    sandbox.write("file", CLEAN);
    let expected = sandbox.run(SCORE).ok().stdout;
    assert_eq!(sandbox.run_with_input(&SCORE.replace("file", "-"), CLEAN).stdout, expected);
    assert_eq!(sandbox.run_with_input(&SCORE.replace("ants.toml", "-"), ANTS).stdout, expected);
}

#[test]
fn all_bad_rows_are_listed_at_once() {
    let list = "name;layout\na;[[9,9]]\nfine;[[1,1]]\nb;[[0,0]]\n\nc;[[1,1],[1,1]]\nd;[[1]]\ne;\n";
    let message = run(SCORE, list).refused();
    assert_says(&message, "file: 5 rows cannot be played");
    assert_says(&message, "line 2: in `a`, [9,9] is off the map");
    assert_says(&message, "line 4: in `b`, [0,0] is the nest");
    assert_says(&message, "line 6: in `c`, [1,1] is given twice");
    assert_says(&message, "each point needs two numbers");
    assert_says(&message, "line 8: in `e`, the layout is blank");
}

#[test]
fn bad_rows_past_a_screenful_are_counted() {
    let message = run(SCORE, format!("layout\n{}", "(9 9)\n".repeat(2_000))).refused();
    assert_says(&message, "and 1,985 more");
    assert!(message.lines().count() < 24, "{message}");
}

#[test]
fn what_is_ambiguous_is_refused_with_its_cause() {
    assert_refused(SCORE, "layout,Layout\n[],[]\n", "two columns are called `layout`");
    assert_refused(SCORE, "name,layuot\na,[]\n", "is `layuot` meant as `layout`?");
    assert_refused(SCORE, "x,y\n1,1\n", "or with `name`, `x` and `y`");
    assert_refused(SCORE, "plan;x;y\na;1;1\n", "there is no `name` column");
    assert_refused(SCORE, "plan;Row;Col\na;1;1\n", "there is no `name` column");
    assert_refused(SCORE, "name,layout\n", "there are no layouts under the header");
    assert_refused(SCORE, "layout,name\n[],Smith, J\n", "a cell that holds `,` needs quotes");
    assert_refused(SCORE, "layout,name\n[],\"a\n[],b\n", "file:2: a quote opens in this row");
    assert_refused(SCORE, "name,x,y\na,1.5,1\n", "`1.5` is not a whole number");
}

#[test]
fn another_encoding_is_refused_with_its_cause() {
    assert_refused(SCORE, b"name,layout\n\xb3\xc7\xc7\xbd,[]\n", "file:2: this is not UTF-8");
    let unmarked: Vec<u8> = CLEAN.encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_refused(SCORE, unmarked, "UTF-16 with no byte-order mark");
    assert_refused(SCORE, b"PK\x03\x04\x14\0\x06\0", "workbook");
}

#[test]
fn json_may_be_a_ranking_its_rows_its_layouts_or_one_game() {
    let ranking = run("score ants.toml file --format json", CLEAN).ok();
    let rows = &ranking.json()["ranking"];
    assert_same(SCORE, CLEAN, [rows.to_string(), format!("{rows:#}")]);
    assert_same(
        SCORE,
        "layout\n1 1\n2 2 0 3\n",
        ["[[[1,1]], [[2,2],[0,3]]]", r#"["1,1", "2,2 0,3"]"#],
    );
    assert_same(SCORE, "layout\n2 2 0 3\n", ["[[2,2],[0,3]]"]);

    let show = "show ants.toml --from file --name wall --format json";
    let game = run(show, CLEAN).ok().stdout;
    assert_same(SCORE, "name,layout\nwall,1 1 2 2\n", [&game]);
    assert_eq!(run(show, ranking.stdout).ok().stdout, game);
    assert_same(SCORE, CLEAN, [format!("[draft]\n{CLEAN}"), format!("[[draft]]\n{CLEAN}")]);
}

#[test]
fn a_bad_json_list_is_refused_with_its_cause() {
    for (list, cause) in [
        (
            "{\"ranking\": [\n{\"layout\": [[1,1]]},\n{\"lay",
            "file:3: this is not complete, valid JSON: the file is cut short",
        ),
        (
            "\n[{\"layout\": [[1,1]],}]",
            "file:2: this is not complete, valid JSON: key must be a string at column 21",
        ),
        ("{\"layout\": []}\n{\"layout\": []}", "Put several rows in one array"),
        ("[[1,1]]\n[[2,2]]\n", "or under the header `layout`"),
        ("{\"rows\": []}", "with its rows under `ranking`"),
        ("{\"ranking\": 3}", "with its rows under `ranking`"),
        ("{\"ranking\": []}", "the JSON list has no rows"),
        ("[{\"towers\": [[1,1]]}]", "there is no `layout` column"),
        ("[[[1,1]],\n[[9,9]]]", "file:2: [9,9] is off the map"),
        ("[{\"layout\": [[1,1,1]]}]", "each point needs two numbers"),
    ] {
        assert_refused(SCORE, list, cause);
    }
}

#[test]
fn only_a_rankings_lifetime_and_fate_are_stale() {
    let header = |list| run(SCORE, list).ok().stdout.lines().next().unwrap().to_owned();
    let usual = "rank,survival,held,carried,kills,towers,layout";
    let ranking =
        "rank,survival,towers,layout,damage,range,lifetime,fate,note\n1,9,0,[],5,2,9,falls,a\n";
    assert_eq!(header(ranking), format!("{usual},note,breaks"));
    assert_eq!(
        header("layout,lifetime,fate\n[],long,kept\n"),
        format!("{usual},lifetime,fate,breaks")
    );
}

#[test]
fn columns_in_front_of_a_rankings_own_are_carried() {
    let moves =
        "eval,from,to,survival,towers,layout\n1,\"[1,1]\",,9,0,[]\n2,,\"[2,2]\",9,1,\"[[2,2]]\"\n";
    let plain = "layout,eval,from,to\n[],1,\"[1,1]\",\n2 2,2,,\"[2,2]\"\n";
    assert_same(SCORE, plain, [moves]);
}

#[test]
fn a_lifetime_ranking_and_a_log_read_back_under_another_objective() {
    let sandbox = Sandbox::new();
    sandbox.write("ants.toml", ANTS);
    sandbox
        .run("search ants.toml --objective lifetime --evals 3 --out best.csv --log log.csv")
        .ok();
    assert_says(&sandbox.read("best.csv"), ",layout,lifetime,fate\n");
    for (file, end) in [("best.csv", ",layout,breaks\n"), ("log.csv", ",layout,eval,breaks\n")] {
        let again = sandbox.run(&format!("score ants.toml {file} --format csv")).ok().stdout;
        assert_says(&again, end);
        assert_eq!(again.lines().count(), 4);
    }
}
