//! A scenario under the keys of its TOML file, for JSON output, checkpoints and reports.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::checked::Scenario;
use super::field::{Field, Robust};
use super::toml_file;
use crate::layout::Layout;
use crate::wording::texts;

#[derive(Serialize)]
#[serde(tag = "game", rename_all = "lowercase")]
enum Document<'a> {
    Ants {
        n: u16,
        m: u16,
        #[serde(skip_serializing_if = "Option::is_none")]
        towers: Option<Count>,
        damage: u32,
        range: u32,
        #[serde(flatten)]
        common: Common<'a>,
        #[serde(skip_serializing_if = "Layout::is_empty")]
        rocks: Layout,
        #[serde(skip_serializing_if = "Option::is_none")]
        patience: Option<u64>,
        allow_blocking: bool,
        #[serde(skip_serializing_if = "Option::is_none")]
        robust: Option<&'a Robust>,
    },
    Drops {
        rows: u16,
        cols: u16,
        drops: Vec<(u16, u16, u8)>,
        #[serde(skip_serializing_if = "Option::is_none")]
        starts: Option<Count>,
        #[serde(flatten)]
        common: Common<'a>,
    },
}

#[derive(Serialize)]
#[serde(untagged)]
enum Count {
    One(u64),
    Range(String),
}

#[derive(Serialize)]
struct Common<'a> {
    horizon: u32,
    objective: String,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    require: Vec<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    front: Vec<String>,
    fixed: &'a Layout,
    forbidden: &'a Layout,
}

impl Serialize for Scenario {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Self { goal, fixed, forbidden, .. } = self;
        let (objective, require, front) =
            (goal.order.to_string(), texts(&goal.requirements), texts(&goal.front));
        let common =
            Common { horizon: self.horizon(), objective, require, front, fixed, forbidden };
        let count = self.counts.map(|counts| match counts.is_range() {
            true => Count::Range(counts.to_string()),
            false => Count::One(counts.last),
        });
        let document = match &self.field {
            Field::Ants(ants) => Document::Ants {
                n: ants.rules.map.n,
                m: ants.rules.map.m,
                towers: count,
                damage: ants.rules.damage,
                range: ants.rules.range,
                common,
                rocks: self.rocks(),
                patience: ants.patience,
                allow_blocking: ants.allow_blocking,
                robust: ants.robust.as_ref(),
            },
            Field::Drops(board) => Document::Drops {
                rows: board.rows(),
                cols: board.columns(),
                drops: (board.waterdrops().iter())
                    .map(|waterdrop| (waterdrop.point.row, waterdrop.point.column, waterdrop.size))
                    .collect(),
                starts: count,
                common,
            },
        };
        document.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Scenario {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let read = toml_file::from_serde(&toml::Table::deserialize(deserializer)?);
        read.and_then(|(game, draft)| draft.check(game)).map_err(de::Error::custom)
    }
}

impl Scenario {
    /// The text of a scenario file, without a `[search]` table.
    pub fn to_toml(&self) -> String {
        toml::to_string(self).expect("a scenario is a table of small numbers and keywords")
    }
}
