//! A game told in a few lines, for the terminal and the report alike.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use serde::Serialize;

use crate::ants::{Map, birth_hp};
use crate::drops::Fate;
use crate::layout::Layout;
use crate::replay::{Cascade, Crack, Stage, Story};
use crate::report::text::{counted, grouped, listed};
use crate::scenario::Scenario;
use crate::search::Outcome;

/// More points than this are counted and not named.
const MOST_NAMED: usize = 8;

#[derive(Serialize)]
pub(crate) struct Line {
    pub topic: String,
    pub text: String,
}

impl Line {
    pub fn new(topic: impl Into<String>, text: String) -> Self {
        Self { topic: topic.into(), text }
    }
}

fn lines(told: impl IntoIterator<Item = (&'static str, Option<String>)>) -> Vec<Line> {
    told.into_iter().filter_map(|(topic, text)| Some(Line::new(topic, text?))).collect()
}

fn second(second: u32) -> String {
    format!("second {}", grouped(second.into()))
}

/// `6 towers on the 5×5 map`, or without a count `Towers on the 5×5 map`.
pub(crate) fn setting(stage: Stage, count: Option<usize>) -> String {
    let (piece, pieces, place) = match stage {
        Stage::Ants(rules) => {
            ("tower", "Towers", format!("the {}×{} map", rules.map.n, rules.map.m))
        }
        Stage::Drops(board) => {
            ("start", "Starts", format!("the {}×{} board", board.rows(), board.columns()))
        }
    };
    format!("{} on {place}", count.map_or(pieces.into(), |count| counted(count as u64, piece)))
}

/// What a reader must know before trusting the figures.
pub(crate) fn caveats(scenario: &Scenario, layout: &Layout, outcome: Outcome) -> Vec<Line> {
    let worst = match outcome {
        Outcome::Ants(game) if scenario.is_robust() => Some(format!(
            "This is the layout's worst game, with damage {} and range {}.",
            grouped(game.damage.into()),
            game.range
        )),
        Outcome::Ants(_) | Outcome::Drops(_) => None,
    };
    let breach = scenario.breaks(layout).map(|breach| format!("This layout {breach}."));
    lines([("Robust", worst), ("Illegal", breach)])
}

pub(crate) fn narrate_ants(story: &Story, map: Map) -> Vec<Line> {
    let end = second(story.outcome.survival);
    let ending = if story.outcome.held {
        format!("The cake was still safe at the horizon, {end}.")
    } else {
        format!("The cake was stolen in {end}.")
    };
    let closest_call = story.closest_call.map(|call| {
        let (steps, when) = (counted(call.steps().into(), "step"), second(call.second));
        match call.steps() {
            0 => format!("A carrier was shot on the nest itself, in {when}."),
            _ => format!("A carrier got to {}, {steps} from the nest, in {when}.", call.point),
        }
    });
    let longest_carry = story.longest_carry.filter(|carry| carry.to > carry.from).map(|carry| {
        format!("One ant had the cake from {} to {}.", second(carry.from), grouped(carry.to.into()))
    });
    let mill = story.mill.as_ref().map(|mill| {
        let points = counted(mill.points.len() as u64, "point");
        format!("From {} on, the ants never left {points}.", second(mill.since))
    });
    lines([
        ("Ending", Some(ending)),
        ("Pick-ups", Some(pickups(story))),
        ("Longest carry", longest_carry),
        ("Closest call", closest_call),
        ("Kills", Some(kills(story))),
        ("Haunts", Some(haunts(story, map))),
        ("Mill", mill),
    ])
}

fn pickups(story: &Story) -> String {
    let Some(first) = story.first_pickup else { return "No ant ever picked up the cake.".into() };
    let pickups = match story.pickups {
        1 => format!("One, in {}", second(first)),
        count => format!("{}, the first in {}", grouped(count.into()), second(first)),
    };
    format!("{pickups}. The cake was carried for {} s.", grouped(story.outcome.carried.into()))
}

fn kills(story: &Story) -> String {
    let kills = match (story.outcome.kills, story.last_kill) {
        (_, None) => "None".into(),
        (1, Some(only)) => format!("One, in {}", second(only)),
        (count, Some(last)) => format!("{}, the last in {}", grouped(count.into()), second(last)),
    };
    let hp = grouped(birth_hp(story.level) as u64);
    format!("{kills}. The ants reached level {}, with {hp} HP.", story.level)
}

/// The fewest points on which the ants spent half of their time.
fn haunts(story: &Story, map: Map) -> String {
    let mut busiest: Vec<_> = map.points().zip(story.visits.iter().copied()).collect();
    busiest.sort_by_key(|&(_, visits)| Reverse(visits));
    let total: u64 = busiest.iter().map(|&(_, visits)| u64::from(visits)).sum();
    let (mut points, mut spent) = (Vec::new(), 0);
    for (point, visits) in busiest {
        if 2 * spent >= total {
            break;
        }
        points.push(point);
        spent += u64::from(visits);
    }
    let place = match points.len() {
        ..=MOST_NAMED => listed(BTreeSet::from_iter(points), "and"),
        count => format!("{count} points, the busiest being {}", points[0]),
    };
    format!("The ants spent {:.0}% of their time on {place}.", 100.0 * spent as f64 / total as f64)
}

pub(crate) fn narrate_drops(cascade: &Cascade) -> Vec<Line> {
    let (board, bursts) = (cascade.board, cascade.bursts());
    let total = counted(board.waterdrops().len() as u64, "waterdrop");
    let cracked = match bursts.len() {
        0 => format!("None of the {total}."),
        count if count > 1 && count == board.waterdrops().len() => format!("All {total}."),
        count => format!("{} of the {total}.", grouped(count as u64)),
    };
    let place = |crack: &Crack| format!("At {}, in {}.", crack.point, second(crack.second));
    let busiest = cascade.busiest().map(|(when, count)| {
        format!("{} cracked in {}.", counted(count as u64, "waterdrop"), second(when))
    });
    let end = cascade.end();
    let ending = match cascade.flying_at(end).len() {
        0 => format!("The last small drop was gone in {}.", second(end)),
        count => {
            let flying = counted(count as u64, "small drop");
            format!("The horizon came in {}, with {flying} still flying.", second(end))
        }
    };
    lines([
        ("Cracked", Some(cracked)),
        ("First crack", bursts.first().map(place)),
        ("Busiest", busiest),
        ("Last crack", bursts.last().filter(|_| bursts.len() > 1).map(place)),
        ("Ending", Some(ending)),
        ("Left whole", left_whole(&cascade.fates_at(end))),
    ])
}

fn left_whole(fates: &[Fate]) -> Option<String> {
    let of_size = |size| {
        let count = fates.iter().filter(|&&fate| fate == Fate::Whole { size }).count();
        (count > 0).then(|| format!("{} of size {size}", grouped(count as u64)))
    };
    let sizes: Vec<String> = (1..=4).filter_map(of_size).collect();
    (!sizes.is_empty()).then(|| listed(sizes, "and") + ".")
}
