//! One second of an ant game.

use crate::ants::{AntState, LeapWatcher, Leaper, LongGame, Map};
use crate::layout::Point;

/// An ant in a game of any length.
pub(crate) type LongAnt = AntState<u64, i128>;

/// What the judge would see after a second, and the fire that came before.
pub(crate) struct Still {
    pub second: u64,
    /// Oldest first.
    pub ants: Vec<LongAnt>,
    /// In the order of `Map::points`.
    pub pheromone: Vec<u64>,
    pub fire: Fire,
}

#[derive(Default)]
pub(crate) struct Fire {
    /// The ants as it found them.
    pub ants: Vec<LongAnt>,
    /// Each tower that fired, and its target's point.
    pub shots: Vec<(Point, Point)>,
}

impl LeapWatcher for Fire {
    fn before_fire(&mut self, game: &LongGame) {
        self.ants.extend(game.living());
        self.shots.extend(game.shots());
    }
}

impl Still {
    /// Plays on to `second`, which is 0 or still to come, or to the theft.
    pub fn take(game: &mut Leaper, map: Map, second: u64) -> Self {
        let mut fire = Fire::default();
        game.play_until(second.saturating_sub(1), &mut ());
        game.play_until(second, &mut fire);
        let pheromone = map.points().map(|point| game.pheromone(point)).collect();
        Self { second: game.second(), ants: game.ants().collect(), pheromone, fire }
    }
}
