//! Every layout's outcome, enumerated once and kept under `target/`.

use std::path::Path;
use std::{fs, io};

use antmill::{Layout, Outcome, Point};

use crate::maps::Trial;

const CHUNK: usize = 500_000;
const FIELD_BITS: u32 = 20;
const BLOCKED: u64 = 0;

pub struct Table {
    pub trial: Trial,
    /// `choose[k][n]` is n choose k + 1.
    choose: Vec<Vec<usize>>,
    /// Packed outcomes, by the layouts' places in colexicographic order.
    cells: Vec<u64>,
}

impl Table {
    pub fn open(trial: Trial) -> io::Result<Self> {
        let sites = trial.free_points().len();
        let mut choose = vec![(0..=sites).collect::<Vec<_>>()];
        for k in 1..trial.towers {
            choose.push((0..=sites).map(|n| choose[k - 1][..n].iter().sum()).collect());
        }
        let mut table = Self { trial, choose, cells: Vec::new() };
        let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("{trial}.scores"));
        let size = table.choose[trial.towers - 1][sites];
        match fs::read(&path) {
            Ok(bytes) if bytes.len() == size * size_of::<u64>() => {
                table.cells = bytes.as_chunks().0.iter().copied().map(u64::from_le_bytes).collect();
            }
            _ => {
                eprintln!("enumerating {trial}, once");
                table.enumerate(size);
                let bytes = table.cells.iter().flat_map(|cell| cell.to_le_bytes());
                fs::write(path, bytes.collect::<Vec<_>>())?;
            }
        }
        Ok(table)
    }

    /// `[survival, held, carried, kills]` of a legal layout, whose points are ascending.
    pub fn figures(&self, points: &[Point]) -> [u32; 4] {
        unpack(self.cells[self.place(points)])
    }

    /// The survival of each legal layout, shortest first.
    pub fn survivals(&self) -> Vec<u32> {
        let legal = self.cells.iter().filter(|&&cell| cell != BLOCKED);
        let mut survivals: Vec<u32> = legal.map(|&cell| unpack(cell)[0]).collect();
        survivals.sort_unstable();
        survivals
    }

    fn place(&self, points: &[Point]) -> usize {
        let width = self.trial.m + 1;
        let site = |point: &Point| usize::from(point.row * width + point.column - 1);
        points.iter().zip(&self.choose).map(|(point, choose)| choose[site(point)]).sum()
    }

    fn layout_at(&self, mut place: usize, free: &[Point]) -> Layout {
        let sites = self.choose.iter().rev().map(|choose| {
            let site = choose.partition_point(|&before| before <= place) - 1;
            place -= choose[site];
            free[site]
        });
        sites.collect()
    }

    fn enumerate(&mut self, size: usize) {
        let (scenario, free) = (self.trial.scenario(""), self.trial.free_points());
        self.cells = vec![BLOCKED; size];
        for first in (0..size).step_by(CHUNK) {
            let legal: Vec<Layout> = (first..size.min(first + CHUNK))
                .map(|place| self.layout_at(place, &free))
                .filter(|layout| scenario.breaks(layout).is_none())
                .collect();
            for (layout, outcome) in
                legal.iter().zip(scenario.score_all(&legal).expect("threads start"))
            {
                let Outcome::Ants(game) = outcome else { unreachable!("ants were played") };
                let fields = [game.held.into(), game.kills, game.carried, game.survival];
                let place = self.place(layout.points());
                self.cells[place] =
                    fields.iter().fold(0, |cell, &field| cell << FIELD_BITS | u64::from(field));
            }
        }
    }
}

fn unpack(cell: u64) -> [u32; 4] {
    [0, 3, 1, 2].map(|field| (cell >> (field * FIELD_BITS)) as u32 % (1 << FIELD_BITS))
}
