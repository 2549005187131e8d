//! The judge inputs with their answers.

use std::fs;

use crate::common::project_path;

pub const ANTS_SAMPLE: &str = "3 5\n1 1 2\n2 2\n5\n";
pub const DROPS_SAMPLE: &str = "4 4 5 10\n2 1 4\n2 3 3\n2 4 4\n3 1 2\n4 3 4\n4 4\n";

#[derive(serde::Deserialize)]
pub struct Case {
    pub input: String,
    pub output: String,
}

/// Each `.in` file of a game with its `.out` file.
pub fn named(game: &str) -> Vec<Case> {
    let folder = fs::read_dir(project_path("tests/cases").join(game)).unwrap();
    let inputs = folder.map(|entry| entry.unwrap().path());
    let cases: Vec<Case> = inputs
        .filter(|path| path.extension().is_some_and(|ending| ending == "in"))
        .map(|path| Case {
            input: fs::read_to_string(&path).unwrap(),
            output: fs::read_to_string(path.with_extension("out")).unwrap(),
        })
        .collect();
    assert!(!cases.is_empty());
    cases
}

pub fn all_ants() -> Vec<Case> {
    let generated = fs::read_to_string(project_path("tests/cases/ants-random.jsonl")).unwrap();
    let generated = generated.lines().map(|line| serde_json::from_str(line).unwrap());
    named("ants").into_iter().chain(generated).collect()
}
