//! A game, second by second.

use crate::ants::{AntState, Game, Map, birth_hp};
use crate::drops::Fate;
use crate::layout::{Layout, Point};
use crate::replay::{Cascade, Stage};
use crate::scenario::{Error, Scenario};

impl Scenario {
    /// Plays one layout again, and gives the board after each second from 1 to the end of the game
    /// or the horizon. In a robust scenario it is the layout's worst game.
    ///
    /// ```
    /// let scenario =
    ///     antmill::Scenario::from_toml("game = 'ants'\nn = 3\nm = 5\ndamage = 1\nrange = 2")?;
    /// let last = scenario.replay(&"[[2,2]]".parse()?)?.last().expect("a game has a second");
    /// let thief = last.ants.iter().find(|ant| ant.carries).expect("the cake is stolen");
    /// assert_eq!((last.second, thief.point), (492, antmill::Point::new(0, 0)));
    /// # Ok::<(), antmill::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// As for [`score`](Self::score).
    pub fn replay(&self, layout: &Layout) -> Result<Replay<'_>, Error> {
        self.check_playable(layout).map_err(Error::new)?;
        let worst = self.is_robust().then(|| self.score(layout)).transpose()?;
        Ok(Replay(match Stage::of(self, worst) {
            Stage::Ants(rules) => {
                let mut game = Box::new(Game::new(rules));
                game.start(layout.points());
                Playing::Ants(game, rules.map)
            }
            Stage::Drops(board) => {
                let cascade = Cascade::new(board, layout);
                let seconds = 1..=cascade.end();
                Playing::Drops(cascade, seconds)
            }
        }))
    }
}

/// The [`Frame`]s of a game, from [`Scenario::replay`].
pub struct Replay<'a>(Playing<'a>);

enum Playing<'a> {
    Ants(Box<Game>, Map),
    /// With the seconds that are still to come.
    Drops(Cascade<'a>, std::ops::RangeInclusive<u32>),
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
        match &mut self.0 {
            Playing::Ants(game, _) if game.is_over() => None,
            Playing::Ants(game, map) => {
                let mut shots = Vec::new();
                game.watch_until(game.second() + 1, |game| shots.extend(game.shots()));
                Some(Frame { shots, ..ants_frame(game, *map) })
            }
            Playing::Drops(cascade, seconds) => Some(drops_frame(cascade, seconds.next()?)),
        }
    }
}

fn ants_frame(game: &Game, map: Map) -> Frame {
    let ants = game.ants().map(|ant: AntState| Ant {
        point: ant.point,
        age: ant.age.into(),
        level: ant.level,
        hp: ant.hp.unsigned_abs().into(),
        birth_hp: birth_hp(ant.level).unsigned_abs().into(),
        carries: ant.carries,
    });
    let pheromone = map.points().map(|point| (point, game.pheromone(point).into()));
    Frame {
        second: game.second().into(),
        ants: ants.collect(),
        pheromone: pheromone.filter(|&(_, amount)| amount > 0).collect(),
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
