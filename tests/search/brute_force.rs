//! Rankings made the slow way, by the reference simulators and the order in the manual.

use std::collections::HashMap;

use antmill::{Outcome, Row, Scenario};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use crate::reference::{ants, drops};

type Points = Vec<[i32; 2]>;
/// The figures, in the order of the CSV's columns, and the layout.
pub type Line = (Vec<i64>, Points);

pub fn lines(rows: &[Row]) -> Vec<Line> {
    let line = |row: &Row| {
        let figures = match row.outcome {
            Outcome::Ants(game) => vec![game.survival, game.held.into(), game.carried, game.kills],
            Outcome::Drops(game) => vec![game.survival, game.cracked],
            other => panic!("unknown game: {other:?}"),
        };
        let points = row.layout.points().iter().map(|at| [at.row.into(), at.column.into()]);
        (figures.into_iter().map(i64::from).collect(), points.collect())
    };
    rows.iter().map(line).collect()
}

pub fn subsets(points: &[[i32; 2]], size: usize) -> Vec<Points> {
    if size == 0 {
        return vec![Vec::new()];
    }
    let beginning_at = |first: usize| {
        let rests = subsets(&points[first + 1..], size - 1).into_iter();
        rests.map(move |rest| [&points[first..=first], &rest].concat())
    };
    (0..(points.len() + 1).saturating_sub(size)).flat_map(beginning_at).collect()
}

#[derive(Clone)]
pub struct Ants {
    pub size: [i32; 2],
    pub towers: usize,
    pub damages: Vec<u32>,
    pub ranges: Vec<u32>,
    pub horizon: u32,
    pub objective: &'static str,
    pub fixed: Points,
    pub forbidden: Points,
    pub rocks: Points,
    pub allow_blocking: bool,
}

impl Ants {
    pub fn new(size: [i32; 2], towers: usize, damage: u32, range: u32, horizon: u32) -> Self {
        Self {
            size,
            towers,
            damages: vec![damage],
            ranges: vec![range],
            horizon,
            objective: "survival",
            fixed: Vec::new(),
            forbidden: Vec::new(),
            rocks: Vec::new(),
            allow_blocking: false,
        }
    }

    pub fn scenario(&self) -> Scenario {
        let Self { size: [n, m], damages, ranges, horizon, objective, fixed, forbidden, .. } = self;
        let mut more = format!(
            "horizon = {horizon}\nobjective = '{objective}'\nfixed = {fixed:?}\n\
             forbidden = {forbidden:?}\nrocks = {:?}\nallow_blocking = {}\n",
            self.rocks, self.allow_blocking
        );
        if damages.len() * ranges.len() > 1 {
            more += &format!("[robust]\ndamage = {damages:?}\nrange = {ranges:?}");
        }
        super::ants([*n as u32, *m as u32, self.towers as u32, damages[0], ranges[0]], &more)
    }

    pub fn ranking(&self) -> Vec<Line> {
        let points = (0..=self.size[0]).flat_map(|x| (0..=self.size[1]).map(move |y| [x, y]));
        let legal = subsets(&points.collect::<Points>(), self.towers).into_iter();
        let mut lines: Vec<Line> =
            legal.filter(|towers| self.allows(towers)).map(|towers| self.play(towers)).collect();
        lines.sort_by_key(|(figures, towers)| (self.order(figures), towers.clone()));
        lines
    }

    pub fn play(&self, towers: Points) -> Line {
        let ([n, m], horizon) = (self.size, self.horizon);
        let variants = self.damages.iter().flat_map(|&d| self.ranges.iter().map(move |&r| (d, r)));
        let games = variants.map(|(damage, range)| {
            let game = ants::play(
                ants::Rules { n, m, damage, range, horizon },
                &self.rocks,
                &towers,
                u32::MAX,
            );
            [game.survival, game.held.into(), game.carried, game.kills].map(i64::from).to_vec()
        });
        (games.max_by_key(|figures| self.order(figures)).unwrap(), towers)
    }

    pub fn allows(&self, towers: &Points) -> bool {
        let is_barred = |at: &[i32; 2]| {
            [[0, 0], self.size].contains(at)
                || self.forbidden.contains(at)
                || self.rocks.contains(at)
        };
        towers.len() == self.towers
            && towers.is_sorted_by(|a, b| a < b)
            && !towers.iter().any(is_barred)
            && self.fixed.iter().all(|at| towers.contains(at))
            && (self.allow_blocking || self.has_path(towers))
    }

    /// Smaller is better.
    fn order(&self, figures: &[i64]) -> [i64; 5] {
        let [survival, held, carried, kills] = figures.try_into().unwrap();
        let first = if self.objective == "kills" { kills } else { 0 };
        [-first, -survival, -held, carried, -kills]
    }

    fn has_path(&self, towers: &Points) -> bool {
        let (mut seen, mut frontier) = ([&towers[..], &self.rocks].concat(), vec![[0, 0]]);
        while let Some([x, y]) = frontier.pop() {
            let is_on_map = (0..=self.size[0]).contains(&x) && (0..=self.size[1]).contains(&y);
            if is_on_map && !seen.contains(&[x, y]) {
                seen.push([x, y]);
                frontier.extend([[x + 1, y], [x - 1, y], [x, y + 1], [x, y - 1]]);
            }
        }
        seen.contains(&self.size)
    }
}

pub struct Drops {
    board: drops::Board,
    starts: usize,
    objective: &'static str,
}

impl Drops {
    /// The waterdrops stand on every `gap`-th row and column, so that they set each other off.
    pub fn random(
        side: i32,
        gap: i32,
        count: usize,
        starts: usize,
        objective: &'static str,
    ) -> Self {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(count as u64);
        let mut waterdrops = HashMap::new();
        while waterdrops.len() < count {
            let cell = [(); 2].map(|()| gap * rng.random_range(1..=side / gap));
            waterdrops.insert(cell, rng.random_range(2..=4));
        }
        let board = drops::Board { rows: side, columns: side, horizon: 10_000, waterdrops };
        Self { board, starts, objective }
    }

    pub fn scenario(&self) -> Scenario {
        let Self { board: drops::Board { rows, columns, waterdrops, .. }, starts, objective } =
            self;
        let drops: Vec<_> = waterdrops.iter().map(|(&[x, y], &size)| [x, y, size as i32]).collect();
        let text = format!(
            "game = 'drops'\nrows = {rows}\ncols = {columns}\ndrops = {drops:?}\n\
             starts = {starts}\nobjective = '{objective}'"
        );
        Scenario::from_toml(&text).unwrap()
    }

    pub fn empty_cells(&self) -> Points {
        let cells =
            (1..=self.board.rows).flat_map(|x| (1..=self.board.columns).map(move |y| [x, y]));
        cells.filter(|cell| !self.board.waterdrops.contains_key(cell)).collect()
    }

    pub fn ranking(&self) -> Vec<Line> {
        let layouts = subsets(&self.empty_cells(), self.starts).into_iter();
        let mut lines: Vec<Line> = layouts.map(|starts| self.play(starts)).collect();
        lines.sort_by_key(|(figures, starts)| (self.order(figures), starts.clone()));
        lines
    }

    pub fn play(&self, starts: Points) -> Line {
        let (survival, cracked) = drops::play(&self.board, &starts);
        (vec![survival.into(), cracked.into()], starts)
    }

    /// Smaller is better.
    pub fn order(&self, figures: &[i64]) -> [i64; 2] {
        let [survival, cracked] = figures.try_into().unwrap();
        if self.objective == "clear" { [-cracked, survival] } else { [-survival, -cracked] }
    }
}
