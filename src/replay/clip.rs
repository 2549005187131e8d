//! A run of seconds of an ant game, each as its difference from the one before.
//!
//! Tuples and flat lists keep a report small. `types.d.ts` names their parts for the page.

use serde::Serialize;

use super::archive::{Archive, Repeat};
use super::still::{LongAnt, Still};
use crate::ants::Leaper;
use crate::layout::Point;

#[derive(Serialize)]
pub(crate) struct Clip {
    pub(super) first: u64,
    /// If the steps end sooner, they repeat up to this second.
    pub(super) last: u64,
    /// Before the first step.
    kills: u32,
    steps: Vec<Step>,
    /// Pairs of a point's index and the pheromone that each repeat adds there.
    drift: Vec<i64>,
}

/// For each tower the ant that it aims at, or a dash; for each ant its point's index and the shots
/// that hit it, or -1 if it died; pairs of a point's index and the pheromone that is there beyond
/// what fading would have left; and the ants, if those have changed in any other way.
#[derive(Serialize)]
struct Step(
    String,
    Vec<i32>,
    Vec<i64>,
    #[serde(skip_serializing_if = "Option::is_none")] Option<Vec<Actor>>,
);

/// The second of an ant's birth, its age and level, its HP before the fire, and 1 if it carried the
/// cake into the fire. HP is text, since a script's numbers are not exact past 2^53.
#[derive(Serialize)]
struct Actor(u64, u64, u16, String, u8);

impl Clip {
    pub(super) fn of_seconds(archive: &Archive, game: &mut Leaper, first: u64, last: u64) -> Self {
        let stills = archive.stills(game, first, last);
        Self::new(archive, &stills, game.kills())
    }

    /// Records one round, and how each differs from the one before.
    pub(super) fn of_repeat(archive: &Archive, game: &mut Leaper, repeat: Repeat) -> Self {
        let Repeat { first, period, last } = repeat;
        let stills = archive.stills(game, first - 1, first - 1 + period);
        let (before, round) = (&stills[0], &stills[1..]);
        let mut is_walked = vec![false; before.pheromone.len()];
        for ant in round.iter().flat_map(|still| &still.ants) {
            is_walked[index_of(archive, ant.point)] = true;
        }
        let ends = before.pheromone.iter().zip(&round[round.len() - 1].pheromone);
        let drift = ends.zip(is_walked).map(|((&before, &after), is_walked)| match is_walked {
            true => after as i64 - before as i64,
            false => -(period.min(before) as i64),
        });
        Self { last, drift: sparse(drift), ..Self::new(archive, round, game.kills()) }
    }

    /// `kills` are those after the last of `stills`.
    fn new(archive: &Archive, stills: &[Still], kills: u32) -> Self {
        let earlier = [None].into_iter().chain(stills.iter().map(Some));
        let deaths = stills.iter().map(|still| still.fire.ants.len() - still.ants.len());
        Self {
            first: stills[0].second,
            last: stills[stills.len() - 1].second,
            kills: kills - deaths.sum::<usize>() as u32,
            steps: earlier.zip(stills).map(|(before, now)| step(archive, before, now)).collect(),
            drift: Vec::new(),
        }
    }

    pub(super) fn json_bytes(&self) -> usize {
        serde_json::to_vec(self).map_or(0, |json| json.len())
    }
}

fn step(archive: &Archive, before: Option<&Still>, now: &Still) -> Step {
    let survivor = |ant: &LongAnt| now.ants.iter().find(|after| after.point == ant.point);
    let aim = |tower: &Point| {
        let target = now.fire.shots.iter().find(|shot| shot.0 == *tower).map(|shot| shot.1);
        let mut ants = ('0'..).zip(&now.fire.ants);
        ants.find(|(_, ant)| Some(ant.point) == target).map_or('-', |(digit, _)| digit)
    };
    let damage = i128::from(archive.rules.damage.max(1));
    let moves = now.fire.ants.iter().flat_map(|ant| {
        let hits = survivor(ant).map_or(-1, |after| (ant.hp - after.hp) / damage);
        [index_of(archive, ant.point) as i32, hits as i32]
    });
    let faded = |index: usize| before.map_or(0, |it| it.pheromone[index].saturating_sub(1));
    let scent = now.pheromone.iter().enumerate();
    let scent = scent.map(|(index, &amount)| amount as i64 - faded(index) as i64);

    // The second of a theft makes no ant older.
    let age = |ant: &LongAnt| survivor(ant).unwrap_or(ant).age;
    let actor = |ant: &LongAnt| {
        Actor(now.second + 1 - ant.age, age(ant), ant.level, ant.hp.to_string(), ant.carries.into())
    };
    let is_as_before = before.is_some_and(|before| {
        let same = |(then, ant): (&LongAnt, &LongAnt)| {
            (then.age + 1, then.hp, then.carries) == (age(ant), ant.hp, ant.carries)
        };
        before.ants.len() == now.fire.ants.len() && before.ants.iter().zip(&now.fire.ants).all(same)
    });
    Step(
        archive.towers.points().iter().map(aim).collect(),
        moves.collect(),
        sparse(scent),
        (!is_as_before).then(|| now.fire.ants.iter().map(actor).collect()),
    )
}

fn index_of(archive: &Archive, point: Point) -> usize {
    usize::from(point.row * (archive.rules.map.m + 1) + point.column)
}

/// Each amount that is not 0, after its index.
fn sparse(amounts: impl Iterator<Item = i64>) -> Vec<i64> {
    (0..).zip(amounts).filter(|&(_, amount)| amount != 0).flat_map(<[i64; 2]>::from).collect()
}
