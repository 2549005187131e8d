//! The few operations on byte lanes that the kernel adds to `fearless_simd`.

use fearless_simd::prelude::*;

/// A table of 16 bytes, each made from its index, at compile time.
macro_rules! table {
    (|$index:ident| $entry:expr) => {{
        let mut table = [0_u8; 16];
        let mut $index = 0_u8;
        while $index < 16 {
            table[$index as usize] = $entry;
            $index += 1;
        }
        table
    }};
}
pub(super) use table;

/// The lanes of the widest vector.
pub(super) const MOST_LANES: usize = 64;

/// An instruction set that the kernel runs on, with one game in each byte of a vector.
pub(super) trait Lanes: Simd {
    const COUNT: usize = Self::u8s::LEN;

    /// Adds `amount` in these lanes.
    #[inline(always)]
    fn add_where(self, lanes: Self::mask8s, bytes: Self::u8s, amount: u8) -> Self::u8s {
        bytes + (self.filled(lanes) & amount)
    }

    /// Adds 1 in these lanes, whose counts are below 255.
    #[inline(always)]
    fn count(self, lanes: Self::mask8s, counts: Self::u8s) -> Self::u8s {
        counts - self.filled(lanes)
    }

    /// The same byte in every lane.
    #[inline(always)]
    fn bytes(self, value: u8) -> Self::u8s {
        Self::u8s::splat(self, value)
    }

    /// `table[index % 16]`, or 0 where the index is 128 or more.
    #[inline(always)]
    fn look_up(self, table: [u8; 16], index: Self::u8s) -> Self::u8s {
        Self::u8s::block_splat(table.simd_into(self)).swizzle_dyn_precise(index & 0x8F)
    }

    /// 255 in these lanes, and 0 elsewhere.
    #[inline(always)]
    fn filled(self, lanes: Self::mask8s) -> Self::u8s {
        lanes.to_vector().bitcast()
    }

    /// 255 where the two are equal, and 0 elsewhere.
    #[inline(always)]
    fn equal(self, a: Self::u8s, b: Self::u8s) -> Self::u8s {
        self.filled(a.simd_eq(b))
    }

    /// 255 where `a` is the larger as a signed byte, and 0 elsewhere.
    #[inline(always)]
    fn greater(self, a: Self::u8s, b: Self::u8s) -> Self::u8s {
        self.filled(a.cast_signed().simd_gt(b.cast_signed()))
    }

    /// The bits of `yes` where `choice` has a 1, and of `no` elsewhere.
    #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
    #[inline(always)]
    fn choose(self, choice: Self::u8s, yes: Self::u8s, no: Self::u8s) -> Self::u8s {
        yes & choice | no & !choice
    }

    /// One bit for each lane whose byte is 128 or more.
    #[inline(always)]
    fn high_bits(self, bytes: Self::u8s) -> LaneSet {
        LaneSet(bytes.cast_signed().simd_lt(0).to_bitmask())
    }
}

#[cfg(target_arch = "aarch64")]
impl Lanes for fearless_simd::Neon {}

/// Some of the lanes, which it yields in ascending order.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct LaneSet(pub u64);

impl LaneSet {
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn contains(self, lane: usize) -> bool {
        self.0 >> lane & 1 == 1
    }

    pub fn set(&mut self, lane: usize, member: bool) {
        self.0 = self.0 & !(1 << lane) | u64::from(member) << lane;
    }

    pub fn within(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl Iterator for LaneSet {
    type Item = usize;

    #[inline(always)]
    fn next(&mut self) -> Option<usize> {
        let lane = (self.0 != 0).then_some(self.0.trailing_zeros() as usize);
        self.0 &= self.0.wrapping_sub(1);
        lane
    }
}
