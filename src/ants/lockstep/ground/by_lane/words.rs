//! From pairs of expiries in memory to one byte for each lane.

use fearless_simd::prelude::*;

use crate::ants::lockstep::vector::Lanes;

/// 16 bits for each lane.
pub(super) type Words<S> = [<S as Simd>::i16s; 2];

/// Pairs are narrowed to bytes by `low_words`, `unzip` and then `pack` or `more`. AVX2 does that
/// fastest within each 128 bits, which reorders the lanes; `lane_of` makes up for it.
pub(super) trait WordLanes: Lanes {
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

    /// Where `a` is the larger.
    #[inline(always)]
    fn more(self, a: Words<Self>, b: Words<Self>) -> Self::mask8s {
        a[0].simd_gt(b[0]).narrow(a[1].simd_gt(b[1]))
    }
}

#[cfg(target_arch = "aarch64")]
impl WordLanes for fearless_simd::Neon {}
