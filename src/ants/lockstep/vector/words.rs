//! A signed number of 16 bits for each lane.

use std::ops::{Add, BitAnd, BitOr, Mul};

use super::bytes::Bytes;
use super::instructions::{BLOCK, Block, Instructions, inlined};

const WORDS_PER_BLOCK: usize = BLOCK / 2;

/// The first half of each block's lanes is in one vector, and the second half in the other.
#[derive(Clone, Copy)]
pub struct Words<S: Instructions>(S, [S::Vector; 2]);

impl<S: Instructions> Words<S> {
    inlined! {
        /// The same word in every lane.
        pub fn splat(simd: S, word: i16) -> Self {
            Self(simd, [simd.splat_word(word); 2])
        }

        pub fn from_bytes(low: Bytes<S>, high: Bytes<S>) -> Self {
            Self(low.0, low.0.zip_8(low.1, high.1))
        }

        /// The first four words of each lane's `record`. Whole blocks load faster than their halves.
        pub fn gather(simd: S, record: impl Fn(usize) -> Block) -> [Self; 4] {
            let [a, b, c, d] = eight_lanes(simd, &record, 0);
            let [e, f, g, h] = eight_lanes(simd, &record, WORDS_PER_BLOCK);
            [Self(simd, [a, e]), Self(simd, [b, f]), Self(simd, [c, g]), Self(simd, [d, h])]
        }

        pub fn get(&self, lane: usize) -> i16 {
            let (half, word) = place_of(lane);
            i16::from_le_bytes(S::view(&self.1[half]).as_chunks().0[word])
        }

        pub fn set(&mut self, lane: usize, value: i16) {
            let (half, word) = place_of(lane);
            S::view_mut(&mut self.1[half]).as_chunks_mut().0[word] = value.to_le_bytes();
        }

        /// Each word is saturated to a signed byte.
        pub fn narrow(self) -> Bytes<S> {
            Bytes(self.0, self.0.pack(self.1[0], self.1[1]))
        }

        pub fn exceeds(self, other: Self) -> S::Mask {
            self.0.greater_words(self.1, other.1)
        }

        /// The product of the low bytes plus that of the high ones. Those of `other` are below 64.
        pub fn dot(self, other: Self) -> Self {
            self.with(other, S::dot_pairs)
        }

        pub fn min(self, other: Self) -> Self {
            self.with(other, S::min_words)
        }

        pub fn max(self, other: Self) -> Self {
            self.with(other, S::max_words)
        }

        fn with(self, other: Self, each: impl Fn(S, S::Vector, S::Vector) -> S::Vector) -> Self {
            let (Self(simd, [a, b]), [c, d]) = (self, other.1);
            Self(simd, [each(simd, a, c), each(simd, b, d)])
        }
    }
}

impl<S: Instructions> From<Bytes<S>> for Words<S> {
    #[inline(always)]
    fn from(bytes: Bytes<S>) -> Self {
        Self::from_bytes(bytes, Bytes(bytes.0, bytes.0.splat(0)))
    }
}

macro_rules! operator {
    ($operator:ident::$method:ident, $instruction:ident) => {
        impl<S: Instructions> $operator for Words<S> {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                self.with(other, S::$instruction)
            }
        }
    };
}

operator!(Add::add, add_words);
operator!(Mul::mul, multiply_words);
operator!(BitAnd::bitand, and);
operator!(BitOr::bitor, or);

/// Which vector has a lane's word, and where.
#[inline(always)]
fn place_of(lane: usize) -> (usize, usize) {
    (lane / WORDS_PER_BLOCK % 2, lane / BLOCK * WORDS_PER_BLOCK + lane % WORDS_PER_BLOCK)
}

/// Transposes the records of eight lanes in each block, from its `first` on.
#[inline(always)]
fn eight_lanes<S: Instructions>(
    simd: S,
    record: &impl Fn(usize) -> Block,
    first: usize,
) -> [S::Vector; 4] {
    let [a, b] = simd.zip_32(two_lanes(simd, record, first), two_lanes(simd, record, first + 2));
    let [c, d] =
        simd.zip_32(two_lanes(simd, record, first + 4), two_lanes(simd, record, first + 6));
    let ([one, two], [three, four]) = (simd.zip_64(a, c), simd.zip_64(b, d));
    [one, two, three, four]
}

#[inline(always)]
fn two_lanes<S: Instructions>(
    simd: S,
    record: &impl Fn(usize) -> Block,
    first: usize,
) -> S::Vector {
    let one = simd.join(
        #[inline(always)]
        |block| record(block * BLOCK + first),
    );
    let other = simd.join(
        #[inline(always)]
        |block| record(block * BLOCK + first + 1),
    );
    simd.zip_16(one, other)[0]
}
