//! Why a layout holds for ever.

use serde::Serialize;

use crate::ants::{Leaper, Loop};
use crate::layout::Point;

/// The moves of a longer loop are not listed.
const LONGEST_PATH: u64 = 100_000;

/// From second `first` on, the ants do the same every `period` seconds, and no shot hurts them.
#[derive(Serialize)]
pub(crate) struct Proof {
    pub first: u64,
    pub period: u64,
    /// Oldest ant first.
    pub orbits: Vec<Orbit>,
}

#[derive(Serialize)]
pub(crate) struct Orbit {
    /// In ascending order.
    pub points: Vec<Point>,
    /// Where the ant stands after each second from the loop's first, until that repeats.
    pub path: Option<Vec<Point>>,
}

impl Proof {
    /// `game` is about to play the loop's first second. `points_of` is asked about each ant's place.
    pub(super) fn new(
        Loop { first, period }: Loop,
        game: &mut Leaper,
        points_of: impl Fn(usize) -> Vec<Point>,
    ) -> Self {
        let mut paths = vec![Vec::new(); game.ants().count()];
        let is_listed = period <= LONGEST_PATH;
        for second in (first..first + period).take_while(|_| is_listed) {
            game.play_until(second, &mut ());
            paths.iter_mut().zip(game.ants()).for_each(|(path, ant)| path.push(ant.point));
        }
        let orbit = |(ant, path)| Orbit {
            points: points_of(ant),
            path: is_listed.then(|| shortest_round(path)),
        };
        Self { first, period, orbits: paths.into_iter().enumerate().map(orbit).collect() }
    }
}

/// An ant may go round several times in the period that all of them share.
fn shortest_round(mut path: Vec<Point>) -> Vec<Point> {
    let whole = path.len();
    let repeats =
        |&round: &usize| whole.is_multiple_of(round) && path[round..] == path[..whole - round];
    path.truncate((1..whole).find(repeats).unwrap_or(whole));
    path
}
