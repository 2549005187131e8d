//! Command lines that paste into a shell.

use std::env;
use std::fmt::{self, Display};

use crate::run::{Record, Shard};
use crate::scenario::Setting;

/// Arguments, which display with the quotes that they need.
#[derive(Clone, Debug, Default)]
pub(super) struct CommandLine(pub Vec<String>);

impl CommandLine {
    pub fn with(mut self, words: impl IntoIterator<Item = impl Display>) -> Self {
        self.0.extend(words.into_iter().map(|word| word.to_string()));
        self
    }

    pub fn flag(self, name: &str, value: impl Display) -> Self {
        self.with([name]).with([value])
    }

    pub fn option(self, name: &str, value: Option<impl Display>) -> Self {
        value.into_iter().fold(self, |words, value| words.flag(name, value))
    }

    pub fn then(self, more: Self) -> Self {
        self.with(more.0)
    }
}

impl Display for CommandLine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // Only a NUL cannot be quoted, and no argument holds one.
        f.write_str(&shlex::try_join(self.0.iter().map(String::as_str)).unwrap_or_default())
    }
}

/// The flag that sets it.
pub(super) fn flag(setting: Setting) -> String {
    format!("--{}", setting.name().replace('_', "-"))
}

/// This process's command line.
pub(super) fn typed() -> String {
    let words = env::args_os().skip(1).map(|word| word.to_string_lossy().into_owned());
    CommandLine::default().with(["antmill"]).with(words).to_string()
}

/// `search` or `sweep` with a run's scenario.
pub(super) fn of_scenario(record: &Record) -> CommandLine {
    CommandLine::default()
        .with(["antmill", if record.sweep.is_some() { "sweep" } else { "search" }])
        .with(&record.spelling.scenario)
        .option(&flag(record.scenario.game().count_setting()), record.sweep)
}

/// The flags of a run but for its strategy.
pub(super) fn of_recipe(record: &Record) -> CommandLine {
    let recipe = &record.recipe;
    let has_distinct = recipe.distinct > 1 || record.scenario.defaults().distinct.is_some();
    CommandLine::default()
        .flag("--seed", recipe.seed)
        .flag("--top", recipe.top)
        .option("--distinct", has_distinct.then_some(recipe.distinct))
        .option("--from", record.spelling.from.as_ref())
        .option("--shard", (recipe.shard != Shard::WHOLE).then_some(recipe.shard))
}
