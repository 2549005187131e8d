//! Chosen seconds of an ant game, recorded in full.

use std::ops::RangeInclusive;

use serde::Serialize;

use super::moment::Moment;
use crate::ants::{AntState, Game, Rules};
use crate::layout::{Layout, Point};

/// What the judge would see after one second.
#[cfg(feature = "cli")]
pub(crate) struct Snapshot {
    pub second: u32,
    pub ants: Vec<AntState>,
    /// In the order of `Map::points`.
    pub pheromone: Vec<u32>,
}

#[cfg(feature = "cli")]
impl Snapshot {
    /// After `second`, or at the end of the game if that comes first.
    pub fn new(rules: Rules, towers: &Layout, second: u32) -> Self {
        let mut game = Game::new(rules);
        game.start(towers.points());
        game.play_until(second);
        Self {
            second: game.second(),
            ants: game.ants().collect(),
            pheromone: rules.map.points().map(|point| game.pheromone(point)).collect(),
        }
    }
}

/// One frame for each second from `first` on.
#[derive(Serialize)]
pub(crate) struct Clip {
    first: u32,
    frames: Vec<Frame>,
}

/// A second's ants, the shots at them, its pheromone as pairs of a point's index and an amount, and
/// the kills so far. Tuples keep a report small; `types.d.ts` names their parts for the page.
#[derive(Serialize)]
struct Frame(Vec<Actor>, String, Vec<u32>, u32);

/// The second of an ant's birth, its age and level, its HP before the fire and after (none if it
/// died), its point, and 1 if it carried the cake into the fire.
#[derive(Serialize)]
struct Actor(u32, u32, u16, i64, Option<i64>, Point, u8);

/// Records about `frames` seconds around `moments`, the last of which ends the game, and all of `asked`.
pub(crate) fn film(
    rules: Rules,
    towers: &Layout,
    moments: &[Moment],
    frames: u32,
    asked: &[RangeInclusive<u32>],
) -> Vec<Clip> {
    let mut game = Game::new(rules);
    game.start(towers.points());
    let record = |(first, last): (u32, u32)| {
        game.play_until(first.saturating_sub(1));
        let frames = (first..=last).map(|second| frame(&mut game, second, rules, towers));
        Clip { first, frames: frames.collect() }
    };
    stretches(moments, frames, asked).into_iter().map(record).collect()
}

/// Cuts a film down to the one of fewer `frames`, without playing the game again.
pub(crate) fn shorten(clips: Vec<Clip>, moments: &[Moment], frames: u32) -> Vec<Clip> {
    let mut reel = clips.into_iter().flat_map(|clip| (clip.first..).zip(clip.frames));
    let cut = |(first, last): (u32, u32)| {
        let from_first = reel.by_ref().skip_while(|(second, _)| *second < first);
        let frames = from_first.take((last - first + 1) as usize).map(|(_, frame)| frame);
        Clip { first, frames: frames.collect() }
    };
    stretches(moments, frames, &[]).into_iter().map(cut).collect()
}

/// The first and last seconds of clips that are in order and do not touch.
fn stretches(moments: &[Moment], frames: u32, asked: &[RangeInclusive<u32>]) -> Vec<(u32, u32)> {
    let end = moments.last().map_or(0, |moment| moment.second);
    if end < frames {
        return vec![(0, end)];
    }
    // The opening and the ending get a quarter of the frames each, and the other moments share the rest.
    let reach = frames / 4 / (moments.len() as u32).saturating_sub(2).max(1);
    let around = |moment: &Moment| (moment.second.saturating_sub(reach), moment.second + reach);
    let mut wanted = vec![(0, frames / 4), (end - frames / 4, end)];
    wanted.extend(moments.iter().map(around));
    wanted.extend(asked.iter().map(|seconds| (end.min(*seconds.start()), *seconds.end())));
    wanted.sort_unstable();
    let mut joined: Vec<(u32, u32)> = Vec::new();
    for (first, last) in wanted {
        match joined.last_mut() {
            Some(before) if first <= before.1 + 1 => before.1 = before.1.max(last.min(end)),
            _ => joined.push((first, last.min(end))),
        }
    }
    joined
}

/// Plays `second`, which is the next one or 0.
fn frame(game: &mut Game, second: u32, rules: Rules, towers: &Layout) -> Frame {
    let (mut under_fire, mut shots) = (Vec::new(), Vec::new());
    game.watch_until(second, |game| {
        under_fire.extend(game.ants());
        shots.extend(game.shots());
    });
    let actor = |ant: &AntState| {
        let survivor = game.ants().find(|after| after.point == ant.point);
        let age = survivor.map_or(ant.age, |after| after.age);
        let hp_after = survivor.map(|after| after.hp);
        Actor(second + 1 - ant.age, age, ant.level, ant.hp, hp_after, ant.point, ant.carries.into())
    };
    // A digit for each tower: the ant that it aims at, or a dash.
    let aim = |tower: &Point| {
        let target = shots.iter().find(|shot| shot.0 == *tower).map(|shot| shot.1);
        let mut ants = ('0'..).zip(&under_fire);
        ants.find(|(_, ant)| Some(ant.point) == target).map_or('-', |(digit, _)| digit)
    };
    let scents = (0..).zip(rules.map.points()).map(|(index, point)| [index, game.pheromone(point)]);
    Frame(
        under_fire.iter().map(actor).collect(),
        towers.points().iter().map(aim).collect(),
        scents.filter(|[_, amount]| *amount > 0).flatten().collect(),
        game.outcome().kills,
    )
}
