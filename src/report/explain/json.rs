//! An explanation as one JSON object.

use std::io::{self, Write};

use serde::{Serialize, Serializer};
use serde_json::{Value, json};

use crate::layout::Layout;
use crate::report::json::lines::{self, compact};
use crate::report::rows::Rows;
use crate::run::Work;
use crate::run::explain::{ChangeKind, Explanation, Tally, Worth};
use crate::scenario::Scenario;

#[derive(Serialize)]
struct Document<'a> {
    #[serde(serialize_with = "compact")]
    scenario: &'a Scenario,
    #[serde(serialize_with = "compact")]
    layout: &'a Layout,
    #[serde(serialize_with = "figures")]
    figures: &'a Explanation,
    breaks: Option<String>,
    score: &'static str,
    #[serde(serialize_with = "compact")]
    points: Vec<Value>,
    #[serde(serialize_with = "compact")]
    moves: Tally,
    #[serde(serialize_with = "compact")]
    removals: Tally,
    #[serde(serialize_with = "compact")]
    additions: Tally,
    complete: bool,
    #[serde(flatten)]
    work: Work,
    ranking: Rows<'a>,
}

pub(super) fn write(
    explanation: &Explanation,
    top: Option<usize>,
    out: &mut dyn Write,
) -> io::Result<()> {
    let Explanation { scenario, layout, .. } = explanation;
    let worth = |Worth { point, loss, .. }| json!({ "point": point, "worth": loss });
    let document = Document {
        scenario,
        layout,
        figures: explanation,
        breaks: scenario.breach(layout, explanation.outcome).map(|breach| breach.to_string()),
        score: scenario.leading_figure().name,
        points: explanation.worths().into_iter().map(worth).collect(),
        moves: explanation.tally(ChangeKind::Move),
        removals: explanation.tally(ChangeKind::Removal),
        additions: explanation.tally(ChangeKind::Addition),
        complete: explanation.is_complete,
        work: explanation.work,
        ranking: Rows::of_variants(explanation, top),
    };
    lines::write(&document, out)
}

fn figures<S: Serializer>(explanation: &Explanation, serializer: S) -> Result<S::Ok, S::Error> {
    let Explanation { scenario, outcome, .. } = explanation;
    serializer.collect_map(scenario.figures().map(|figure| (figure.name, figure.value(outcome))))
}
