//! The lockstep engines: one game in each byte lane of a vector.

mod birth;
mod colony;
mod crowd;
mod deaths;
mod exact_ground;
mod fire;
mod ground;
mod handover;
mod kernel;
mod moves;
mod pick_up;
mod place;
mod stamina;
mod surplus;
mod vector;

use fearless_simd::Level;

use self::ground::{ByLane, Ground, LargeGrid, SmallGrid};
use self::kernel::Kernel;
use self::place::Size;
use self::vector::{LaneSet, Lanes};
use super::arena::{Arena, Ended, GameSetup};
use super::game::Game;
use super::rules::{MAX_TOWERS, Rules};
use super::snapshot::Snapshot;
use crate::engine::Engine;
use crate::layout::Point;

/// Seconds that take well under a millisecond.
const SECONDS_PER_ADVANCE: u32 = 256;

/// How many advances in a row the scalar engine gives one game, since changing games is costly.
const ADVANCES_PER_TURN: u32 = 8;

/// None if `engine` is not a lockstep engine that this CPU has.
pub(super) fn arena(variants: &[Rules], engine: Engine) -> Option<Box<dyn Arena>> {
    let level = Level::new();
    match engine {
        #[cfg(target_arch = "x86_64")]
        Engine::Avx512 => Some(sized::<_, ground::ByPoint<_>>(vector::Avx512::detect()?, variants)),
        #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
        Engine::Avx2 => Some(sized::<_, ByLane<_, SmallGrid>>(level.as_avx2()?, variants)),
        #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
        Engine::Portable => Some(sized::<_, ByLane<_, SmallGrid>>(level.as_sse4_2()?, variants)),
        #[cfg(target_arch = "aarch64")]
        Engine::Portable => Some(sized::<_, ByLane<_, SmallGrid>>(level.as_neon()?, variants)),
        #[cfg(not(any(target_arch = "x86", target_arch = "x86_64", target_arch = "aarch64")))]
        Engine::Portable => None,
        #[cfg(not(target_arch = "x86_64"))]
        Engine::Avx512 => None,
        #[cfg(not(any(target_arch = "x86", target_arch = "x86_64")))]
        Engine::Avx2 => None,
        Engine::Auto | Engine::Scalar => None,
    }
}

/// The ground that `avx512` has on small maps, on an instruction set that more machines can test.
#[cfg(all(test, target_arch = "x86_64"))]
pub(super) fn by_point_arena(variants: &[Rules]) -> Option<Box<dyn Arena>> {
    let simd = Level::new().as_avx2().filter(|_| Size::of(variants[0].map) == Size::Small)?;
    Some(boxed::<_, ground::ByPoint<_>>(simd, variants))
}

/// `G` is the ground for small maps.
fn sized<S: Lanes, G: Ground<S> + 'static>(simd: S, variants: &[Rules]) -> Box<dyn Arena> {
    match Size::of(variants[0].map) {
        Size::Small => boxed::<S, G>(simd, variants),
        Size::Large => boxed::<S, ByLane<S, LargeGrid>>(simd, variants),
    }
}

fn boxed<S: Lanes, G: Ground<S> + 'static>(simd: S, variants: &[Rules]) -> Box<dyn Arena> {
    Box::new(Lockstep::<S, G> {
        kernel: Kernel::new(simd, variants),
        scalar: Game::new(Rules::widest(variants)),
        waiting: LaneSet::default(),
        turn: None,
        towers: Vec::with_capacity(MAX_TOWERS),
    })
}

struct Lockstep<S: Lanes, G: Ground<S>> {
    kernel: Kernel<S, G>,
    /// Plays the games in turn while they are too few to pay for a vector.
    scalar: Game,
    /// The lanes that have not had this round's turn.
    waiting: LaneSet,
    /// The lane whose game the scalar engine still holds, and the advances left of its turn.
    turn: Option<(usize, u32)>,
    towers: Vec<Point>,
}

impl<S: Lanes, G: Ground<S>> Lockstep<S, G> {
    /// This many games take the scalar engine about as long as a whole vector takes the kernel.
    fn too_few(&self) -> usize {
        S::COUNT / 8 + 4 + self.kernel.towers.cost()
    }

    /// Gives the scalar engine the next lane's game, if any is live.
    fn begin_turn(&mut self) -> Option<(usize, u32)> {
        self.waiting = self.waiting.within(self.kernel.live);
        if self.waiting.is_empty() {
            self.waiting = self.kernel.live;
        }
        let lane = self.waiting.next()?;
        self.towers.clear();
        self.towers.extend_from_slice(self.kernel.towers.points(lane));
        self.scalar.start_variant(self.kernel.rules(lane), &self.towers);
        self.scalar.restore(&self.kernel.snapshot(lane));
        Some((lane, ADVANCES_PER_TURN))
    }

    /// The lane is brought up to date after each advance, so a turn can be broken off at any time.
    fn play_alone(&mut self, ended: Ended<'_>) {
        let Some((lane, left)) = self.turn.take().or_else(|| self.begin_turn()) else { return };
        match self.scalar.play_a_while(self.kernel.lanes[lane].limit) {
            Some(outcome) => ended(self.kernel.finish(lane), outcome, &|| self.scalar.snapshot()),
            None => {
                self.kernel.restore(lane, &self.towers, &self.scalar.snapshot());
                self.turn = (left > 1).then_some((lane, left - 1));
            }
        }
    }
}

impl<S: Lanes, G: Ground<S>> Arena for Lockstep<S, G> {
    fn lanes(&self) -> usize {
        S::COUNT
    }

    fn start(&mut self, setup: GameSetup<'_>) {
        self.kernel.start(setup);
    }

    fn suspend(&mut self, ticket: usize) -> Snapshot {
        let mut live = self.kernel.live;
        let lane = live.find(|&lane| self.kernel.lanes[lane].ticket == ticket);
        let lane = lane.expect("the arena holds the ticket");
        let snapshot = self.kernel.snapshot(lane);
        self.kernel.finish(lane);
        self.turn.take_if(|(playing, _)| *playing == lane);
        snapshot
    }

    fn resume(&mut self, setup: GameSetup<'_>, from: &Snapshot) {
        let lane = self.kernel.start(setup);
        if from.fits(self.kernel.rules(lane), setup.towers) {
            self.kernel.restore(lane, setup.towers, from);
        }
    }

    fn advance(&mut self, ended: Ended<'_>) {
        if self.kernel.live.0.count_ones() as usize <= self.too_few() {
            return self.play_alone(ended);
        }
        self.turn = None;
        for lane in self.kernel.play(SECONDS_PER_ADVANCE) {
            let outcome = self.kernel.outcome(lane);
            ended(self.kernel.finish(lane), outcome, &|| self.kernel.snapshot(lane));
        }
    }

    fn progress(&self, report: &mut dyn FnMut(usize, u32)) {
        for lane in self.kernel.live {
            report(self.kernel.lanes[lane].ticket, self.kernel.second(lane));
        }
    }
}
