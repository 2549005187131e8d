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

/// 16 bits for each lane.
pub(super) type Words<S> = [<S as Simd>::i16s; 2];

/// An instruction set that the kernel runs on, with one game in each byte of a vector.
///
/// Pheromone is loaded in pairs, and narrowed to bytes by `low_words`, `unzip` and `pack` or `more`. AVX2
/// does that fastest within each 128 bits, which reorders the lanes; `lane_of` makes up for it.
pub(super) trait Lanes: Simd {
    const COUNT: usize = Self::u8s::LEN;

    /// The lane that ends up with the pair at `place`, in one of eight vectors of pairs.
    #[inline(always)]
    fn lane_of(eighth: usize, place: usize) -> usize {
        eighth * Self::u64s::LEN + place
    }

    /// Keeps 16 bits of each 32.
    #[inline(always)]
    fn low_words(self, a: Self::u32s, b: Self::u32s) -> Self::i16s {
        a.narrow(b).bitcast()
    }

    /// The first and the second halves of the pairs in two vectors.
    #[inline(always)]
    fn unzip(self, a: Self::i16s, b: Self::i16s) -> (Self::i16s, Self::i16s) {
        a.deinterleave(b)
    }

    /// Narrows with signed saturation.
    #[inline(always)]
    fn pack(self, [low, high]: Words<Self>) -> Self::u8s {
        low.saturating_narrow(high).bitcast()
    }

    /// 255 where `a` is the larger, and 0 elsewhere.
    #[inline(always)]
    fn more(self, a: Words<Self>, b: Words<Self>) -> Self::u8s {
        a[0].simd_gt(b[0]).narrow(a[1].simd_gt(b[1])).to_vector().bitcast()
    }

    #[inline(always)]
    fn bytes(self, value: u8) -> Self::u8s {
        Self::u8s::splat(self, value)
    }

    /// `table[index % 16]`, or 0 where the index is 128 or more.
    #[inline(always)]
    fn look_up(self, table: [u8; 16], index: Self::u8s) -> Self::u8s {
        // x86 ignores the three middle bits by itself.
        let is_x86 = cfg!(any(target_arch = "x86", target_arch = "x86_64"));
        let index = if is_x86 { index } else { index & 0x8F };
        Self::u8s::block_splat(table.simd_into(self)).swizzle_dyn_within_blocks(index)
    }

    /// 255 where the two are equal, and 0 elsewhere.
    #[inline(always)]
    fn equal(self, a: Self::u8s, b: Self::u8s) -> Self::u8s {
        a.simd_eq(b).to_vector().bitcast()
    }

    /// 255 where `a` is the larger as a signed byte, and 0 elsewhere.
    #[inline(always)]
    fn greater(self, a: Self::u8s, b: Self::u8s) -> Self::u8s {
        a.cast_signed().simd_gt(b.cast_signed()).to_vector().bitcast()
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
