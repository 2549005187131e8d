//! Two ways to store the time at which a point's pheromone runs out.

use std::fmt::Debug;

use crate::ants::lockstep::vector::Block;

pub(in crate::ants::lockstep) trait Expiry:
    Copy + Debug + Default + 'static
{
    /// Its size in 16-bit words, of which the first is the time.
    const WORDS: usize = size_of::<Self>() / size_of::<i16>();

    fn at(time: i16) -> Self;

    fn time(self) -> i16;

    /// After `amount` is added to what is left `now`. It takes no branch, which would often miss.
    fn scented(self, now: Self, amount: u32) -> Self;

    /// The same for pheromone that has not run out.
    fn prolonged(self, amount: u32) -> Self;

    /// A block that begins with the first two entries.
    fn block(entries: &[Self]) -> Block;
}

/// The float 2²³ + time. The larger of two is one instruction, and Zen cores store 32 bits twice as
/// fast as 16.
impl Expiry for f32 {
    #[inline(always)]
    fn at(time: i16) -> Self {
        Self::from_bits(((1 << 23) as Self).to_bits() | time as u32)
    }

    #[inline(always)]
    fn time(self) -> i16 {
        self.to_bits() as i16
    }

    #[inline(always)]
    fn scented(self, now: Self, amount: u32) -> Self {
        (if now > self { now } else { self }) + amount as Self
    }

    #[inline(always)]
    fn prolonged(self, amount: u32) -> Self {
        Self::from_bits(self.to_bits().wrapping_add(amount))
    }

    #[inline(always)]
    fn block(entries: &[Self]) -> Block {
        entries.first_chunk().expect("there is room for any index").map(Self::to_bits)
    }
}

/// For 64 large grids, whose floats would overflow the first cache. Only with BMI1 is `scented`
/// compiled without a branch.
impl Expiry for i16 {
    #[inline(always)]
    fn at(time: i16) -> Self {
        time
    }

    #[inline(always)]
    fn time(self) -> i16 {
        self
    }

    #[inline(always)]
    fn scented(self, now: Self, amount: u32) -> Self {
        let left = i32::from(self) - i32::from(now);
        (left.max(0) + (i32::from(now) + amount as i32)) as Self
    }

    #[inline(always)]
    fn prolonged(self, amount: u32) -> Self {
        self.wrapping_add(amount as Self)
    }

    #[inline(always)]
    fn block(entries: &[Self]) -> Block {
        [u32::from(entries[0] as u16) | u32::from(entries[1] as u16) << 16, 0, 0, 0]
    }
}
