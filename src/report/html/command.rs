//! Commands for a report's reader, who may not have the scenario's file.

use crate::scenario::{AntsField, Field, Scenario};

/// A line of shell for each command and its arguments, with the scenario in between. That is given
/// by flags if they can say it all, and otherwise through a pipe.
pub(crate) fn self_contained(scenario: &Scenario, commands: &[(&str, String)]) -> String {
    let (opening, pipe, source) = match flags(scenario) {
        Some(flags) => (String::new(), "", flags),
        // A scenario's TOML has no single quote.
        None => {
            (format!("scenario='{}'\n", scenario.to_toml()), "echo \"$scenario\" | ", "-".into())
        }
    };
    let line =
        |(command, rest): &(&str, String)| format!("{pipe}antmill {command} {source} {rest}");
    let lines: Vec<_> = commands.iter().map(line).collect();
    opening + &lines.join("\n")
}

/// All but the count of towers.
fn flags(scenario: &Scenario) -> Option<String> {
    let Field::Ants(AntsField { rules, robust: None, allow_blocking, patience }) = scenario.field()
    else {
        return None;
    };
    let words = [
        format!("--map {}x{}", rules.map.n, rules.map.m),
        format!("--damage {} --range {}", rules.damage, rules.range),
        format!("--horizon {} --objective {}", rules.horizon, scenario.objective()),
    ];
    let patience = patience.map(|patience| format!("--patience {patience}"));
    let blocking = allow_blocking.then(|| "--allow-blocking".into());
    let words: Vec<_> = words.into_iter().chain(patience).chain(blocking).collect();
    (scenario.fixed().is_empty() && scenario.forbidden().is_empty()).then(|| words.join(" "))
}
