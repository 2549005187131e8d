//! The instructions of SSE4.2 and AVX2 for which `fearless_simd` has only slower ways.

#[cfg(target_arch = "x86")]
use std::arch::x86::*;
#[cfg(target_arch = "x86_64")]
use std::arch::x86_64::*;

use fearless_simd::{Avx2, Sse4_2, kernel, prelude::*, u32x4};

use super::instructions::{Block, inlined};
use super::levels::Level;

/// Methods that are one intrinsic on two vectors.
macro_rules! binary {
    ($level:ident, $vector:ty; $($name:ident: $intrinsic:ident;)*) => {
        inlined!($(fn $name(self, a: Self::u8s, b: Self::u8s) -> Self::u8s {
            kernel! {
                #[inline(always)]
                fn call(simd: $level, a: $vector, b: $vector) -> $vector {
                    $intrinsic(a, b)
                }
            }
            call(self, a.into(), b.into()).simd_into(self)
        })*);
    };
}

impl Level for Sse4_2 {
    binary! {
        Sse4_2, __m128i;
        shuffle_blocks: _mm_shuffle_epi8;
        dot_bytes: _mm_maddubs_epi16;
    }
}

impl Level for Avx2 {
    binary! {
        Avx2, __m256i;
        shuffle_blocks: _mm256_shuffle_epi8;
        dot_bytes: _mm256_maddubs_epi16;
        pack_blocks: _mm256_packs_epi16;
    }

    inlined! {
        fn join_blocks(self, block: impl Fn(usize) -> Block) -> Self::u8s {
            u32x4::simd_from(self, block(0)).combine(u32x4::simd_from(self, block(1))).bitcast()
        }

        fn zip_blocks(self, bits: u32, a: Self::u8s, b: Self::u8s) -> [Self::u8s; 2] {
            let [low, high] = zip_256(self, bits, a.into(), b.into());
            [low.simd_into(self), high.simd_into(self)]
        }
    }
}

kernel! {
    #[inline(always)]
    fn zip_256(simd: Avx2, bits: u32, a: __m256i, b: __m256i) -> [__m256i; 2] {
        match bits {
            8 => [_mm256_unpacklo_epi8(a, b), _mm256_unpackhi_epi8(a, b)],
            16 => [_mm256_unpacklo_epi16(a, b), _mm256_unpackhi_epi16(a, b)],
            32 => [_mm256_unpacklo_epi32(a, b), _mm256_unpackhi_epi32(a, b)],
            _ => [_mm256_unpacklo_epi64(a, b), _mm256_unpackhi_epi64(a, b)],
        }
    }
}
