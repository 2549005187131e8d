//! Seeded layouts to score. The signature test shares them.

use std::collections::BTreeMap;

use antmill::{Engine, Layout, Scenario};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

/// A game's figures as numbers: survival first, then the others in the order of the CSV's columns.
pub type Figures = [u32; 4];

#[derive(Clone, Copy)]
pub struct Rules {
    pub n: i32,
    pub m: i32,
    pub damage: u32,
    pub range: u32,
    pub horizon: u32,
}

pub struct Board {
    pub rows: i32,
    pub columns: i32,
    pub horizon: u32,
    /// The size of the waterdrop on each cell that has one.
    pub waterdrops: BTreeMap<[i32; 2], u32>,
}

pub enum Game {
    Ants(Rules),
    Drops(Board),
}

pub struct Workload {
    pub game: Game,
    pub layouts: Vec<Layout>,
}

impl Workload {
    /// Uniform layouts with an open path.
    pub fn ants(rules: Rules, towers: usize, count: usize) -> Self {
        let mut workload = Self { game: Game::Ants(rules), layouts: Vec::new() };
        let scenario = Scenario::from_toml(&workload.toml(Engine::Scalar)).unwrap();
        let points: Vec<_> =
            (0..=rules.n).flat_map(|x| (0..=rules.m).map(move |y| [x, y])).collect();
        let mut dice = Dice::new();
        let layouts =
            std::iter::repeat_with(|| layout(dice.pick(&points[1..points.len() - 1], towers)));
        workload.layouts =
            layouts.filter(|layout| scenario.breaks(layout).is_none()).take(count).collect();
        workload
    }

    /// Pairs of starts on the rows of a 100×100 board whose waterdrops stand on 10 rows and 10
    /// columns, with sizes from `smallest` to 4.
    pub fn drops(smallest: u32, count: usize) -> Self {
        let mut dice = Dice::new();
        let lines: Vec<_> = (1..=100).collect();
        let (rows, columns) = (dice.pick(&lines, 10), dice.pick(&lines, 10));
        let cells = rows.iter().flat_map(|&x| lines.iter().map(move |&y| [x, y]));
        let (wet, dry): (Vec<_>, Vec<_>) = cells.partition(|[_, y]| columns.contains(y));
        let sizes: Vec<_> = (smallest..=4).collect();
        let waterdrops: BTreeMap<_, _> =
            wet.iter().map(|&cell| (cell, dice.pick(&sizes, 1)[0])).collect();
        Self {
            game: Game::Drops(Board { rows: 100, columns: 100, horizon: 10_000, waterdrops }),
            layouts: (0..count).map(|_| layout(dice.pick(&dry, 2))).collect(),
        }
    }

    /// A scenario that plays on one thread.
    pub fn toml(&self, engine: Engine) -> String {
        let game = match &self.game {
            Game::Ants(Rules { n, m, damage, range, horizon }) => format!(
                "game = 'ants'\nn = {n}\nm = {m}\ndamage = {damage}\nrange = {range}\nhorizon = {horizon}"
            ),
            Game::Drops(Board { rows, columns, horizon, waterdrops }) => {
                let drops: Vec<_> =
                    waterdrops.iter().map(|(&[x, y], &size)| [x, y, size as i32]).collect();
                format!(
                    "game = 'drops'\nrows = {rows}\ncols = {columns}\nhorizon = {horizon}\ndrops = {drops:?}"
                )
            }
        };
        format!("{game}\n[search]\nthreads = 1\nengine = '{engine}'")
    }
}

/// Damage 10, range 3 and horizon 200,000 on a square map.
pub fn usual_rules(side: i32) -> Rules {
    Rules { n: side, m: side, damage: 10, range: 3, horizon: 200_000 }
}

fn layout(points: Vec<[i32; 2]>) -> Layout {
    points.into_iter().map(|point| point.map(|along| along as u16)).collect()
}

/// Uses only the generator's raw output, which no release of `rand` changes.
struct Dice(Xoshiro256PlusPlus);

impl Dice {
    fn new() -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(1))
    }

    fn pick<T: Copy>(&mut self, from: &[T], count: usize) -> Vec<T> {
        let mut left = from.to_vec();
        (0..count)
            .map(|_| left.swap_remove((self.0.next_u64() % left.len() as u64) as usize))
            .collect()
    }
}
