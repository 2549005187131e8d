//! A game told in a few lines, for the terminal and the report alike.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use serde::Serialize;

use crate::ants::{Map, wide_birth_hp};
use crate::drops::{Board, Fate};
use crate::layout::Layout;
use crate::replay::{Cascade, Crack, Ending, Orbit, Proof, Story};
use crate::scenario::{GameName, Scenario};
use crate::search::Outcome;
use crate::wording::{counted, grouped, listed};

/// More points than this are counted and not named.
const MOST_NAMED: usize = 8;
/// Of each size. A judge's board has no more waterdrops.
const MOST_SURVIVORS: usize = 100;
/// Of a longer orbit, only the points are named.
const LONGEST_TOLD_PATH: usize = 40;

#[derive(Serialize)]
pub(crate) struct Line {
    pub topic: String,
    pub text: String,
}

impl Line {
    pub fn new(topic: impl Into<String>, text: String) -> Self {
        Self { topic: topic.into(), text }
    }

    /// A line for each topic that has a text.
    pub fn each(topics: impl IntoIterator<Item = (&'static str, Option<String>)>) -> Vec<Self> {
        topics.into_iter().filter_map(|(topic, text)| Some(Self::new(topic, text?))).collect()
    }
}

fn second(second: impl Into<u64>) -> String {
    format!("second {}", grouped(second.into()))
}

/// A living ant's HP with all its digits, which may pass 64 bits.
pub(super) fn grouped_hp(hp: i128) -> String {
    match u64::try_from(hp) {
        Ok(hp) => grouped(hp),
        Err(_) => format!("{},{:03}", grouped_hp(hp / 1_000), hp % 1_000),
    }
}

/// `6 towers on the 5×5 map`, or without a count `Towers on the 5×5 map`.
pub(crate) fn setting(scenario: &Scenario, count: Option<usize>) -> String {
    let [rows, columns] = scenario.size();
    let (pieces, place) = match scenario.game() {
        GameName::Ants => ("Towers", "map"),
        GameName::Drops => ("Starts", "board"),
    };
    let pieces = count.map_or(pieces.into(), |it| counted(it as u64, scenario.game().piece()));
    format!("{pieces} on the {rows}×{columns} {place}")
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
    let breach = scenario.breach(layout, outcome).map(|breach| format!("This layout {breach}."));
    Line::each([("Robust", worst), ("Illegal", breach)])
}

pub(crate) fn narrate_ants(story: &Story, map: Map) -> Vec<Line> {
    let closest_call = story.closest_call.map(|call| {
        let (steps, when) = (counted(call.steps().into(), "step"), second(call.second));
        match call.steps() {
            0 => format!("A carrier was shot on the nest itself, in {when}."),
            _ => format!("A carrier got to {}, {steps} from the nest, in {when}.", call.point),
        }
    });
    let longest_carry = story.longest_carry.filter(|carry| carry.to > carry.from).map(|carry| {
        format!("One ant had the cake from {} to {}.", second(carry.from), grouped(carry.to))
    });
    let mill = story.mill.as_ref().filter(|_| story.proof().is_none()).map(|mill| {
        let when = match mill.until >= story.end {
            true => format!("From {} on", second(mill.since)),
            false => format!("From {} to {}", second(mill.since), grouped(mill.until)),
        };
        let (points, period) = (counted(mill.points.len() as u64, "point"), grouped(mill.period));
        format!("{when}, the ants never left {points}, and moved the same way every {period} s.")
    });
    let mut topics = vec![Line::new("Ending", ending(story))];
    topics.extend(story.proof().map(proof).unwrap_or_default());
    topics.extend(Line::each([
        ("Pick-ups", Some(pickups(story))),
        ("Longest carry", longest_carry),
        ("Closest call", closest_call),
        ("Kills", Some(kills(story))),
        ("Haunts", Some(haunts(story, map))),
        ("Mill", mill),
    ]));
    topics
}

fn ending(story: &Story) -> String {
    let end = second(story.end);
    match story.ending {
        Ending::Theft => format!("The cake was stolen in {end}."),
        Ending::Horizon => format!("The cake was still safe at the horizon, {end}."),
        Ending::FirstCarry => format!("An ant first got away with the cake in {end}."),
        Ending::Forever(_) => "The cake is never stolen: the layout holds for ever.".into(),
        Ending::Outlasts => "The cake was still safe at second 10^15, with no proof beyond.".into(),
        Ending::OutOfPatience => format!("Patience ran out in {end}, with the cake still safe."),
        Ending::CutShort => format!("The game goes on, but this story stops at {end}."),
    }
}

fn proof(Proof { first, period, orbits }: &Proof) -> Vec<Line> {
    let (first, period) = (second(*first), grouped(*period));
    let claim = format!(
        "From {first} on, the ants repeat a loop with a period of {period} s. No shot hurts them, \
         no carrier reaches the nest, and no choice of theirs can change."
    );
    let orbit = |(number, Orbit { points, path }): (u8, &Orbit)| {
        let text = match path.as_deref() {
            Some([only]) => format!("Stays on {only}."),
            Some(path) if path.len() <= LONGEST_TOLD_PATH => {
                let moves: Vec<_> = path.iter().map(ToString::to_string).collect();
                format!("Every {} s: {}.", path.len(), moves.join(" "))
            }
            Some(_) | None => {
                let round = path.as_ref().map_or(period.clone(), |it| grouped(it.len() as u64));
                format!("Every {round} s, a round of {}.", listed(points, "and"))
            }
        };
        Line::new(format!("Orbit of ant {number}"), text)
    };
    [Line::new("Proof", claim)].into_iter().chain((1..).zip(orbits).map(orbit)).collect()
}

fn pickups(story: &Story) -> String {
    let Some(first) = story.first_pickup else { return "No ant ever picked up the cake.".into() };
    let pickups = match story.pickups {
        1 => format!("One, in {}", second(first)),
        count => format!("{}, the first in {}", grouped(count.into()), second(first)),
    };
    format!("{pickups}. The cake was carried for {} s.", grouped(story.carried))
}

fn kills(story: &Story) -> String {
    let kills = match (story.kills, story.last_kill) {
        (_, None) => "None".into(),
        (1, Some(only)) => format!("One, in {}", second(only)),
        (count, Some(last)) => format!("{}, the last in {}", grouped(count.into()), second(last)),
    };
    let hp = grouped_hp(wide_birth_hp(story.level));
    format!("{kills}. The ants reached level {}, with {hp} HP.", story.level)
}

/// The fewest points on which the ants spent half of their time.
fn haunts(story: &Story, map: Map) -> String {
    let mut busiest: Vec<_> = map.points().zip(story.visits.iter().copied()).collect();
    busiest.sort_by_key(|&(_, visits)| Reverse(visits));
    let total: u64 = story.visits.iter().sum();
    let (mut points, mut spent) = (Vec::new(), 0);
    for (point, visits) in busiest {
        if 2 * spent >= total {
            break;
        }
        points.push(point);
        spent += visits;
    }
    let place = match points.len() {
        ..=MOST_NAMED => listed(BTreeSet::from_iter(points), "and"),
        count => format!("{count} points, the busiest being {}", points[0]),
    };
    format!("The ants spent {:.0}% of their time on {place}.", 100.0 * spent as f64 / total as f64)
}

pub(crate) fn narrate_drops(cascade: &Cascade) -> Vec<Line> {
    let (board, bursts) = (&cascade.board, cascade.bursts());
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
    Line::each([
        ("Cracked", Some(cracked)),
        ("First crack", bursts.first().map(place)),
        ("Busiest", busiest),
        ("Last crack", bursts.last().filter(|_| bursts.len() > 1).map(place)),
        ("Ending", Some(ending)),
        ("Left whole", left_whole(board, &cascade.fates_at(end))),
    ])
}

fn left_whole(board: &Board, fates: &[Fate]) -> Option<String> {
    let of_size = |size| {
        let survivors = board.waterdrops().iter().zip(fates);
        let survivors = survivors.filter(|&(_, &fate)| fate == Fate::Whole { size });
        let cells = BTreeSet::from_iter(survivors.map(|(waterdrop, _)| waterdrop.point));
        let unnamed = cells.len().saturating_sub(MOST_SURVIVORS) as u64;
        let named = cells.iter().take(MOST_SURVIVORS).map(ToString::to_string);
        let cells_text =
            listed(named.chain((unnamed > 0).then(|| grouped(unnamed) + " more")), "and");
        (!cells.is_empty())
            .then(|| format!("{} of size {size}, at {cells_text}.", grouped(cells.len() as u64)))
    };
    let sizes: Vec<String> = (1..=4).filter_map(of_size).collect();
    (!sizes.is_empty()).then(|| sizes.join(" "))
}
