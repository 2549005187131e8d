//! What the variants say of a layout, in sentences.

use crate::ants::Fate;
use crate::report::show::Line;
use crate::run::explain::{Change, ChangeKind, Explanation, Tally};
use crate::search::figures::Criterion;
use crate::wording::{counted, grouped};

pub(super) fn lines(explanation: &Explanation) -> Vec<Line> {
    let [moves, removals, additions] =
        [ChangeKind::Move, ChangeKind::Removal, ChangeKind::Addition]
            .map(|kind| explanation.tally(kind));
    let judge = |kind, noun, tally| improvement(explanation, kind, noun, tally);
    let stopped = "Only the variants scored before the stop are counted here.";
    Line::each([
        ("Stopped", (!explanation.is_complete).then(|| stopped.into())),
        ("Moves", Some(judge(ChangeKind::Move, "move", moves))),
        (
            "Removals",
            (removals.better > 0).then(|| judge(ChangeKind::Removal, "removal", removals)),
        ),
        (
            "Additions",
            explanation.has_room().then(|| judge(ChangeKind::Addition, "addition", additions)),
        ),
        ("Fragility", fragility(explanation, moves)),
        ("Patience", patience(explanation, moves.unknown + removals.unknown + additions.unknown)),
    ])
}

fn improvement(explanation: &Explanation, kind: ChangeKind, noun: &str, tally: Tally) -> String {
    let Some(best) = explanation.of_kind(kind).next() else {
        let why = if explanation.is_complete { "is legal" } else { "was scored" };
        return format!("No {noun} {why}.");
    };
    let all = match explanation.is_complete {
        true => counted(tally.scored, &format!("legal {noun}")),
        false => counted(tally.scored, noun) + " scored",
    };
    if !explanation.is_better(best.outcome) {
        let verb = if tally.unknown > 0 { "is known to improve" } else { "improves" };
        return format!("None of the {all} {verb} it.");
    }
    let verb = match (explanation.outcome.has_fate(Fate::Unknown), tally.better) {
        (true, _) => "may improve",
        (false, 1) => "improves",
        (false, _) => "improve",
    };
    let result = explanation.scenario.goal().describe(best.outcome);
    let (better, change) = (grouped(tally.better), described(best.change));
    format!("{better} of the {all} {verb} it. The best is to {change}: {result}.")
}

fn described(Change { from, to }: Change) -> String {
    match (from, to) {
        (Some(from), Some(to)) => format!("move {from} to {to}"),
        (Some(from), None) => format!("remove {from}"),
        (None, Some(to)) => format!("add {to}"),
        (None, None) => "change nothing".into(),
    }
}

fn fragility(explanation: &Explanation, Tally { scored, keep_half, .. }: Tally) -> Option<String> {
    // 0% and 100% mean none and all.
    let percent = match (200 * keep_half + scored).checked_div(2 * scored)? {
        0 if keep_half > 0 => "Under 1".into(),
        100 if keep_half < scored => "Over 99".into(),
        percent => percent.to_string(),
    };
    let (kept, all) = (grouped(keep_half), grouped(scored));
    let score = explanation.scenario.leading_figure().name;
    let bound = match explanation.scenario.goal().deciding() {
        Criterion::Most(_) => "at least half",
        Criterion::Least(_) => "at most twice",
    };
    Some(format!("{percent}% of the moves, {kept} of {all}, keep {bound} its score ({score})."))
}

fn patience(explanation: &Explanation, unknown: u64) -> Option<String> {
    let variants = counted(unknown, "variant");
    let games = match (explanation.outcome.has_fate(Fate::Unknown), unknown) {
        (false, 0) => return None,
        (false, _) => variants,
        (true, 0) => "the layout itself".into(),
        (true, _) => format!("the layout itself and {variants}"),
    };
    let score = explanation.scenario.leading_figure().name;
    Some(format!("It ran out on {games}. A {score} marked + is only a lower bound."))
}
