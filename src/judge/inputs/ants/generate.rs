//! Random ant inputs. Most are drawn again and again until their game reaches a chosen hard rule.

use rand::RngExt;
use rand::seq::SliceRandom;
use strum::VariantArray;

use super::AntsInput;
use super::plain::{Event, Plain};
use crate::judge::inputs::{Rng, Scale, edgy};
use crate::layout::Point;
use crate::scenario::judge::bounds;

/// The seconds that may be played in search of an aim.
const EFFORT: u32 = 3_000;

struct Size {
    side: u32,
    towers: u32,
    seconds: u32,
}

const TINY: Size = Size { side: 3, towers: 3, seconds: 30 };
const SMALL: Size = Size { side: 5, towers: 6, seconds: 150 };
const LARGE: Size = Size { side: bounds::N.most, towers: bounds::TOWERS.most, seconds: 1_000 };

pub(super) fn input(rng: &mut Rng, scale: Scale) -> AntsInput {
    match scale {
        Scale::Tiny => aimed(rng, &TINY),
        Scale::Small => aimed(rng, &SMALL),
        Scale::Large if rng.random_ratio(1, 4) => {
            AntsInput { horizon: rng.random_range(1..=LARGE.seconds), ..draft(rng, &LARGE) }
        }
        Scale::Large => aimed(rng, &LARGE),
        Scale::Huge => long(rng),
    }
}

fn aimed(rng: &mut Rng, size: &Size) -> AntsInput {
    let aim = Event::VARIANTS[rng.random_range(0..Event::VARIANTS.len() as u32) as usize];
    let mut played = 0;
    loop {
        let input = draft(rng, size);
        let mut game = Plain::new(&input, None);
        while !game.events.contains(&aim) && game.play_second() {}
        played += game.second;
        if game.events.contains(&aim) || played >= EFFORT {
            // A wrong HP can die with its ant, and a wrong pheromone takes time to show.
            let horizon = match rng.random_range(0..3_u32) {
                0 => game.second,
                1 => game.second + rng.random_range(1..=10),
                _ => rng.random_range(game.second..=size.seconds),
            };
            return AntsInput { horizon, ..input };
        }
    }
}

fn draft(rng: &mut Rng, size: &Size) -> AntsInput {
    let cake = Point::new(edgy(rng, 1, size.side) as u16, edgy(rng, 1, size.side) as u16);
    let damage = match rng.random_range(0..20_u32) {
        0 => edgy(rng, 0, bounds::DAMAGE.most),
        1..5 => rng.random_range(4..=40),
        5..11 => rng.random_range(2..=5),
        _ => 1,
    };
    let range = match rng.random_range(0..4_u32) {
        0 => edgy(rng, 0, bounds::RANGE.most),
        _ => rng.random_range(1..=size.side),
    };
    let mut input = AntsInput { cake, towers: Vec::new(), damage, range, horizon: size.seconds };
    let room = u32::from((cake.row + 1) * (cake.column + 1)) / 3;
    let count = match rng.random_range(0..10_u32) {
        0 => size.towers,
        1..5 => edgy(rng, 0, room.clamp(2, size.towers)),
        _ => edgy(rng, 0, room.clamp(2, 3)),
    };
    add_towers(rng, &mut input, count as usize);
    if input.towers.len() > 1 && rng.random_ratio(1, 25) {
        input.towers[0] = input.towers[1];
    }
    input
}

/// A game for high levels, great ages and much pheromone.
fn long(rng: &mut Rng) -> AntsInput {
    let mut input = draft(rng, &LARGE);
    input.horizon = match rng.random_range(0..3_u32) {
        0 => bounds::ANTS_HORIZON.most,
        1 => rng.random_range(1..=bounds::ANTS_HORIZON.most),
        _ => rng.random_range(1..=10 * LARGE.seconds),
    };
    let is_fierce = rng.random_ratio(1, 2);
    if is_fierce {
        input.cake = Point::new(rng.random_range(5..=8), rng.random_range(5..=8));
        input.damage = edgy(rng, bounds::DAMAGE.most / 2, bounds::DAMAGE.most);
        input.range = edgy(rng, LARGE.side, bounds::RANGE.most);
    }
    let count = if is_fierce { LARGE.towers as usize } else { input.towers.len() };
    input.towers.clear();
    // With the cake walled off, the game is sure to last.
    if rng.random_ratio(2, 3) {
        let Point { row, column } = input.cake;
        input.towers = vec![Point::new(row - 1, column), Point::new(row, column - 1)];
    }
    add_towers(rng, &mut input, count);
    input
}

/// Brings the towers up to `count`, on free points.
fn add_towers(rng: &mut Rng, input: &mut AntsInput, count: usize) {
    let is_free = |&point: &Point| input.can_hold_a_tower(point) && !input.towers.contains(&point);
    let mut free: Vec<_> = input.rules().map.points().filter(is_free).collect();
    free.shuffle(rng);
    free.truncate(count.saturating_sub(input.towers.len()));
    input.towers.extend(free);
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::judge::inputs::generate;

    #[test]
    fn a_few_hundred_inputs_reach_every_aim_several_times() {
        let mut inputs_with = [0; Event::VARIANTS.len()];
        for index in 0..300 {
            let input: AntsInput = generate(1, index, Scale::Large);
            let (mut game, mut events) = (Plain::new(&input, None), Vec::new());
            while game.play_second() {
                events.extend_from_slice(&game.events);
            }
            for (count, aim) in inputs_with.iter_mut().zip(Event::VARIANTS) {
                *count += u32::from(events.contains(aim));
            }
        }
        assert!(inputs_with.iter().all(|&count| count >= 5), "{inputs_with:?}");
    }
}
