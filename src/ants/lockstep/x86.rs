//! The kernel's instruction sets on x86.

#[cfg(target_arch = "x86")]
use std::arch::x86::*;
#[cfg(target_arch = "x86_64")]
use std::arch::x86_64::*;

use fearless_simd::{Avx2, Avx512, Sse4_2, i32x8, kernel, prelude::*, u8x32};

use super::vector::Lanes;

impl Lanes for Sse4_2 {}

impl Lanes for Avx512 {}

impl Lanes for Avx2 {
    #[inline(always)]
    fn pair_place(lane: usize) -> usize {
        lane % 16 / 2 * 4 + lane / 16 * 2 + lane % 2
    }

    #[inline(always)]
    fn unzip(self, a: i32x8<Self>, b: i32x8<Self>) -> (i32x8<Self>, i32x8<Self>) {
        let (firsts, seconds) = unzip_256(self, a.into(), b.into());
        (firsts.simd_into(self), seconds.simd_into(self))
    }

    #[inline(always)]
    fn pack(self, [a, b, c, d]: [i32x8<Self>; 4]) -> u8x32<Self> {
        pack_256(self, [a.into(), b.into(), c.into(), d.into()]).simd_into(self)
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
    fn pack_256(simd: Avx2, wide: [__m256i; 4]) -> __m256i {
        let [a, b, c, d] = wide;
        _mm256_packs_epi16(_mm256_packs_epi32(a, b), _mm256_packs_epi32(c, d))
    }
}
