//! Files as people save and type them give the clean file's result, or a message with the cause.

mod grids;
mod judge;
mod limits;
mod lists;
mod maps;
mod names;
mod quotes;
mod scenarios;
mod slips;
mod spreadsheets;

use crate::common::{Finished, Sandbox, assert_says};

const ANTS: &str = "game = \"ants\"\nn = 3\nm = 4\ntowers = 2\ndamage = 5\nrange = 2\n";
const DROPS: &str = "game = \"drops\"\nrows = 4\ncols = 4\ndrops = [[2, 1, 4], [2, 3, 3]]\n";

/// Runs `line` in a folder that has `ants.toml`, `drops.toml`, and `contents` as `file`.
fn run(line: &str, contents: impl AsRef<[u8]>) -> Finished {
    let sandbox = Sandbox::new();
    sandbox.write("ants.toml", ANTS);
    sandbox.write("drops.toml", DROPS);
    sandbox.write("file", contents);
    sandbox.run(line)
}

#[track_caller]
fn assert_same(line: &str, clean: &str, forms: impl IntoIterator<Item = impl AsRef<[u8]>>) {
    let expected = run(line, clean).ok().stdout;
    assert!(expected.lines().count() > 1, "the clean file gave {expected:?}");
    for form in forms {
        let found = run(line, &form);
        let form = String::from_utf8_lossy(form.as_ref());
        assert_eq!(found.stdout, expected, "for {form:?}\n{}", found.stderr);
    }
}

#[track_caller]
fn assert_refused(line: &str, contents: impl AsRef<[u8]>, phrase: &str) {
    let message = run(line, contents).refused();
    assert_says(&message, phrase);
    assert!(message.len() < 400, "a long message: {message}");
}

/// The ways in which editors and shells save any text.
fn saved_forms(clean: &str) -> Vec<Vec<u8>> {
    let crlf = clean.replace('\n', "\r\n");
    let marked = format!("\u{feff}{crlf}");
    vec![
        marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        marked.into(),
        crlf.into(),
        format!("\u{feff}{clean}").into(),
        clean.replace('\n', "\r").into(),
        format!("\n \n{}\n", clean.replace('\n', "\n\n")).into(),
        clean.replace('\n', " \n").into(),
        clean.trim_end().into(),
    ]
}
