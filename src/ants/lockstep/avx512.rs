//! The operations on byte lanes that AVX-512 does in a way of its own.

#[cfg(target_arch = "x86")]
use std::arch::x86::{__m512i, _mm512_ternarylogic_epi32};
#[cfg(target_arch = "x86_64")]
use std::arch::x86_64::{__m512i, _mm512_ternarylogic_epi32};

use fearless_simd::{Avx512, kernel, prelude::*};

use super::ground::ByPoint;
use super::vector::Lanes;

impl Lanes for Avx512 {
    type Ground = ByPoint<Self>;

    /// One masked instruction. The compiler would make two of a plain addition.
    #[inline(always)]
    fn count(self, lanes: Self::mask8s, counts: Self::u8s) -> Self::u8s {
        lanes.select(counts.saturating_add(1), counts)
    }

    /// One instruction. The compiler would take a chain of plain choices apart, and make more.
    #[inline(always)]
    fn choose(self, choice: Self::u8s, yes: Self::u8s, no: Self::u8s) -> Self::u8s {
        choose_512(self, choice.into(), yes.into(), no.into()).simd_into(self)
    }
}

kernel! {
    #[inline(always)]
    fn choose_512(simd: Avx512, choice: __m512i, yes: __m512i, no: __m512i) -> __m512i {
        // The truth table of "if the first, then the second, else the third".
        _mm512_ternarylogic_epi32::<0b1100_1010>(choice, yes, no)
    }
}
