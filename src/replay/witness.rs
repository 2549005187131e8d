//! Plays an ant game once more, leaps and all, and takes down its story.

use super::archive::{Archive, Repeat};
use super::mill::MillFinder;
use super::proof::Proof;
use super::story::{Carry, CloseCall, Ending, Story};
use crate::ants::{Event, Fate, Leap, LeapWatcher, Leaper, Life, LongGame, Map, Rules};
use crate::layout::{Layout, Point};
use crate::stop::Stop;

/// The steps between two states in the archive, and between two looks at the clock.
const A_WHILE: u64 = 1_024;

/// Follows the game through its `life`, or to the horizon if it has none, or until `stop`. A
/// life that falls with no theft is that of a defence.
pub(crate) fn witness(rules: Rules, towers: &Layout, life: Option<Life>, stop: &Stop) -> Story {
    let last = life.map_or(rules.horizon.into(), |life| life.lifetime);
    let mut witness = Witness::new(Archive::new(rules, towers), last);
    let mut game = witness.story.archive.opening();
    loop {
        witness.story.archive.offer_state(&game);
        game.advance_towards(last, A_WHILE, &mut witness);
        if game.is_stolen() || game.second() == last || stop.is_requested() {
            return witness.finish(game, life);
        }
    }
}

struct Witness {
    story: Story,
    map: Map,
    last: u64,
    mills: MillFinder,
    /// By tier, the visits when its stretch began.
    marks: Vec<Vec<u64>>,
    /// By an ant's place among the living and then by point, the last second stepped through there.
    last_visits: Vec<Vec<u64>>,
    is_carried: bool,
    /// The nearest that the latest carrier came.
    approach: Option<CloseCall>,
}

impl Witness {
    fn new(archive: Archive, last: u64) -> Self {
        let map = archive.rules.map;
        let visits = vec![0; map.points().count()];
        let marks = vec![visits.clone()];
        let story = Story {
            end: 0,
            ending: Ending::CutShort,
            is_whole_life: false,
            kills: 0,
            carried: 0,
            level: 0,
            pickups: 0,
            first_pickup: None,
            last_pickup: None,
            last_kill: None,
            closest_call: None,
            longest_carry: None,
            mill: None,
            visits,
            archive,
        };
        let (mills, last_visits) = (MillFinder::default(), Vec::new());
        Self { story, map, last, mills, marks, last_visits, is_carried: false, approach: None }
    }

    fn note_carry(&mut self, to: u64) {
        let from = self.story.last_pickup.unwrap_or(to);
        if self.story.longest_carry.is_none_or(|longest| to - from > longest.to - longest.from) {
            self.story.longest_carry = Some(Carry { from, to });
        }
    }

    fn note_failed_attempt(&mut self) {
        self.story.closest_call = nearer(self.story.closest_call, self.approach.take());
    }

    fn finish(mut self, mut game: Leaper, life: Option<Life>) -> Story {
        let story = &mut self.story;
        (story.end, story.kills, story.carried) = (game.second(), game.kills(), game.carried());
        story.is_whole_life = life.is_some();
        story.mill = self.mills.longest.take();
        if !game.is_stolen() {
            self.note_failed_attempt();
        }
        self.story.ending = match (life.map(|life| life.fate), game.proof()) {
            _ if game.is_stolen() => Ending::Theft,
            _ if game.second() < self.last => Ending::CutShort,
            (None, _) => Ending::Horizon,
            (Some(Fate::Forever), Some(found)) => {
                self.story.archive.seek(&mut game, found.first - 1);
                let points_of =
                    |ant| points_since(self.map, &self.last_visits[ant..=ant], found.first);
                Ending::Forever(Proof::new(found, &mut game, points_of))
            }
            (Some(Fate::Forever | Fate::Outlasts), _) => Ending::Outlasts,
            (Some(Fate::Falls), _) => Ending::FirstCarry,
            (Some(Fate::Unknown), _) => Ending::OutOfPatience,
        };
        self.story
    }
}

impl LeapWatcher for Witness {
    fn before_fire(&mut self, game: &LongGame) {
        let (second, mut pose) = (game.clock(), 1);
        self.is_carried = false;
        for (place, ant) in game.living().enumerate() {
            let index = ant.point.row * (self.map.m + 1) + ant.point.column;
            pose = pose << 8 | u64::from(index);
            if place == self.last_visits.len() {
                self.last_visits.push(vec![0; self.story.visits.len()]);
            }
            self.story.visits[usize::from(index)] += 1;
            self.last_visits[place][usize::from(index)] = second;
            self.story.level = self.story.level.max(ant.level);
            if ant.carries {
                self.is_carried = true;
                self.approach = nearer(self.approach, Some(CloseCall { second, point: ant.point }));
                self.note_carry(second);
            }
        }
        self.mills.step(pose);
    }

    fn event(&mut self, second: u64, event: Event) {
        self.mills.interrupt();
        match event {
            Event::Birth => {}
            Event::PickUp => {
                self.note_failed_attempt();
                self.story.pickups += 1;
                self.story.first_pickup.get_or_insert(second);
                self.story.last_pickup = Some(second);
            }
            Event::Death => self.story.last_kill = Some(second),
        }
    }

    fn mark(&mut self, tier: usize) {
        self.marks.resize(self.marks.len().max(tier + 1), Vec::new());
        self.marks[tier].clone_from(&self.story.visits);
    }

    fn leap(&mut self, Leap { first, period, repeats, lasts, tier }: Leap) {
        for (visits, at_mark) in self.story.visits.iter_mut().zip(&self.marks[tier]) {
            *visits += (*visits - at_mark) * repeats;
        }
        if self.is_carried {
            self.note_carry(first - 1 + period * repeats);
        }
        let last = self.last.min(period.saturating_mul(lasts).saturating_add(first - 1));
        let repeat = Repeat { first: first - period, period, last };
        self.story.archive.offer_repeat(repeat);
        self.mills.repeat(repeat, || points_since(self.map, &self.last_visits, repeat.first));
    }
}

/// The points on which any of these ants has stood since `second`.
fn points_since(map: Map, last_visits: &[Vec<u64>], second: u64) -> Vec<Point> {
    let is_walked = |&(index, _): &(usize, Point)| last_visits.iter().any(|it| it[index] >= second);
    map.points().enumerate().filter(is_walked).map(|(_, point)| point).collect()
}

fn nearer(earlier: Option<CloseCall>, later: Option<CloseCall>) -> Option<CloseCall> {
    earlier.into_iter().chain(later).min_by_key(|call| call.steps())
}
