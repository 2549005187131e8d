//! Narrowing on x86.

#[cfg(target_arch = "x86")]
use std::arch::x86::*;
#[cfg(target_arch = "x86_64")]
use std::arch::x86_64::*;

use fearless_simd::{Avx2, Avx512, Sse4_2, i16x16, kernel, mask8x32, prelude::*, u8x32, u32x8};

use super::narrowing::{Narrowing, Times};

impl Narrowing for Sse4_2 {}

impl Narrowing for Avx512 {}

impl Narrowing for Avx2 {
    #[inline(always)]
    fn lane_of(eighth: usize, place: usize) -> usize {
        place / 2 * 16 + eighth / 2 * 4 + place % 2 * 2 + eighth % 2
    }

    #[inline(always)]
    fn low_halves(self, a: u32x8<Self>, b: u32x8<Self>) -> i16x16<Self> {
        low_halves_256(self, a.into(), b.into()).simd_into(self)
    }

    #[inline(always)]
    fn unzip(self, a: i16x16<Self>, b: i16x16<Self>) -> (i16x16<Self>, i16x16<Self>) {
        let (firsts, seconds) = unzip_256(self, a.into(), b.into());
        (firsts.simd_into(self), seconds.simd_into(self))
    }

    #[inline(always)]
    fn pack(self, [low, high]: Times<Self>) -> u8x32<Self> {
        pack_256(self, low.into(), high.into()).simd_into(self)
    }

    #[inline(always)]
    fn more(self, a: Times<Self>, b: Times<Self>) -> mask8x32<Self> {
        let more = self.pack([a[0].simd_gt(b[0]).to_vector(), a[1].simd_gt(b[1]).to_vector()]);
        mask8x32::from_vector(more.cast_signed())
    }
}

kernel! {
    #[inline(always)]
    fn low_halves_256(simd: Avx2, a: __m256i, b: __m256i) -> __m256i {
        _mm256_blend_epi16::<0b1010_1010>(a, _mm256_slli_epi32::<16>(b))
    }
}

kernel! {
    #[inline(always)]
    fn unzip_256(simd: Avx2, a: __m256i, b: __m256i) -> (__m256i, __m256i) {
        let (a, b) = (_mm256_castsi256_ps(a), _mm256_castsi256_ps(b));
        (
            _mm256_castps_si256(_mm256_shuffle_ps::<0b10_00_10_00>(a, b)),
            _mm256_castps_si256(_mm256_shuffle_ps::<0b11_01_11_01>(a, b)),
        )
    }
}

kernel! {
    #[inline(always)]
    fn pack_256(simd: Avx2, low: __m256i, high: __m256i) -> __m256i {
        _mm256_packs_epi16(low, high)
    }
}
