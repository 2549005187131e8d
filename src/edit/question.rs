//! What the page asks. `page/types.d.ts` describes the same shapes.

use serde::Deserialize;

use crate::{Error, Layout, Objective, Outcome, Point, Scenario, ScenarioBuilder};

#[derive(Deserialize)]
pub(super) struct Question {
    /// Chosen by each open page, so that one page's questions never cancel another's.
    #[serde(default)]
    pub tab: u32,
    #[serde(default)]
    pub tuning: Tuning,
    #[serde(default)]
    pub layout: Layout,
    #[serde(flatten)]
    pub task: Task,
}

/// The settings that the page can change. `None` leaves the scenario's own.
#[derive(Clone, Default, Deserialize)]
pub(super) struct Tuning {
    damage: Option<f64>,
    range: Option<f64>,
    objective: Option<Objective>,
    pub size: Option<[u64; 2]>,
    /// The marks that replace the scenario's own.
    #[serde(default)]
    pub paint: Vec<(Point, char)>,
}

impl Tuning {
    pub fn is_painted(&self) -> bool {
        self.size.is_some() || !self.paint.is_empty()
    }

    pub fn apply(&self, scenario: &Scenario) -> Result<Scenario, Error> {
        let whole = |name, number: f64| match number as u32 {
            whole if f64::from(whole) == number => Ok(whole.into()),
            u32::MAX => Err(Error::new(format!("that {name} is far too large"))),
            _ => Err(Error::new(format!("the {name} must be a whole number from 0, not {number}"))),
        };
        let damage = self.damage.map(|number| whole("damage", number)).transpose()?;
        let range = self.range.map(|number| whole("range", number)).transpose()?;
        let builder = damage.into_iter().fold(scenario.to_builder(), ScenarioBuilder::damage);
        let builder = range.into_iter().fold(builder, ScenarioBuilder::range);
        let tuned = self.objective.into_iter().fold(builder, ScenarioBuilder::objective).build()?;
        if !self.is_painted() {
            return Ok(tuned);
        }
        let size = self.size.unwrap_or(tuned.size().map(u64::from));
        tuned.painted(size, &self.paint.iter().copied().collect())
    }
}

#[derive(Deserialize, strum::EnumDiscriminants)]
#[serde(tag = "task", rename_all = "lowercase")]
#[strum_discriminants(name(Topic), derive(Hash))]
pub(super) enum Task {
    /// Only whether the tuning and the layout can be played.
    Check,
    /// The scenario under the tuning.
    Scenario,
    /// The map and the layout after these marks, or at this size.
    Paint {
        #[serde(default)]
        marks: Vec<(Point, char)>,
        size: Option<[u64; 2]>,
    },
    /// The layout after one change, if that is legal.
    Change {
        from: Option<Point>,
        to: Option<Point>,
    },
    /// A layout that was pasted.
    Read {
        text: String,
    },
    Score {
        /// The outcome to compare with.
        before: Option<Outcome>,
    },
    /// What each place for this point would score, or for a new point.
    Heat {
        from: Option<Point>,
    },
    /// The best single change.
    Best,
    Replay,
    Search {
        seconds: u32,
        seed: u32,
    },
    /// Ends this tab's search, if hanging up has not, and gives its ranking.
    Stop,
    /// The kept layouts, ranked.
    Rank {
        layouts: Vec<Layout>,
    },
    /// The same for those that searches have found.
    Found {
        layouts: Vec<Layout>,
    },
}

impl Task {
    /// The earlier work of the same tab that this task makes stale.
    pub fn topic(&self) -> Topic {
        if let Self::Stop = self { Topic::Search } else { self.into() }
    }
}
