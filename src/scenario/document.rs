//! A scenario under the keys of its TOML file, for JSON output, checkpoints and reports.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::checked::Scenario;
use super::field::{Field, Robust};
use super::toml_file;
use crate::layout::Layout;
use crate::search::Objective;

#[derive(Serialize)]
#[serde(tag = "game", rename_all = "lowercase")]
enum Document<'a> {
    Ants {
        n: u16,
        m: u16,
        #[serde(skip_serializing_if = "Option::is_none")]
        towers: Option<usize>,
        damage: u32,
        range: u32,
        #[serde(flatten)]
        common: Common<'a>,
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
        starts: Option<usize>,
        #[serde(flatten)]
        common: Common<'a>,
    },
}

#[derive(Serialize)]
struct Common<'a> {
    horizon: u32,
    objective: Objective,
    fixed: &'a Layout,
    forbidden: &'a Layout,
}

impl Serialize for Scenario {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Self { objective, fixed, forbidden, .. } = self;
        let common = Common { horizon: self.horizon(), objective: *objective, fixed, forbidden };
        let document = match &self.field {
            Field::Ants(ants) => Document::Ants {
                n: ants.rules.map.n,
                m: ants.rules.map.m,
                towers: self.count,
                damage: ants.rules.damage,
                range: ants.rules.range,
                common,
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
                starts: self.count,
                common,
            },
        };
        document.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Scenario {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        toml_file::from_serde(&toml::Table::deserialize(deserializer)?).map_err(de::Error::custom)
    }
}

impl Scenario {
    /// The text of a scenario file, without a `[search]` table.
    pub fn to_toml(&self) -> String {
        toml::to_string(self).expect("a scenario is a table of small numbers and keywords")
    }
}
