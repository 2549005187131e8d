//! Imports in `src/` point one way.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

/// A module may import only those after it.
const LAYERS: &[&str] = &[
    "cli",
    "edit",
    "bench",
    "check",
    "report",
    "judge",
    "run",
    "replay",
    "scenario",
    "search",
    "ants",
    "drops",
    "engine",
    "layout",
    "command_line",
    "destination",
    "parse",
    "wording",
    "stop",
    "bits",
];
/// Besides the public API and the plumbing, what each front end may import.
const FRONT_ENDS: &[(&str, &[&str])] =
    &[("cli", &["cli", "check", "edit"]), ("edit", &["edit", "report"])];
const PLUMBING: &[&str] = &["command_line", "destination", "parse", "wording"];
const TERMINAL_CRATES: &[&str] = &["indicatif::", "signal_hook::", "anstream::", "use clap"];

/// Each file's code without its comments and tests, by its module's path.
fn modules(folder: &Path, module: &[String], found: &mut BTreeMap<Vec<String>, String>) {
    for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        let name = path.file_stem().unwrap().to_str().unwrap().to_owned();
        let own = if name == "mod" {
            module.to_vec()
        } else {
            [module, std::slice::from_ref(&name)].concat()
        };
        if ["tests", "properties", "lib", "main"].contains(&name.as_str()) {
            continue;
        } else if path.is_dir() {
            modules(&path, &own, found);
        } else if path.extension().unwrap() == "rs" {
            let text = fs::read_to_string(&path).unwrap();
            let code = text.split("#[cfg(test)]\nmod tests {").next().unwrap().lines();
            let code = code.filter(|line| !line.trim_start().starts_with("//"));
            found.insert(own, code.collect::<Vec<_>>().join("\n"));
        }
    }
}

/// The items of a group whose opening brace came just before `code`, without their own groups.
fn leaves(code: &str) -> Vec<String> {
    let (mut depth, mut outer) = (0, String::new());
    for character in code.chars() {
        match character {
            '}' if depth == 0 => break,
            '{' => depth += 1,
            '}' => depth -= 1,
            _ if depth == 0 => outer.push(character),
            _ => {}
        }
    }
    outer.split(',').map(str::trim).filter(|leaf| !leaf.is_empty()).map(String::from).collect()
}

/// The paths after each `crate::` and `super::`, from the crate's root. Braces are opened once.
fn imports(module: &[String], code: &str) -> Vec<Vec<String>> {
    let code = code.replace("pub(in crate::", "");
    let is_in_path = |c: char| c.is_alphanumeric() || "_:".contains(c);
    let mut paths = Vec::new();
    for (at, _) in code.match_indices("crate::").chain(code.match_indices("super::")) {
        if code[..at].ends_with(is_in_path) {
            continue;
        }
        let (stem, rest) = code[at..].split_at(code[at..].find(|c| !is_in_path(c)).unwrap());
        for leaf in rest.strip_prefix('{').map_or(vec![String::new()], leaves) {
            let mut path = module.to_vec();
            for step in format!("{stem}{leaf}").split("::") {
                match step {
                    "crate" => path.clear(),
                    "super" => drop(path.pop()),
                    step => path.push(step.into()),
                }
            }
            paths.push(path);
        }
    }
    paths
}

fn source() -> BTreeMap<Vec<String>, String> {
    let mut found = BTreeMap::new();
    modules(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), &[], &mut found);
    assert!(found.len() > 100);
    found
}

#[test]
fn no_import_points_up_and_the_front_ends_use_the_public_api() {
    let layer = |name: &str| LAYERS.iter().position(|&layer| layer == name);
    for (module, code) in source() {
        let own = module[0].as_str();
        assert!(layer(own).is_some(), "{own} has no layer");
        let allowed = FRONT_ENDS.iter().find(|(name, _)| *name == own).map(|(_, it)| *it);
        for import in imports(&module, &code) {
            // The crate's root has `judge` as a module and as a function.
            let is_public = layer(&import[0]).is_none() || import == ["judge"];
            let name = &import[0].as_str();
            let is_allowed = match allowed {
                Some(allowed) => is_public || allowed.contains(name) || PLUMBING.contains(name),
                None => layer(name) >= layer(own),
            };
            assert!(is_allowed, "{module:?} imports {import:?}");
        }
        for name in TERMINAL_CRATES {
            assert!(own == "cli" || !code.contains(name), "{module:?} has `{name}`");
        }
    }
}

#[test]
fn no_modules_of_one_folder_import_each_other_in_a_circle() {
    let source = source();
    let mut edges: BTreeMap<Vec<String>, BTreeSet<Vec<String>>> = BTreeMap::new();
    for (module, code) in &source {
        for import in imports(module, code) {
            let Some(fork) = module.iter().zip(&import).position(|(a, b)| a != b) else { continue };
            if source.contains_key(&import[..=fork]) {
                edges.entry(module[..=fork].to_vec()).or_default().insert(import[..=fork].to_vec());
            }
        }
    }
    assert!(edges.len() > 50);
    // What imports nothing that is left is in no circle.
    while let Some(end) = edges.iter().find(|(_, to)| !to.iter().any(|it| edges.contains_key(it))) {
        edges.remove(&end.0.clone());
    }
    while let Some(top) = edges.keys().find(|it| !edges.values().any(|to| to.contains(*it))) {
        edges.remove(&top.clone());
    }
    assert_eq!(edges.keys().map(|module| module.join("::")).collect::<Vec<_>>(), [""; 0]);
}

/// The compiler finds every `match` that a new objective must change, but no comparison.
#[test]
fn no_objective_is_picked_out_by_a_comparison() {
    for (module, code) in source() {
        for comparison in ["== Objective::", "!= Objective::"] {
            assert!(!code.contains(comparison), "{module:?} has `{comparison}`");
        }
    }
}
