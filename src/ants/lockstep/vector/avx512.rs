//! AVX-512 as every CPU since Skylake has it. `fearless_simd` asks for Ice Lake's.
//!
//! This is the crate's only `unsafe`. On Skylake it makes small maps twice as fast as with AVX2.
#![expect(unsafe_code, reason = "no safe call can be inlined into generic code")]

use std::arch::x86_64::*;
use std::mem::transmute;

use super::instructions::{BLOCK, Block, Instructions, inlined};

/// Only `detect` makes one.
#[derive(Clone, Copy)]
pub struct Avx512(());

impl Avx512 {
    pub fn detect() -> Option<Self> {
        (is_x86_feature_detected!("avx512bw") && is_x86_feature_detected!("bmi1"))
            .then_some(Self(()))
    }
}

/// Methods whose bodies call intrinsics of AVX-512 BW or below, none of which takes a pointer, and
/// transmute only between integers and vectors, for which any bits are valid.
macro_rules! methods {
    ($($name:ident($($argument:ident: $type:ty),*) -> $result:ty = $body:expr;)*) => {
        inlined!($(fn $name(self, $($argument: $type),*) -> $result {
            // SAFETY: `self` proves that the CPU has those instructions.
            unsafe { $body }
        })*);
    };
}

macro_rules! binary {
    ($($name:ident: $intrinsic:ident;)*) => {
        methods!($($name(a: __m512i, b: __m512i) -> __m512i = $intrinsic(a, b);)*);
    };
}

macro_rules! zips {
    ($($name:ident: $low:ident, $high:ident;)*) => {
        methods!($($name(a: __m512i, b: __m512i) -> [__m512i; 2] = [$low(a, b), $high(a, b)];)*);
    };
}

impl Instructions for Avx512 {
    const COUNT: usize = size_of::<__m512i>();
    type Vector = __m512i;
    type Mask = __mmask64;

    binary! {
        add: _mm512_add_epi8;
        sub: _mm512_sub_epi8;
        and: _mm512_and_si512;
        or: _mm512_or_si512;
        xor: _mm512_xor_si512;
        min: _mm512_min_epu8;
        max: _mm512_max_epu8;
        saturating_sub: _mm512_subs_epu8;
        add_words: _mm512_add_epi16;
        multiply_words: _mm512_mullo_epi16;
        dot_pairs: _mm512_maddubs_epi16;
        min_words: _mm512_min_epi16;
        max_words: _mm512_max_epi16;
        pack: _mm512_packs_epi16;
    }

    zips! {
        zip_8: _mm512_unpacklo_epi8, _mm512_unpackhi_epi8;
        zip_16: _mm512_unpacklo_epi16, _mm512_unpackhi_epi16;
        zip_32: _mm512_unpacklo_epi32, _mm512_unpackhi_epi32;
        zip_64: _mm512_unpacklo_epi64, _mm512_unpackhi_epi64;
    }

    methods! {
        splat(byte: u8) -> __m512i = _mm512_set1_epi8(byte as i8);
        splat_word(word: i16) -> __m512i = _mm512_set1_epi16(word);
        join(block: impl Fn(usize) -> Block) -> __m512i = {
            let vector = _mm512_castsi128_si512(transmute::<Block, __m128i>(block(0)));
            let vector = _mm512_inserti32x4::<1>(vector, transmute::<Block, __m128i>(block(1)));
            let vector = _mm512_inserti32x4::<2>(vector, transmute::<Block, __m128i>(block(2)));
            _mm512_inserti32x4::<3>(vector, transmute::<Block, __m128i>(block(3)))
        };
        shuffle(table: [u8; BLOCK], index: __m512i) -> __m512i = {
            let table = _mm512_broadcast_i32x4(transmute::<[u8; BLOCK], __m128i>(table));
            _mm512_shuffle_epi8(table, index)
        };
        // One instruction. The compiler would take a chain of plain choices apart, and make more.
        choose_bits(choice: __m512i, yes: __m512i, no: __m512i) -> __m512i =
            _mm512_ternarylogic_epi32::<0b1100_1010>(choice, yes, no);
        equal_bytes(a: __m512i, b: __m512i) -> __mmask64 = _mm512_cmpeq_epi8_mask(a, b);
        greater_bytes(a: __m512i, b: __m512i) -> __mmask64 = _mm512_cmpgt_epi8_mask(a, b);
        blend(mask: __mmask64, yes: __m512i, no: __m512i) -> __m512i =
            _mm512_mask_blend_epi8(mask, no, yes);
        fill(mask: __mmask64) -> __m512i = _mm512_movm_epi8(mask);
        // One instruction. The compiler would make two of a plain addition.
        increment(mask: __mmask64, counts: __m512i) -> __m512i =
            _mm512_mask_adds_epu8(counts, mask, counts, _mm512_set1_epi8(1));
        shift_words_right(words: __m512i, bits: u32) -> __m512i =
            _mm512_srl_epi16(words, _mm_cvtsi32_si128(bits as i32));
        greater_words(a: [__m512i; 2], b: [__m512i; 2]) -> __mmask64 = {
            let shortfalls = [_mm512_subs_epi16(b[0], a[0]), _mm512_subs_epi16(b[1], a[1])];
            _mm512_movepi8_mask(_mm512_packs_epi16(shortfalls[0], shortfalls[1]))
        };
    }

    inlined! {
        fn vectorize<R>(self, work: impl FnOnce() -> R) -> R {
            #[target_feature(enable = "avx512bw,bmi1")]
            fn enabled<R>(work: impl FnOnce() -> R) -> R {
                work()
            }
            // SAFETY: `self` proves that the CPU has the features.
            unsafe { enabled(work) }
        }

        fn view(vector: &__m512i) -> &[u8] {
            // SAFETY: a vector is `COUNT` initialised bytes.
            unsafe { transmute::<&__m512i, &[u8; Self::COUNT]>(vector) }
        }

        fn view_mut(vector: &mut __m512i) -> &mut [u8] {
            // SAFETY: a vector is `COUNT` initialised bytes, and any bytes are a vector.
            unsafe { transmute::<&mut __m512i, &mut [u8; Self::COUNT]>(vector) }
        }

        fn bits(self, mask: __mmask64) -> u64 {
            mask
        }
    }
}
