//! Makes random games, and plays them on every engine.

use std::ops::RangeInclusive;

use rand::distr::uniform::SampleUniform;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::reference;
use crate::ants::{AntsOutcome, Arena, CarryLimit, Defence, GameSetup, Map, Rules, arena};
use crate::engine::Engine;
use crate::layout::Point;

#[derive(Clone, Debug)]
pub struct Trial {
    pub variant: usize,
    pub towers: Vec<Point>,
    pub limit: CarryLimit,
}

impl Trial {
    pub fn setup(&self, ticket: usize) -> GameSetup<'_> {
        GameSetup { ticket, variant: self.variant, towers: &self.towers, limit: self.limit }
    }

    pub fn by_reference(&self, variants: &[Rules]) -> AntsOutcome {
        let Rules { map, damage, range, horizon } = variants[self.variant];
        let rules = reference::Rules { n: map.n.into(), m: map.m.into(), damage, range, horizon };
        let (rocks, towers) =
            (plain_points(map.rock_points()), plain_points(self.towers.iter().copied()));
        let CarryLimit { most_carried, earliest_carry } = self.limit;
        let early = reference::play(rules, &rocks, &towers, 0);
        let first_carry = if early.carried > 0 { early.survival } else { 0 };
        let reference::Outcome { survival, held, carried, kills } =
            if early.carried == 0 || first_carry < earliest_carry {
                early
            } else {
                reference::play(rules, &rocks, &towers, most_carried)
            };
        let defence = Some(Defence::so_far(first_carry.into(), survival.into()));
        AntsOutcome {
            survival,
            held,
            carried,
            kills,
            defence,
            ..AntsOutcome::unplayed(variants[self.variant])
        }
    }
}

pub fn plain_points(points: impl Iterator<Item = Point>) -> Vec<reference::Point> {
    points.map(|point| [point.row.into(), point.column.into()]).collect()
}

pub struct Dice(Xoshiro256PlusPlus);

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    pub fn roll<T: SampleUniform + PartialOrd>(&mut self, range: RangeInclusive<T>) -> T {
        self.0.random_range(range)
    }

    /// Mostly small, where HP's remainders matter.
    pub fn damage(&mut self) -> u32 {
        let largest = [2, 10, 10, 100, 10_000][self.roll(0..=4)];
        self.roll(0..=largest)
    }

    /// Two maps in three get rocks, which may block the path, and leave at least one site.
    pub fn with_rocks<const N: usize>(&mut self, variants: [Rules; N]) -> [Rules; N] {
        let (bare, percent) = (variants[0].map, [0, 5, 20][self.roll(0..=2)]);
        let spared = self.roll(0..=bare.sites().count() - 1);
        let rocks = (0..)
            .zip(bare.sites())
            .filter(|&(at, _)| at != spared && self.roll(1..=100) <= percent);
        let map = Map { rocks: rocks.map(|(_, point)| point).collect(), ..bare };
        variants.map(|rules| Rules { map, ..rules })
    }

    /// The towers may block the path, and share a point.
    pub fn trials(
        &mut self,
        variants: &[Rules],
        count: usize,
        towers: RangeInclusive<usize>,
    ) -> Vec<Trial> {
        let sites: Vec<_> = variants[0].map.sites().collect();
        let trial = |_| {
            let count = self.roll(towers.clone());
            // Half of the layouts are sparse enough to leave a path.
            let count = count.min([count, sites.len() / 4][self.roll(0..=1)]).max(*towers.start());
            let towers = (0..count).map(|_| sites[self.roll(0..=sites.len() - 1)]).collect();
            Trial { variant: self.roll(0..=variants.len() - 1), towers, limit: CarryLimit::NONE }
        };
        (0..count).map(trial).collect()
    }
}

/// Each engine that this CPU has, with its name.
pub fn engines(variants: &[Rules]) -> Vec<(String, Box<dyn Arena>)> {
    let engines = Engine::available().map(|engine| (engine.to_string(), arena(variants, engine)));
    #[cfg(target_arch = "x86_64")]
    let engines = engines.chain(
        crate::ants::lockstep::by_point_arena(variants)
            .filter(|_| !Engine::Avx512.is_available())
            .map(|arena| ("by point".to_owned(), arena)),
    );
    engines.collect()
}

/// Asserts that every engine gives the reference's outcomes, and returns them.
pub fn check(variants: &[Rules], trials: &[Trial]) -> Vec<AntsOutcome> {
    let expected: Vec<_> = trials.iter().map(|trial| trial.by_reference(variants)).collect();
    for (name, mut arena) in engines(variants) {
        let outcomes = play(&mut *arena, trials);
        for ((outcome, expected), trial) in outcomes.iter().zip(&expected).zip(trials) {
            assert_eq!(outcome, expected, "{name}: {:?}, {trial:?}", variants[trial.variant]);
        }
    }
    expected
}

pub fn play(arena: &mut dyn Arena, trials: &[Trial]) -> Vec<AntsOutcome> {
    play_loaded(arena, trials, || usize::MAX)
}

/// Before each advance, fills as many lanes as `load` says. Asserts that nothing is allocated.
pub fn play_loaded(
    arena: &mut dyn Arena,
    trials: &[Trial],
    mut load: impl FnMut() -> usize,
) -> Vec<AntsOutcome> {
    let mut outcomes = vec![None; trials.len()];
    let mut waiting = trials.iter().enumerate();
    let mut busy = 0;
    let heap = allocation_counter::measure(|| {
        while busy > 0 || waiting.len() > 0 {
            let room = load().min(arena.lanes()).saturating_sub(busy);
            for (ticket, trial) in waiting.by_ref().take(room) {
                arena.start(trial.setup(ticket));
                busy += 1;
            }
            arena.advance(&mut |ticket, outcome, _| {
                outcomes[ticket] = Some(outcome);
                busy -= 1;
            });
        }
    });
    assert_eq!(heap.count_total, 0, "games allocate nothing");
    outcomes.into_iter().map(Option::unwrap).collect()
}
