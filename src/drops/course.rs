//! Plays a chain reaction from crack to crack, and tells what its course depends on.
//!
//! The course is which waterdrop absorbs which small drop. It holds for as long as each cracked
//! waterdrop gets its small drops in time, the surplus with the last, and all others too late.
//!
//! Each waterdrop books the earliest arrivals that it needs to crack. More arrivals can only bring
//! that crack forward, so one that comes later than those is sure to pass, and flies on at once.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, u32x4, u32x8};

use super::board::{Board, Links, Waterdrop};
use super::classes::MOST_PLACES;
use super::clock::{Arrival, Clock, DIRECTION, NEVER, direction, root};
use super::leeway::{Leeway, ROOTS, STILL, delayed};

/// In seconds: longer than any game.
const AGES: i32 = 1 << 26;
/// The search for the next crack looks at this many waterdrops in one step.
const BLOCK: usize = 16;

/// A game with more is given up. Only a crowded board has one.
const MOST_ARRIVALS: usize = 1 << 16;

/// A waterdrop's earliest arrivals, in order, after a 0 for each that its size spares it.
/// The last one cracks it.
type Bookings = [Arrival; 4];

#[derive(Clone, Copy)]
#[repr(align(32))]
struct Condition {
    bookings: Bookings,
    /// The flights to the next waterdrops, cracked or not: the leeway depends on each passing.
    onward: [Arrival; 4],
}

pub(super) struct Course {
    pub cracked: u32,
    /// For each root, the second of its last crack within the horizon, or long before 0.
    pub last_cracks: [i32; ROOTS],
    /// And of its first crack beyond the horizon, or long after.
    first_cracks_beyond: [i32; ROOTS],
}

pub(super) struct Tracer {
    level: Level,
    clock: Clock,
    horizon: i32,
    opening: Vec<Condition>,
    conditions: Vec<Condition>,
    /// The last of each waterdrop's bookings, in whole blocks.
    cracks: Vec<Arrival>,
    /// The first `count` are those of this game.
    arrivals: Box<[Arrival; MOST_ARRIVALS]>,
    count: usize,
    /// Arrivals that would be surplus, unless their waterdrop comes to crack sooner.
    held: Vec<Arrival>,
    surplus: Vec<Arrival>,
}

impl Tracer {
    pub fn new(board: &Board) -> Self {
        let (clock, waterdrops) = (Clock::new(board), board.waterdrops());
        // No two vacancies share a second, so they never look like surplus.
        let vacancy = |size: u8| NEVER + clock.seconds(size.into());
        let condition = |(at, (waterdrop, links)): (usize, (&Waterdrop, &Links))| Condition {
            bookings: [1, 2, 3, 4]
                .map(|size| if size < waterdrop.size { 0 } else { vacancy(size) }),
            onward: links.map(|link| clock.flight(at, link)),
        };
        let opening: Vec<_> =
            waterdrops.iter().zip(board.links()).enumerate().map(condition).collect();
        Self {
            level: Level::new(),
            clock,
            horizon: board.horizon() as i32,
            conditions: opening.clone(),
            opening,
            cracks: vec![NEVER; waterdrops.len().next_multiple_of(BLOCK)],
            arrivals: Box::new([0; _]),
            count: 0,
            held: Vec::new(),
            surplus: Vec::new(),
        }
    }

    /// Each start comes with its number among those that slide, if it does. There is no course if
    /// the game outlasts the clock, or has too many arrivals.
    pub fn play(&mut self, starts: impl Iterator<Item = (Links, Option<usize>)>) -> Option<Course> {
        self.undo();
        for (links, sliding) in starts {
            let [later, sooner] = sliding.map_or([STILL; 2], |it| [delayed(it), delayed(it) ^ 1]);
            let flights = links.map(|link| self.clock.flight(0, link));
            self.send(flights, [later, sooner, later, sooner].map(|root| root as Arrival));
        }
        dispatch!(self.level, simd => self.play_cracks(simd))
    }

    /// How far the starts of the last game, which took this course, can slide without leaving it.
    pub fn leeway(&self, course: &Course) -> Leeway {
        let (mut leeway, clock) = (Leeway::UNLIMITED, self.clock);
        let out_of_reach = clock.seconds(2 * MOST_PLACES as u32);
        // Where the sliding starts crack nothing, only their own small drops limit them.
        let cracks =
            |root| (course.last_cracks[root], course.first_cracks_beyond[root]) != (-AGES, AGES);
        let only_feed = !(0..STILL).any(cracks);
        let matters = |&&arrival: &&Arrival| !only_feed || root(arrival) != STILL;
        for &arrival in self.arrivals[..self.count].iter().filter(matters) {
            let crack = self.cracks[clock.waterdrop(arrival)];
            if (root(arrival) != root(crack)) & (arrival.abs_diff(crack) < out_of_reach) {
                let (early, late) = (arrival.min(crack), arrival.max(crack));
                let passes = i32::from(clock.second(arrival) > clock.second(crack));
                let gap = clock.second(late) - clock.second(early);
                leeway.limit(root(early), root(late), gap - passes);
            }
        }
        for &arrival in &self.surplus {
            leeway.limit(root(arrival), root(self.cracks[clock.waterdrop(arrival)]), 0);
        }
        for root in 0..ROOTS {
            leeway.limit(root, STILL, self.horizon - course.last_cracks[root]);
            leeway.limit(STILL, root, course.first_cracks_beyond[root] - self.horizon - 1);
        }
        leeway
    }

    /// For each arrival of the last game: the waterdrop, its first size and its last, up to 5.
    pub fn growth(&self) -> impl Iterator<Item = (usize, u8, u8)> {
        let size = |bookings: Bookings| 1 + bookings.iter().filter(|&&it| it < NEVER).count() as u8;
        let waterdrops = self.arrivals[..self.count].iter().map(|&it| self.clock.waterdrop(it));
        waterdrops.map(move |at| {
            (at, size(self.opening[at].bookings), size(self.conditions[at].bookings))
        })
    }

    /// What the last game cost, in arrivals.
    pub fn work(&self, course: &Course) -> u64 {
        (self.count + (1 + course.cracked as usize) * self.cracks.len() / (4 * BLOCK)) as u64
    }

    #[inline(always)]
    fn play_cracks<S: Simd>(&mut self, simd: S) -> Option<Course> {
        let mut course =
            Course { cracked: 0, last_cracks: [-AGES; ROOTS], first_cracks_beyond: [AGES; ROOTS] };
        let (clock, mut booked, mut crack) = (self.clock, 0, 0);
        loop {
            self.book(simd, booked);
            (booked, crack) = (self.count, self.first_crack_from(simd, crack + 1));
            if crack >= clock.overflow {
                return (crack >= NEVER && self.count < MOST_ARRIVALS).then_some(course);
            }
            let second = clock.second(crack);
            if second <= self.horizon {
                (course.cracked, course.last_cracks[root(crack)]) = (course.cracked + 1, second);
            } else {
                let first = &mut course.first_cracks_beyond[root(crack)];
                *first = second.min(*first);
            }
            self.send(
                self.conditions[clock.waterdrop(crack)].onward,
                [crack & !(3 * DIRECTION); 4],
            );
            if !self.held.is_empty() {
                self.release(crack);
            }
        }
    }

    /// Earlier cracks wrap round, to lie beyond `NEVER`.
    #[inline(always)]
    fn first_crack_from<S: Simd>(&self, simd: S, from: Arrival) -> Arrival {
        let mut least = u32x8::splat(simd, NEVER);
        for block in self.cracks.as_chunks::<BLOCK>().0 {
            let low = u32x8::from_slice(simd, &block[..8]) - from;
            least = least.min(low.min(u32x8::from_slice(simd, &block[8..]) - from));
        }
        from + least.reduce_min()
    }

    /// Books the arrivals from `next` on, and those to which the displaced fly on.
    ///
    /// No branch could predict what becomes of an arrival, so all go through the same steps.
    #[inline(always)]
    fn book<S: Simd>(&mut self, simd: S, mut next: usize) {
        let (clock, mut count) = (self.clock, self.count);
        let conditions = &mut self.conditions[..];
        let (cracks, arrivals) = (&mut self.cracks[..conditions.len()], &mut *self.arrivals);
        while next != count {
            let arrival = arrivals[next % MOST_ARRIVALS];
            next += 1;
            let at = clock.waterdrop(arrival);
            let Condition { bookings, onward } = &mut conditions[at];
            let displaced = arrival.max(bookings[3]);
            let before = u32x4::load_array_ref(simd, bookings);
            let after = before.min(arrival).max(before.shift_elements_right::<1>(0));
            after.store_array(bookings);
            cracks[at] = after[3];
            if displaced ^ after[3] < clock.seconds(1) {
                hold(&mut self.held, displaced);
                continue;
            }
            let flown = displaced + onward[direction(displaced)];
            arrivals[count % MOST_ARRIVALS] = flown;
            count += usize::from(flown < clock.end);
        }
        self.count = count;
    }

    /// Settles the arrivals that are held at the waterdrop that cracks.
    #[cold]
    fn release(&mut self, crack: Arrival) {
        let (clock, at) = (self.clock, self.clock.waterdrop(crack));
        while let Some(place) = self.held.iter().position(|&held| clock.waterdrop(held) == at) {
            let held = self.held.swap_remove(place);
            let flown = held + self.conditions[at].onward[direction(held)];
            if clock.second(held) == clock.second(crack) {
                self.surplus.push(held);
            } else {
                self.add(flown);
            }
        }
    }

    #[inline(always)]
    fn send(&mut self, flights: [Arrival; 4], departures: [Arrival; 4]) {
        for direction in 0..4 {
            self.add(departures[direction] + direction as u32 * DIRECTION + flights[direction]);
        }
    }

    #[inline(always)]
    fn add(&mut self, arrival: Arrival) {
        self.arrivals[self.count % MOST_ARRIVALS] = arrival;
        self.count += usize::from(arrival < self.clock.end);
    }

    fn undo(&mut self) {
        if self.count > self.conditions.len() / 2 {
            self.conditions.copy_from_slice(&self.opening);
            self.cracks.fill(NEVER);
        } else {
            for &arrival in &self.arrivals[..self.count] {
                let at = self.clock.waterdrop(arrival);
                (self.conditions[at], self.cracks[at]) = (self.opening[at], NEVER);
            }
        }
        self.count = 0;
        self.held.clear();
        self.surplus.clear();
    }
}

#[cold]
fn hold(held: &mut Vec<Arrival>, arrival: Arrival) {
    held.push(arrival);
}
