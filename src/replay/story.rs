//! What happened in a whole ant game, and when.

use serde::Serialize;

use super::moment::Moment;
use crate::ants::{AntsOutcome, Game, Map, Rules};
use crate::layout::{Layout, Point};

/// A mill must last this many times as long as the map has points, or it is just the last walk.
const MILL_LAPS: u32 = 10;

#[derive(Serialize)]
pub(crate) struct Story {
    #[serde(flatten)]
    pub outcome: AntsOutcome,
    /// The level of the last ant born.
    pub level: u16,
    pub pickups: u32,
    pub first_pickup: Option<u32>,
    pub last_pickup: Option<u32>,
    pub last_kill: Option<u32>,
    pub closest_call: Option<CloseCall>,
    pub longest_carry: Option<Carry>,
    pub mill: Option<Mill>,
    /// The moves that ended on each point, in the order of `Map::points`.
    #[serde(skip)]
    pub visits: Vec<u32>,
}

/// The first time that a carrier who did not steal the cake came this near the nest.
#[derive(Clone, Copy, Serialize)]
pub(crate) struct CloseCall {
    pub second: u32,
    pub point: Point,
}

impl CloseCall {
    /// As the ant walks, were there no towers.
    pub fn steps(self) -> u16 {
        self.point.row + self.point.column
    }
}

/// One ant's time with the cake, from the pick-up to its death or the end of the game.
#[derive(Clone, Copy, Serialize)]
pub(crate) struct Carry {
    pub from: u32,
    pub to: u32,
}

/// The points that the ants kept to, from some second in the first half of a game to its end.
#[derive(Serialize)]
pub(crate) struct Mill {
    pub since: u32,
    pub points: Vec<Point>,
}

impl Story {
    pub fn new(rules: Rules, towers: &Layout) -> Self {
        let mut game = Game::new(rules);
        game.start(towers.points());
        let mut witness = Witness::new(&game, rules.map);
        game.watch_until(rules.horizon, |game| witness.see(game));
        witness.finish(game.outcome())
    }

    /// In order of time, from the opening to the ending.
    pub fn moments(&self) -> Vec<Moment> {
        let held = self.outcome.held;
        let longest_carry = self.longest_carry.map(|carry| carry.from);
        let is_new = ![self.first_pickup, self.last_pickup].contains(&longest_carry);
        Moment::in_order([
            (Some(0), "Opening"),
            (self.first_pickup, "First pick-up"),
            (self.closest_call.map(|call| call.second), "Closest call"),
            (longest_carry.filter(|_| is_new), "Longest carry"),
            (self.mill.as_ref().map(|mill| mill.since), "Into the mill"),
            (self.last_pickup.filter(|_| self.pickups > 1), "Last pick-up"),
            (self.last_kill.filter(|_| held), "Last kill"),
            (Some(self.outcome.survival), if held { "Horizon" } else { "Theft" }),
        ])
    }
}

struct Witness {
    story: Story,
    map: Map,
    last_visits: Vec<u32>,
    /// The second of the latest carrier's birth, which no other ant shares.
    carrier: u32,
    /// The nearest that the latest carrier came.
    approach: Option<CloseCall>,
}

impl Witness {
    fn new(game: &Game, map: Map) -> Self {
        let visits = vec![0; map.points().count()];
        let last_visits = visits.clone();
        let story = Story {
            outcome: game.outcome(),
            level: 0,
            pickups: 0,
            first_pickup: None,
            last_pickup: None,
            last_kill: None,
            closest_call: None,
            longest_carry: None,
            mill: None,
            visits,
        };
        Self { story, map, last_visits, carrier: 0, approach: None }
    }

    /// Looks at a second just before its fire.
    fn see(&mut self, game: &Game) {
        let second = game.second();
        self.count_kills(game.outcome(), second - 1);
        for ant in game.ants() {
            let index = usize::from(ant.point.row * (self.map.m + 1) + ant.point.column);
            self.story.visits[index] += 1;
            self.last_visits[index] = second;
            self.story.level = self.story.level.max(ant.level);
            if ant.carries {
                self.follow_carrier(second + 1 - ant.age, CloseCall { second, point: ant.point });
            }
        }
    }

    fn count_kills(&mut self, outcome: AntsOutcome, last_fire: u32) {
        if outcome.kills > self.story.outcome.kills {
            self.story.last_kill = Some(last_fire);
        }
        self.story.outcome = outcome;
    }

    fn follow_carrier(&mut self, born: u32, now: CloseCall) {
        if born != self.carrier {
            self.carrier = born;
            self.note_failed_attempt();
            self.story.pickups += 1;
            self.story.first_pickup.get_or_insert(now.second);
            self.story.last_pickup = Some(now.second);
        }
        self.approach = nearer(self.approach, Some(now));
        let (from, to) = (self.story.last_pickup.unwrap_or(now.second), now.second);
        if self.story.longest_carry.is_none_or(|longest| to - from > longest.to - longest.from) {
            self.story.longest_carry = Some(Carry { from, to });
        }
    }

    fn note_failed_attempt(&mut self) {
        self.story.closest_call = nearer(self.story.closest_call, self.approach.take());
    }

    fn finish(mut self, outcome: AntsOutcome) -> Story {
        self.count_kills(outcome, outcome.survival);
        if outcome.held {
            self.note_failed_attempt();
            self.story.mill = self.mill(outcome.survival);
        }
        self.story
    }

    /// The points walked in the second half of the game, if the ants had given up others by then.
    fn mill(&self, end: u32) -> Option<Mill> {
        let half = end / 2;
        let given_up = self.last_visits.iter().filter(|&&last| (1..half).contains(&last)).max()?;
        let last_visits = self.map.points().zip(&self.last_visits);
        let points = last_visits.filter(|(_, last)| **last >= half).map(|(point, _)| point);
        let lasts = end - given_up >= MILL_LAPS * self.last_visits.len() as u32;
        lasts.then(|| Mill { since: given_up + 1, points: points.collect() })
    }
}

fn nearer(earlier: Option<CloseCall>, later: Option<CloseCall>) -> Option<CloseCall> {
    earlier.into_iter().chain(later).min_by_key(|call| call.steps())
}
