//! What an instruction set must offer. The kernel uses it through `Bytes` and `Words`.

use std::ops::{BitAnd, BitOr, BitOrAssign, Not};

/// The bytes of a block. Shuffles that stay within blocks are the fast ones at every width.
pub(super) const BLOCK: usize = 16;
pub type Block = [u32; BLOCK / 4];

/// A value of such a type proves that the CPU has the instructions.
///
/// A vector is unsigned bytes, or for the methods that say so, signed words of 16 bits.
pub trait Instructions: Send + Copy + 'static {
    /// The bytes of a vector.
    const COUNT: usize;
    type Vector: Send + Copy;
    /// Yes or no for each byte.
    type Mask: Copy
        + BitAnd<Output = Self::Mask>
        + BitOr<Output = Self::Mask>
        + BitOrAssign
        + Not<Output = Self::Mask>;

    /// Compiles `work`, and all that is inlined into it, for these instructions.
    fn vectorize<R>(self, work: impl FnOnce() -> R) -> R;

    fn view(vector: &Self::Vector) -> &[u8];
    fn view_mut(vector: &mut Self::Vector) -> &mut [u8];

    fn splat(self, byte: u8) -> Self::Vector;
    fn splat_word(self, word: i16) -> Self::Vector;
    /// From what `block` gives for each block's number.
    fn join(self, block: impl Fn(usize) -> Block) -> Self::Vector;

    fn add(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    fn sub(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    fn and(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    fn or(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    fn xor(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    fn min(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    fn max(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    fn saturating_sub(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    /// `table[index % 16]`, or 0 where the index is 128 or more.
    fn shuffle(self, table: [u8; BLOCK], index: Self::Vector) -> Self::Vector;
    /// The bits of `yes` where `choice` has a 1, and of `no` elsewhere.
    fn choose_bits(self, choice: Self::Vector, yes: Self::Vector, no: Self::Vector)
    -> Self::Vector;

    fn equal_bytes(self, a: Self::Vector, b: Self::Vector) -> Self::Mask;
    /// As signed bytes.
    fn greater_bytes(self, a: Self::Vector, b: Self::Vector) -> Self::Mask;
    fn blend(self, mask: Self::Mask, yes: Self::Vector, no: Self::Vector) -> Self::Vector;
    /// 255 for yes, and 0 for no.
    fn fill(self, mask: Self::Mask) -> Self::Vector;
    /// Adds 1 to these bytes, which are below 255.
    fn increment(self, mask: Self::Mask, counts: Self::Vector) -> Self::Vector;
    fn bits(self, mask: Self::Mask) -> u64;

    fn add_words(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    fn multiply_words(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    /// Each word is the sum of the products of its two bytes. Those of `b` are below 64.
    fn dot_pairs(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    fn min_words(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    fn max_words(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    /// Zeroes come in from the top.
    fn shift_words_right(self, words: Self::Vector, bits: u32) -> Self::Vector;
    /// In the order of `pack`.
    fn greater_words(self, a: [Self::Vector; 2], b: [Self::Vector; 2]) -> Self::Mask;
    /// Each block gets the words of that block of `a` and then of `b`, saturated to signed bytes.
    fn pack(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;

    /// Takes 8 bits from `a` and `b` in turn, within blocks: from their first halves, and their second.
    fn zip_8(self, a: Self::Vector, b: Self::Vector) -> [Self::Vector; 2];
    fn zip_16(self, a: Self::Vector, b: Self::Vector) -> [Self::Vector; 2];
    fn zip_32(self, a: Self::Vector, b: Self::Vector) -> [Self::Vector; 2];
    fn zip_64(self, a: Self::Vector, b: Self::Vector) -> [Self::Vector; 2];
}

/// Methods that are always inlined, so that `vectorize` compiles them for its instructions.
macro_rules! inlined {
    ($($method:item)*) => {
        $(#[inline(always)] $method)*
    };
}
pub(super) use inlined;
