//! A game, second by second.

use std::ops::RangeInclusive;

use super::{Cascade, LongAnt, Stage, Still};
use crate::ants::{Leaper, Map, wide_birth_hp};
use crate::drops::Fate;
use crate::layout::{Layout, Point};
use crate::scenario::{Error, Scenario};
use crate::search::Outcome;

impl Scenario {
    /// Plays one layout again, and gives the board after each second from 1 to the end of the game
    /// or the horizon. In a robust scenario it is the layout's worst game.
    ///
    /// Under the objective `lifetime` it goes on to the layout's [lifetime](crate::Life), and
    /// under `defence` to a first carry that comes after the horizon.
    /// [`nth`](Iterator::nth), [`skip`](Iterator::skip) and [`last`](Iterator::last) leap over the
    /// repeats on their way, so they reach any second.
    ///
    /// ```
    /// let scenario = antmill::Scenario::ants(3, 5).damage(1).range(2).build()?;
    /// let last = scenario.replay(&"[[2,2]]".parse()?)?.last().expect("a game has a second");
    /// let thief = last.ants.iter().find(|ant| ant.carries).expect("the cake is stolen");
    /// assert_eq!((last.second, thief.point), (492, antmill::Point::new(0, 0)));
    /// # Ok::<(), antmill::Error>(())
    /// ```
    pub fn replay(&self, layout: &Layout) -> Result<Replay<'static>, Error> {
        self.check_playable(layout).map_err(Error::new)?;
        let needs_score = self.is_robust() || !self.goal().has_horizon();
        let outcome = needs_score.then(|| self.problem().play(layout));
        Ok(match Stage::of(self, outcome) {
            Stage::Ants(rules) => {
                let mut game = Box::new(Leaper::new(rules));
                game.start(rules, layout.points(), u64::MAX);
                let life = outcome.and_then(Outcome::whole_game);
                let seconds = 1..=life.map_or(rules.horizon.into(), |life| life.lifetime);
                Replay { playing: Playing::Ants(game, rules.map), seconds }
            }
            Stage::Drops(board) => {
                let cascade = Box::new(Cascade::new(board, layout).into_owned());
                Replay { seconds: 1..=cascade.end().into(), playing: Playing::Drops(cascade) }
            }
        })
    }
}

/// The [`Frame`]s of a game, from [`Scenario::replay`]. It does not borrow the scenario.
pub struct Replay<'a> {
    playing: Playing<'a>,
    /// Those that are still to come, unless the cake is stolen first.
    seconds: RangeInclusive<u64>,
}

enum Playing<'a> {
    Ants(Box<Leaper>, Map),
    Drops(Box<Cascade<'a>>),
}

/// The board after one second. The other game's lists are empty.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Frame {
    /// From 1.
    pub second: u64,
    /// The living ants, oldest first.
    pub ants: Vec<Ant>,
    /// Each tower that fired in this second, and the point that it aimed at.
    pub shots: Vec<(Point, Point)>,
    /// Each point that has pheromone, and how much.
    pub pheromone: Vec<(Point, u64)>,
    /// Each waterdrop that is still whole, and its size.
    pub waterdrops: Vec<(Point, u8)>,
    /// Where the small drops are. Several may share a cell.
    pub small_drops: Vec<Point>,
}

/// A living ant in a [`Frame`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Ant {
    /// Where it stands.
    pub point: Point,
    /// In seconds.
    pub age: u64,
    /// From 1.
    pub level: u16,
    /// Its hit points.
    pub hp: u128,
    /// The hit points that it was born with.
    pub birth_hp: u128,
    /// Whether it has the cake.
    pub carries: bool,
}

impl Iterator for Replay<'_> {
    type Item = Frame;

    fn next(&mut self) -> Option<Frame> {
        self.nth(0)
    }

    fn nth(&mut self, skipped: usize) -> Option<Frame> {
        let second = self.seconds.nth(skipped)?;
        match &mut self.playing {
            Playing::Ants(game, map) => {
                let still = Still::take(game, *map, second);
                (still.second == second).then(|| ants_frame(still, *map))
            }
            Playing::Drops(cascade) => Some(drops_frame(cascade, second as u32)),
        }
    }

    fn last(mut self) -> Option<Frame> {
        let mut end = self.seconds.clone().next_back()?;
        if let Playing::Ants(game, _) = &self.playing {
            let mut ahead = game.clone();
            ahead.play_until(end, &mut ());
            end = ahead.second();
        }
        self.seconds = end.max(*self.seconds.start())..=end;
        self.next()
    }
}

fn ants_frame(still: Still, map: Map) -> Frame {
    let ant = |ant: &LongAnt| Ant {
        point: ant.point,
        age: ant.age,
        level: ant.level,
        hp: ant.hp.unsigned_abs(),
        birth_hp: wide_birth_hp(ant.level).unsigned_abs(),
        carries: ant.carries,
    };
    Frame {
        second: still.second,
        ants: still.ants.iter().map(ant).collect(),
        shots: still.fire.shots,
        pheromone: map.points().zip(still.pheromone).filter(|&(_, amount)| amount > 0).collect(),
        ..Frame::default()
    }
}

fn drops_frame(cascade: &Cascade, second: u32) -> Frame {
    let fates = cascade.board.waterdrops().iter().zip(cascade.fates_at(second));
    let whole = fates.filter_map(|(waterdrop, fate)| match fate {
        Fate::Whole { size } => Some((waterdrop.point, size)),
        Fate::Cracked { .. } => None,
    });
    Frame {
        second: second.into(),
        waterdrops: whole.collect(),
        small_drops: cascade.flying_at(second).iter().map(|small| small.point).collect(),
        ..Frame::default()
    }
}
