//! The search strategies, through the library.

mod brute_force;
mod defences;
mod drops_proofs;
mod exhaustive;
mod goals;
mod heuristics;
mod orders;
mod quality;

use antmill::{AntsOutcome, Outcome, Row, Scenario, Strategy};

const HEURISTICS: [Strategy; 3] = [Strategy::Restart, Strategy::Anneal, Strategy::Evolve];

/// `more` holds further lines of TOML.
fn ants([n, m, towers, damage, range]: [u32; 5], more: &str) -> Scenario {
    let text = format!(
        "game = 'ants'\nn = {n}\nm = {m}\ntowers = {towers}\ndamage = {damage}\nrange = {range}\n{more}"
    );
    Scenario::from_toml(&text).unwrap()
}

fn game(row: &Row) -> AntsOutcome {
    match row.outcome {
        Outcome::Ants(game) => game,
        other => panic!("not an ant game: {other:?}"),
    }
}
