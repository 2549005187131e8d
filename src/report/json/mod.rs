//! A ranking as one JSON object.

pub(super) mod lines;

use std::io::{self, Write};

use serde::{Serialize, Serializer};

use self::lines::compact;
use super::rows::{Cell, RowView, Rows};
use crate::run::{Ranking, Work};
use crate::scenario::Scenario;
use crate::search::{Shard, Strategy};

#[derive(Serialize)]
struct Document<'a> {
    #[serde(serialize_with = "compact")]
    scenario: &'a Scenario,
    strategy: Option<Strategy>,
    seed: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    shard: Option<String>,
    #[serde(flatten)]
    work: Work,
    proved: bool,
    #[serde(serialize_with = "compact", skip_serializing_if = "Option::is_none")]
    counts: Option<Vec<SweptCount>>,
    ranking: Rows<'a>,
}

#[derive(Serialize)]
struct SweptCount {
    count: usize,
    strategy: Strategy,
    evaluated: u64,
}

impl Ranking {
    /// Writes the scenario, the work and the rows as `--format json` does.
    pub fn write_json(&self, mut out: impl Write) -> io::Result<()> {
        lines::write(&Document::of(self), &mut out)
    }
}

impl<'a> Document<'a> {
    fn of(ranking: &'a Ranking) -> Self {
        let recipe = ranking.record().map(|record| &record.recipe);
        let mut parts: Vec<_> = (0..ranking.rows.len())
            .filter(|_| ranking.is_sweep())
            .filter_map(|row| ranking.part(row))
            .collect();
        parts.dedup_by_key(|part| part.count);
        let counts = parts.into_iter().map(|part| SweptCount {
            count: part.count,
            strategy: part.strategy,
            evaluated: part.standing.evaluated,
        });
        Self {
            scenario: ranking.scenario(),
            strategy: recipe.map(|_| ranking.strategy),
            seed: recipe.map(|recipe| recipe.seed),
            shard: recipe.filter(|it| it.shard != Shard::WHOLE).map(|it| it.shard.to_string()),
            work: ranking.work(),
            proved: ranking.proved,
            counts: ranking.is_sweep().then(|| counts.collect()),
            ranking: Rows::of_ranking(ranking),
        }
    }
}

impl Serialize for Rows<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.iter().map(|row| Object(self, row)))
    }
}

struct Object<'a, 'rows>(&'rows Rows<'a>, RowView<'a>);

impl Serialize for Object<'_, '_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Self(rows, row) = self;
        serializer.collect_map(rows.columns.iter().map(|&it| (rows.header(it), rows.cell(row, it))))
    }
}

impl Serialize for Cell<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Number(number) => number.serialize(serializer),
            Self::Flag(flag) => flag.serialize(serializer),
            Self::Layout(layout) => layout.serialize(serializer),
            Self::End(end) => end.serialize(serializer),
            Self::Breach(breach) => serializer.collect_str(breach),
            Self::Text(text) => text.serialize(serializer),
        }
    }
}
