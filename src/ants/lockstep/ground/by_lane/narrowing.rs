//! From pairs of expiries in memory to one byte for each lane.

use fearless_simd::prelude::*;

use crate::ants::lockstep::vector::Lanes;

/// A time of 16 bits for each lane, which takes two vectors.
pub(in crate::ants::lockstep) type Times<S> = [<S as Simd>::i16s; 2];

/// Pairs are narrowed to bytes by `low_halves`, `unzip` and then `pack` or `more`. AVX2 does that
/// fastest within each 128 bits, which reorders the lanes; `lane_of` makes up for it.
pub(in crate::ants::lockstep) trait Narrowing: Lanes {
    /// The lane that ends up with the pair at `place`, in one of eight vectors of pairs.
    #[inline(always)]
    fn lane_of(eighth: usize, place: usize) -> usize {
        eighth * Self::u64s::LEN + place
    }

    /// Keeps 16 bits of each 32.
    #[inline(always)]
    fn low_halves(self, a: Self::u32s, b: Self::u32s) -> Self::i16s {
        a.narrow(b).bitcast()
    }

    /// The first and the second halves of the pairs in two vectors.
    #[inline(always)]
    fn unzip(self, a: Self::i16s, b: Self::i16s) -> (Self::i16s, Self::i16s) {
        a.deinterleave(b)
    }

    /// Narrows with signed saturation.
    #[inline(always)]
    fn pack(self, [low, high]: Times<Self>) -> Self::u8s {
        low.saturating_narrow(high).bitcast()
    }

    /// Where `a` is the larger.
    #[inline(always)]
    fn more(self, a: Times<Self>, b: Times<Self>) -> Self::mask8s {
        a[0].simd_gt(b[0]).narrow(a[1].simd_gt(b[1]))
    }
}

#[cfg(target_arch = "aarch64")]
impl Narrowing for fearless_simd::Neon {}
