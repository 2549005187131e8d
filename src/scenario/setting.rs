//! The things that a user can set, by which messages point at their cause and their cure.

/// Something that the user sets: a key of a scenario, or an option of a search.
///
/// ```
/// let scenario = antmill::Scenario::from_toml("game = 'drops'\nrows = 2\ncols = 2\ndrops = []")?;
/// let error = scenario.search().top(0).run().unwrap_err();
/// assert_eq!(error.setting(), Some(antmill::Setting::Top));
/// # Ok::<(), antmill::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
#[non_exhaustive]
pub enum Setting {
    /// Which game is played.
    Game,
    /// Which case of a judge input is the scenario.
    Case,
    /// An ant map's `n` and `m`.
    Map,
    /// The number of towers.
    Towers,
    /// The number of starts.
    Starts,
    /// The towers' damage.
    Damage,
    /// The towers' range.
    Range,
    /// The last second that is played.
    Horizon,
    /// What makes a layout good.
    Objective,
    /// The seconds that a game with no horizon may step through.
    Patience,
    /// Whether towers may cut the nest off from the cake.
    AllowBlocking,
    /// The points that every layout has.
    Fixed,
    /// The points that no layout has.
    Forbidden,
    /// How a search chooses layouts.
    Strategy,
    /// The most layouts to score.
    Evals,
    /// The most time to take.
    Time,
    /// A heuristic's seed.
    Seed,
    /// How many rows are kept.
    Top,
    /// How far apart the rows must be.
    Distinct,
    /// How many threads play.
    Threads,
    /// The simulator.
    Engine,
    /// The layouts to begin from.
    From,
    /// The file that holds a run.
    Checkpoint,
    /// Whether a checkpoint is continued.
    Resume,
    /// Which part of a search to do.
    Shard,
    /// The file that gets a row for every layout scored.
    Log,
    /// The rank of a row in a list.
    Rank,
    /// The name of a row in a list.
    Name,
    /// What a layout must achieve to be ranked.
    Require,
    /// The figures that are traded off against one another.
    Front,
    /// The points that no ant enters.
    Rocks,
}

impl Setting {
    /// Its name, as a scenario's key would be written.
    pub fn name(self) -> &'static str {
        self.into()
    }

    /// The flag of the `antmill` command that sets it.
    pub fn flag(self) -> String {
        format!("--{}", self.name().replace('_', "-"))
    }
}
