//! The instruction sets that `fearless_simd` has, with no `unsafe`.

use fearless_simd::prelude::*;

use super::instructions::{BLOCK, Block, Instructions, inlined};

/// What a level may do in a way of its own. The defaults are for vectors of one block.
pub trait Level: Simd {
    inlined! {
        fn join_blocks(self, block: impl Fn(usize) -> Block) -> Self::u8s {
            Self::u32s::from_slice(self, &block(0)).bitcast()
        }

        fn shuffle_blocks(self, table: Self::u8s, index: Self::u8s) -> Self::u8s {
            table.swizzle_dyn_precise(index & 0x8F)
        }

        fn dot_bytes(self, a: Self::u8s, b: Self::u8s) -> Self::u8s {
            let (a, b) = (a.bitcast::<Self::u16s>(), b.bitcast::<Self::u16s>());
            ((a & 255) * (b & 255) + (a >> 8) * (b >> 8)).bitcast()
        }

        fn pack_blocks(self, a: Self::u8s, b: Self::u8s) -> Self::u8s {
            words::<Self>(a).saturating_narrow(words::<Self>(b)).bitcast()
        }

        /// `bits` is 8, 16, 32 or 64.
        fn zip_blocks(self, bits: u32, a: Self::u8s, b: Self::u8s) -> [Self::u8s; 2] {
            macro_rules! zip {
                ($as:ty) => {{
                    let (low, high) = a.bitcast::<$as>().interleave(b.bitcast::<$as>());
                    [low.bitcast(), high.bitcast()]
                }};
            }
            match bits {
                8 => zip!(Self::u8s),
                16 => zip!(Self::u16s),
                32 => zip!(Self::u32s),
                _ => zip!(Self::u64s),
            }
        }
    }
}

#[cfg(target_arch = "aarch64")]
impl Level for fearless_simd::Neon {}

#[inline(always)]
fn words<S: Simd>(bytes: S::u8s) -> S::i16s {
    bytes.bitcast()
}

macro_rules! binary {
    ($($name:ident: |$a:ident, $b:ident| $result:expr;)*) => {
        inlined!($(fn $name(self, $a: S::u8s, $b: S::u8s) -> S::u8s { $result })*);
    };
}

macro_rules! zips {
    ($($name:ident: $bits:literal;)*) => {
        inlined!($(fn $name(self, a: S::u8s, b: S::u8s) -> [S::u8s; 2] {
            self.zip_blocks($bits, a, b)
        })*);
    };
}

impl<S: Level> Instructions for S {
    const COUNT: usize = S::u8s::LEN;
    type Vector = S::u8s;
    type Mask = S::mask8s;

    binary! {
        add: |a, b| a + b;
        sub: |a, b| a - b;
        and: |a, b| a & b;
        or: |a, b| a | b;
        xor: |a, b| a ^ b;
        min: |a, b| a.min(b);
        max: |a, b| a.max(b);
        saturating_sub: |a, b| a.saturating_sub(b);
        add_words: |a, b| (words::<S>(a) + words::<S>(b)).bitcast();
        multiply_words: |a, b| (words::<S>(a) * words::<S>(b)).bitcast();
        min_words: |a, b| words::<S>(a).min(words::<S>(b)).bitcast();
        max_words: |a, b| words::<S>(a).max(words::<S>(b)).bitcast();
    }

    zips! {
        zip_8: 8;
        zip_16: 16;
        zip_32: 32;
        zip_64: 64;
    }

    inlined! {
        fn vectorize<R>(self, work: impl FnOnce() -> R) -> R {
            Simd::vectorize(self, work)
        }

        fn view(vector: &S::u8s) -> &[u8] {
            vector.as_slice()
        }

        fn view_mut(vector: &mut S::u8s) -> &mut [u8] {
            vector.as_mut_slice()
        }

        fn splat(self, byte: u8) -> S::u8s {
            S::u8s::splat(self, byte)
        }

        fn splat_word(self, word: i16) -> S::u8s {
            S::i16s::splat(self, word).bitcast()
        }

        fn join(self, block: impl Fn(usize) -> Block) -> S::u8s {
            self.join_blocks(block)
        }

        fn shuffle(self, table: [u8; BLOCK], index: S::u8s) -> S::u8s {
            self.shuffle_blocks(S::u8s::block_splat(table.simd_into(self)), index)
        }

        fn choose_bits(self, choice: S::u8s, yes: S::u8s, no: S::u8s) -> S::u8s {
            yes & choice | no & !choice
        }

        fn equal_bytes(self, a: S::u8s, b: S::u8s) -> S::mask8s {
            a.simd_eq(b)
        }

        fn greater_bytes(self, a: S::u8s, b: S::u8s) -> S::mask8s {
            a.cast_signed().simd_gt(b.cast_signed())
        }

        fn blend(self, mask: S::mask8s, yes: S::u8s, no: S::u8s) -> S::u8s {
            mask.select(yes, no)
        }

        fn fill(self, mask: S::mask8s) -> S::u8s {
            mask.to_vector().bitcast()
        }

        fn increment(self, mask: S::mask8s, counts: S::u8s) -> S::u8s {
            counts - self.fill(mask)
        }

        fn bits(self, mask: S::mask8s) -> u64 {
            mask.to_bitmask()
        }

        fn dot_pairs(self, a: S::u8s, b: S::u8s) -> S::u8s {
            self.dot_bytes(a, b)
        }

        fn shift_words_right(self, words: S::u8s, bits: u32) -> S::u8s {
            (words.bitcast::<S::u16s>() >> bits).bitcast()
        }

        fn greater_words(self, [a, b]: [S::u8s; 2], [c, d]: [S::u8s; 2]) -> S::mask8s {
            let first = words::<S>(a).simd_gt(words::<S>(c)).to_vector().bitcast();
            let second = words::<S>(b).simd_gt(words::<S>(d)).to_vector().bitcast();
            S::mask8s::from_vector(self.pack_blocks(first, second).cast_signed())
        }

        fn pack(self, a: S::u8s, b: S::u8s) -> S::u8s {
            self.pack_blocks(a, b)
        }
    }
}
