//! The operations on byte lanes that x86 does in a way of its own.
//!
//! `look_up` is the instruction `pshufb`, whose result is specified for every index. The swizzles of
//! `fearless_simd` either promise nothing for an index over 15, or take more instructions.

#[cfg(target_arch = "x86")]
use std::arch::x86::*;
#[cfg(target_arch = "x86_64")]
use std::arch::x86_64::*;

use fearless_simd::{Avx2, Avx512, Sse4_2, kernel, prelude::*};

use super::vector::Lanes;

impl Lanes for Sse4_2 {
    #[inline(always)]
    fn look_up(self, table: [u8; 16], index: Self::u8s) -> Self::u8s {
        let table = Self::u8s::block_splat(table.simd_into(self));
        look_up_128(self, table.into(), index.into()).simd_into(self)
    }
}

impl Lanes for Avx2 {
    #[inline(always)]
    fn look_up(self, table: [u8; 16], index: Self::u8s) -> Self::u8s {
        let table = Self::u8s::block_splat(table.simd_into(self));
        look_up_256(self, table.into(), index.into()).simd_into(self)
    }
}

impl Lanes for Avx512 {
    #[inline(always)]
    fn look_up(self, table: [u8; 16], index: Self::u8s) -> Self::u8s {
        let table = Self::u8s::block_splat(table.simd_into(self));
        look_up_512(self, table.into(), index.into()).simd_into(self)
    }

    #[inline(always)]
    fn add_where(self, lanes: Self::mask8s, bytes: Self::u8s, amount: u8) -> Self::u8s {
        bytes + lanes.select(self.bytes(amount), self.bytes(0))
    }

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
    fn look_up_128(simd: Sse4_2, table: __m128i, index: __m128i) -> __m128i {
        _mm_shuffle_epi8(table, index)
    }
}

kernel! {
    #[inline(always)]
    fn look_up_256(simd: Avx2, table: __m256i, index: __m256i) -> __m256i {
        _mm256_shuffle_epi8(table, index)
    }
}

kernel! {
    #[inline(always)]
    fn look_up_512(simd: Avx512, table: __m512i, index: __m512i) -> __m512i {
        _mm512_shuffle_epi8(table, index)
    }
}

kernel! {
    #[inline(always)]
    fn choose_512(simd: Avx512, choice: __m512i, yes: __m512i, no: __m512i) -> __m512i {
        // The truth table of "if the first, then the second, else the third".
        _mm512_ternarylogic_epi32::<0b1100_1010>(choice, yes, no)
    }
}

#[cfg(test)]
mod tests {
    use fearless_simd::{Level, Sse2};

    use super::*;

    /// It takes the trait's own `look_up`, as NEON does.
    impl Lanes for Sse2 {}

    fn check_every_index<S: Lanes>(simd: S) {
        let table: [u8; 16] = std::array::from_fn(|entry| 100 + entry as u8);
        for index in 0..=u8::MAX {
            let expected = if index < 128 { 100 + index % 16 } else { 0 };
            let found = simd.look_up(table, simd.bytes(index));
            assert_eq!(found.as_slice(), vec![expected; S::COUNT], "index {index}");
        }
    }

    #[test]
    fn look_ups_wrap_below_128_and_give_zero_from_there() {
        let level = Level::new();
        level.as_sse2().into_iter().for_each(check_every_index);
        level.as_sse4_2().into_iter().for_each(check_every_index);
        level.as_avx2().into_iter().for_each(check_every_index);
        level.as_avx512().into_iter().for_each(check_every_index);
    }
}
