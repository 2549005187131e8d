//! How one run differs from another.

use std::collections::BTreeSet;
use std::fmt::Display;

use serde_json::Value;

use super::record::Record;
use crate::layout::Layout;
use crate::scenario::{Counts, Message, Scenario, Setting};
use crate::wording::{counted, excerpt};

/// Lines such as `seed: 1 in run.ckpt, but 2 here`.
pub(crate) struct Differences {
    /// Where each side's values come from.
    sides: [String; 2],
    lines: Vec<Message>,
}

impl Differences {
    pub fn new(first: impl Display, second: impl Display) -> Self {
        Self { sides: [first.to_string(), second.to_string()], lines: Vec::new() }
    }

    /// A second value that is not given agrees with anything.
    pub fn compare<T: PartialEq + Display>(
        &mut self,
        what: impl Into<Message>,
        first: T,
        second: Option<T>,
    ) {
        if let Some(second) = second.filter(|second| *second != first) {
            self.add(what, first, second);
        }
    }

    pub fn scenarios(&mut self, first: &Scenario, second: &Scenario) {
        if first.game() != second.game() {
            return self.add("game", first.game(), second.game());
        }
        let (first, second) = (keys(first), keys(second));
        for key in first.keys().chain(second.keys()).collect::<BTreeSet<_>>() {
            let values = [first.get(key), second.get(key)];
            if values[0] != values[1] {
                let [first, second] = describe(values);
                self.add(key, first, second);
            }
        }
    }

    pub fn sweeps(&mut self, first: Option<Counts>, second: Option<Counts>) {
        let name = |sweep: Option<Counts>| match sweep {
            Some(counts) => format!("sweep {}..{}", counts.first, counts.last),
            None => "search".into(),
        };
        self.compare("command", name(first), Some(name(second)));
    }

    pub fn starting_layouts(&mut self, first: &[Layout], second: &[Layout]) {
        if first != second {
            let other = if first.len() == second.len() { "other layout" } else { "layout" };
            let (first, second) = (first.len() as u64, second.len() as u64);
            self.add(Setting::From, counted(first, "layout"), counted(second, other));
        }
    }

    /// All that shards of one run have in common.
    pub fn shards(&mut self, first: &Record, second: &Record) {
        self.sweeps(first.sweep, second.sweep);
        self.scenarios(&first.scenario, &second.scenario);
        let (first, second) = (&first.recipe, &second.recipe);
        self.compare(Setting::Strategy, first.strategy, Some(second.strategy));
        self.compare(Setting::Seed, first.seed, Some(second.seed));
        self.compare("number of shards", first.shard.count, Some(second.shard.count));
        self.compare(Setting::Top, first.top, Some(second.top));
        self.compare(Setting::Distinct, first.distinct, Some(second.distinct));
        self.starting_layouts(&first.from, &second.from);
    }

    /// One indented line for each difference, if there are any.
    pub fn into_message(self) -> Option<Message> {
        self.lines.into_iter().reduce(|lines, line| lines + "\n" + line)
    }

    fn add(&mut self, what: impl Into<Message>, first: impl Display, second: impl Display) {
        let [first_side, second_side] = &self.sides;
        let values = format!(": {first} {first_side}, but {second} {second_side}");
        self.lines.push(Message::from("  ") + what + values);
    }
}

fn keys(scenario: &Scenario) -> serde_json::Map<String, Value> {
    let Ok(Value::Object(mut keys)) = serde_json::to_value(scenario) else {
        unreachable!("a scenario is a table of small numbers and keywords");
    };
    // The order in which a file lists waterdrops changes no score.
    if let Some(Value::Array(waterdrops)) = keys.get_mut("drops") {
        waterdrops.sort_by_cached_key(Value::to_string);
    }
    keys
}

/// Of two lists, only what each has and the other lacks, which may lie far from their start.
fn describe(values: [Option<&Value>; 2]) -> [String; 2] {
    if let [Some(Value::Array(first)), Some(Value::Array(second))] = values {
        let [first, second] =
            [first, second].map(|list| list.iter().map(Value::to_string).collect::<BTreeSet<_>>());
        return [(&first, &second), (&second, &first)].map(|(own, other)| {
            let only: Vec<_> = own.difference(other).map(String::as_str).collect();
            if only.is_empty() { "nothing more".into() } else { excerpt(&only.join(" ")) }
        });
    }
    values.map(|value| match value {
        None => "none".into(),
        Some(Value::String(word)) => word.clone(),
        Some(value) => excerpt(&value.to_string()),
    })
}
