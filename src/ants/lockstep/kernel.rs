//! One game in each lane, all playing the same step of the rules at the same time.

use super::colony::Colony;
use super::crowd::Crowd;
use super::exact_ground::ExactGround;
use super::fire::Towers;
use super::ground::Ground;
use super::place::{NEST, Place};
use super::stamina::Stamina;
use super::vector::{Bytes, LaneSet, Lanes};
use super::{birth, deaths, moves, pick_up};
use crate::ants::arena::{CarryLimit, GameSetup};
use crate::ants::life::Defence;
use crate::ants::rules::{AntsOutcome, Rules, TURN_PERIOD};

/// What a lane keeps outside the vectors.
#[derive(Clone, Copy, Default)]
pub(super) struct Lane {
    pub ticket: usize,
    pub variant: usize,
    pub limit: CarryLimit,
    /// 0 if there has been none.
    pub first_carry: u32,
    /// The clock's time at the game's horizon.
    pub deadline: u64,
    /// What `carried` will be when the lane's countdown reaches 0.
    carried_at_zero: u32,
}

impl Lane {
    #[inline(always)]
    pub fn most_carried(&self) -> u32 {
        self.limit.allowed(self.first_carry)
    }
}

pub(super) struct Kernel<S: Lanes, G: Ground<S>> {
    simd: S,
    pub variants: Vec<(Rules, Stamina)>,
    pub lanes: Vec<Lane>,
    /// The other lanes play on with stale state, and nothing that happens there counts.
    pub live: LaneSet,
    /// The live lanes whose games were past their limit when they were resumed.
    pub abandoned: LaneSet,
    /// The last second that has been played, on a clock that all lanes share.
    now: u64,
    /// No live lane's deadline is earlier.
    next_deadline: u64,
    pub colony: Colony<S>,
    pub towers: Towers<S>,
    pub ground: ExactGround<S, G>,
    /// Scratch for step 3, kept so that no second has to clear it.
    crowd: Crowd<S>,
    cake: Place<S>,
    /// Counts `carried` in a byte: it falls in each second with a carrier, and at 0 it is set anew
    /// or the game is abandoned.
    countdown: Bytes<S>,
}

impl<S: Lanes, G: Ground<S>> Kernel<S, G> {
    pub fn new(simd: S, variants: &[Rules]) -> Self {
        let widest = Rules::widest(variants);
        Self {
            simd,
            variants: variants.iter().map(|&rules| (rules, Stamina::new(rules.damage))).collect(),
            lanes: vec![Lane::default(); S::COUNT],
            live: LaneSet::default(),
            abandoned: LaneSet::default(),
            now: 0,
            next_deadline: u64::MAX,
            colony: Colony::new(simd),
            towers: Towers::new(simd, widest),
            ground: ExactGround::new(simd, widest.map),
            crowd: Crowd::new(simd),
            cake: Place::at(simd, G::SIZE, widest.map.cake()),
            countdown: simd.bytes(0),
        }
    }

    /// Begins a game in the first idle lane, and gives that lane.
    pub fn start(&mut self, setup: GameSetup<'_>) -> usize {
        let lane = self.live.0.trailing_ones() as usize;
        let GameSetup { ticket, variant, limit, towers } = setup;
        self.lanes[lane] = Lane { ticket, variant, limit, ..Lane::default() };
        self.live.set(lane, true);
        self.ground.start(lane, towers);
        self.towers.place(lane, towers, self.rules(lane).range);
        self.colony.clear(lane);
        self.begin_level(lane, 1);
        self.set_second(lane, 0);
        self.set_carried(lane, 0);
        lane
    }

    /// Makes the lane idle, and gives its ticket.
    pub fn finish(&mut self, lane: usize) -> usize {
        self.live.set(lane, false);
        self.abandoned.set(lane, false);
        self.towers.release(lane);
        self.lanes[lane].ticket
    }

    /// Plays at most `seconds`, and stops at the first second in which games end. Gives their lanes.
    pub fn play(&mut self, seconds: u32) -> LaneSet {
        let over = self.simd.vectorize(
            #[inline(always)]
            || self.play_seconds(seconds),
        );
        self.with_horizons(over)
    }

    #[inline(always)]
    fn play_seconds(&mut self, seconds: u32) -> LaneSet {
        let last = self.next_deadline.min(self.now + u64::from(seconds));
        let mut over = self.abandoned;
        while self.now < last && over.is_empty() {
            over = self.play_second();
        }
        over
    }

    /// Adds the lanes that have reached their horizon.
    fn with_horizons(&mut self, mut over: LaneSet) -> LaneSet {
        if self.now == self.next_deadline {
            self.next_deadline = u64::MAX;
            for lane in self.live {
                match self.lanes[lane].deadline {
                    deadline if deadline == self.now => over.set(lane, true),
                    deadline => self.next_deadline = self.next_deadline.min(deadline),
                }
            }
        }
        over
    }

    #[inline(always)]
    fn play_second(&mut self) -> LaneSet {
        self.now += 1;
        let (simd, phase, live) = (self.simd, self.phase(), self.live);
        self.ground.prepare(live);

        // 1. Birth
        for lane in birth::give_birth(simd, G::SIZE, &mut self.colony, phase, live) {
            self.begin_level(lane, self.colony.newborn.level(lane) + 1);
        }
        let colony = &mut self.colony;

        // 2. Scent
        self.ground.narrow.lay_scent(simd, colony);

        // 3. Move
        moves::move_ants(simd, colony, &self.ground.narrow, &mut self.crowd, phase);

        // 4. Pick-up
        let stamina = |lane: usize| &self.variants[self.lanes[lane].variant].1;
        pick_up::pick_up(simd, colony, &self.cake, live, stamina);

        // 5. Fire
        let hits = self.towers.fire(simd, colony, live);

        // 6. Deaths
        deaths::take_hits(simd, colony, &hits);

        // 7. Theft. Ages are counted from the clock, and pheromone fades in the next step 2.
        self.countdown += !simd.filled(colony.carrier.is_missing());
        let mut over = simd.lanes(colony.carrier.cell.equals(NEST)).within(live);
        for lane in simd.lanes(self.countdown.equals(0)).within(live) {
            if self.lanes[lane].carried_at_zero == 1 {
                self.lanes[lane].first_carry = self.second(lane);
            }
            match self.lanes[lane].carried_at_zero {
                carried if carried > self.lanes[lane].most_carried() => over.set(lane, true),
                carried => self.set_carried(lane, carried),
            }
        }
        over
    }

    pub fn outcome(&self, lane: usize) -> AntsOutcome {
        let (survival, first_carry) = (self.second(lane), self.lanes[lane].first_carry);
        AntsOutcome {
            survival,
            held: self.colony.carrier.cell[lane] != NEST,
            carried: self.carried(lane),
            kills: self.colony.kills(lane),
            defence: Some(Defence::so_far(first_carry.into(), survival.into())),
            ..AntsOutcome::unplayed(self.rules(lane))
        }
    }

    pub fn rules(&self, lane: usize) -> Rules {
        self.variants[self.lanes[lane].variant].0
    }

    #[inline(always)]
    pub fn stamina(&self, lane: usize) -> &Stamina {
        &self.variants[self.lanes[lane].variant].1
    }

    #[inline(always)]
    pub fn phase(&self) -> u8 {
        (self.now % u64::from(TURN_PERIOD)) as u8
    }

    pub fn second(&self, lane: usize) -> u32 {
        self.rules(lane).horizon - (self.lanes[lane].deadline - self.now) as u32
    }

    pub fn set_second(&mut self, lane: usize, second: u32) {
        self.lanes[lane].deadline = self.now + u64::from(self.rules(lane).horizon - second);
        self.next_deadline = self.next_deadline.min(self.lanes[lane].deadline);
    }

    pub fn carried(&self, lane: usize) -> u32 {
        self.lanes[lane].carried_at_zero - u32::from(self.countdown[lane])
    }

    /// Sets the countdown so that it reaches 0 at the first carry, and no later than `carried`
    /// passes its limit.
    #[inline(always)]
    pub fn set_carried(&mut self, lane: usize, carried: u32) {
        let left = self.lanes[lane].most_carried().saturating_sub(carried);
        let seconds = if carried == 0 { 1 } else { left.min(254) + 1 };
        self.countdown[lane] = seconds as u8;
        self.lanes[lane].carried_at_zero = carried + seconds;
    }

    #[inline(always)]
    pub fn begin_level(&mut self, lane: usize, level: u16) {
        self.colony.set_level(lane, level, self.stamina(lane).at_birth(level));
    }
}
