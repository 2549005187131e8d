//! The ant game, on a grid with a wall round it.

use super::super::workload::{Figures, Rules};
use super::{Point, STEPS};

const NEST: Point = [0, 0];

/// `floor(4 · 1.1^level)` from level 1.
pub fn birth_hp_by_level() -> Vec<i64> {
    let hp = |line: &str| line.split_once(' ')?.1.parse().ok();
    include_str!("../../../tests/cases/hp.txt").lines().map_while(hp).collect()
}

#[derive(Clone, Copy)]
struct Ant {
    point: Point,
    previous: Point,
    age: u32,
    hp: i64,
    birth_hp: i64,
    carries: bool,
}

#[derive(Default)]
struct Grid<T>([[T; 18]; 18]);

impl<T> Grid<T> {
    fn at(&mut self, [row, column]: Point) -> &mut T {
        &mut self.0[(row + 1) as usize][(column + 1) as usize]
    }
}

pub fn play(rules: Rules, birth_hp: &[i64], towers: &[Point]) -> Figures {
    let (rows, columns) = (1..=rules.n as usize + 1, 1..=rules.m as usize + 1);
    let (mut free, mut pheromone) = (Grid::<bool>::default(), Grid::<u32>::default());
    free.0[rows.clone()].iter_mut().for_each(|row| row[columns.clone()].fill(true));
    towers.iter().for_each(|&tower| *free.at(tower) = false);
    let mut ants: Vec<Ant> = Vec::new();
    let (mut carried, mut kills) = (0, 0);

    for second in 1..=rules.horizon {
        if ants.len() < 6 && std::mem::take(free.at(NEST)) {
            let hp = birth_hp[(kills as usize + ants.len()) / 6];
            ants.push(Ant {
                point: NEST,
                previous: NEST,
                age: 0,
                hp,
                birth_hp: hp,
                carries: false,
            });
        }
        for ant in &ants {
            *pheromone.at(ant.point) += if ant.carries { 5 } else { 2 };
        }
        for ant in &mut ants {
            walk(ant, &mut free, &mut pheromone);
        }
        if !ants.iter().any(|ant| ant.carries)
            && let Some(ant) = ants.iter_mut().find(|ant| ant.point == [rules.n, rules.m])
        {
            (ant.carries, ant.hp) = (true, ant.birth_hp.min(ant.hp + ant.birth_hp / 2));
        }
        for &tower in towers {
            fire(tower, rules, &mut ants);
        }
        ants.retain(|ant| {
            if ant.hp < 0 {
                *free.at(ant.point) = true;
                kills += 1;
            }
            ant.hp >= 0
        });
        if let Some(carrier) = ants.iter().find(|ant| ant.carries) {
            carried += 1;
            if carrier.point == NEST {
                return [second, 0, carried, kills];
            }
        }
        for row in &mut pheromone.0[rows.clone()] {
            row[columns.clone()].iter_mut().for_each(|amount| *amount = amount.saturating_sub(1));
        }
        ants.iter_mut().for_each(|ant| ant.age += 1);
    }
    [rules.horizon, 1, carried, kills]
}

fn walk(ant: &mut Ant, free: &mut Grid<bool>, pheromone: &mut Grid<u32>) {
    let here = ant.point;
    let next = STEPS.map(|[down, right]| [here[0] + down, here[1] + right]);
    let open = next.map(|point| *free.at(point) && point != ant.previous);
    ant.previous = here;
    let ways = (0..4).rev().filter(|&way| open[way]);
    let Some(mut way) = ways.max_by_key(|&way| *pheromone.at(next[way])) else { return };
    if ant.age % 5 == 4 {
        way = (1..=4).map(|quarters| (way + 4 - quarters) % 4).find(|&way| open[way]).unwrap();
    }
    ant.point = next[way];
    (*free.at(here), *free.at(ant.point)) = (true, false);
}

fn fire(tower: Point, rules: Rules, ants: &mut [Ant]) {
    let offset = |ant: &Ant| [ant.point[0] - tower[0], ant.point[1] - tower[1]];
    let dot = |u: Point, v: Point| u[0] * v[0] + u[1] * v[1];
    let distance = |ant: &&Ant| dot(offset(ant), offset(ant));
    let in_range = |ant: &&Ant| distance(ant) as u32 <= rules.range * rules.range;
    let carrier = ants.iter().find(|ant| ant.carries).filter(in_range);
    let target = carrier.or_else(|| ants.iter().min_by_key(distance).filter(in_range));
    let Some(beam) = target.map(offset) else { return };
    for ant in ants {
        let (u, length) = (offset(ant), dot(beam, beam));
        let cross = u[0] * beam[1] - u[1] * beam[0];
        if (0..=length).contains(&dot(u, beam)) && 4 * cross * cross <= length {
            ant.hp -= i64::from(rules.damage);
        }
    }
}
