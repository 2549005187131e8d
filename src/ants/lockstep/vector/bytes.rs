//! A byte for each lane.

use std::ops::{
    Add, AddAssign, BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXor, BitXorAssign, Index,
    IndexMut, Not, Shr, Sub, SubAssign,
};

use super::instructions::{Instructions, inlined};
use super::lane_set::LaneSet;

/// Its arithmetic wraps.
#[derive(Clone, Copy)]
pub struct Bytes<S: Instructions>(pub(super) S, pub(super) S::Vector);

/// `Bytes`, or one byte that stands for every lane's.
pub trait Operand<S: Instructions> {
    fn vector(self, simd: S) -> S::Vector;
}

impl<S: Instructions> Operand<S> for Bytes<S> {
    #[inline(always)]
    fn vector(self, _: S) -> S::Vector {
        self.1
    }
}

impl<S: Instructions> Operand<S> for u8 {
    #[inline(always)]
    fn vector(self, simd: S) -> S::Vector {
        simd.splat(self)
    }
}

/// An instruction set that the kernel runs on, with one game in each byte of a vector.
#[cfg_attr(not(target_arch = "x86_64"), allow(dead_code, reason = "only `ByPoint` chooses"))]
pub trait Lanes: Instructions {
    inlined! {
        /// The same byte in every lane.
        fn bytes(self, value: u8) -> Bytes<Self> {
            Bytes(self, self.splat(value))
        }

        /// `table[index % 16]`, or 0 where the index is 128 or more.
        fn look_up(self, table: [u8; 16], index: Bytes<Self>) -> Bytes<Self> {
            Bytes(self, self.shuffle(table, index.1))
        }

        fn no_lanes(self) -> Self::Mask {
            self.bytes(0).is_negative()
        }

        fn lanes(self, mask: Self::Mask) -> LaneSet {
            LaneSet(self.bits(mask))
        }

        fn select(self, lanes: Self::Mask, yes: Bytes<Self>, no: Bytes<Self>) -> Bytes<Self> {
            Bytes(self, self.blend(lanes, yes.1, no.1))
        }

        /// The bits of `yes` where `choice` has a 1, and of `no` elsewhere.
        fn choose(self, choice: Bytes<Self>, yes: Bytes<Self>, no: Bytes<Self>) -> Bytes<Self> {
            Bytes(self, self.choose_bits(choice.1, yes.1, no.1))
        }

        /// 255 in these lanes, and 0 elsewhere.
        fn filled(self, lanes: Self::Mask) -> Bytes<Self> {
            Bytes(self, self.fill(lanes))
        }

        /// 255 where the two are equal, and 0 elsewhere.
        fn equal(self, a: Bytes<Self>, b: Bytes<Self>) -> Bytes<Self> {
            self.filled(a.equals(b))
        }

        /// 255 where `a` is the larger as a signed byte, and 0 elsewhere.
        fn greater(self, a: Bytes<Self>, b: Bytes<Self>) -> Bytes<Self> {
            self.filled(a.exceeds_signed(b))
        }

        /// Adds `amount` in these lanes.
        fn add_where(self, lanes: Self::Mask, bytes: Bytes<Self>, amount: u8) -> Bytes<Self> {
            bytes + self.select(lanes, self.bytes(amount), self.bytes(0))
        }

        /// Adds 1 in these lanes, whose counts are below 255.
        fn count(self, lanes: Self::Mask, counts: Bytes<Self>) -> Bytes<Self> {
            Bytes(self, self.increment(lanes, counts.1))
        }
    }
}

impl<S: Instructions> Lanes for S {}

impl<S: Instructions> Bytes<S> {
    inlined! {
        pub fn min(self, other: impl Operand<S>) -> Self {
            Self(self.0, self.0.min(self.1, other.vector(self.0)))
        }

        pub fn max(self, other: impl Operand<S>) -> Self {
            Self(self.0, self.0.max(self.1, other.vector(self.0)))
        }

        pub fn saturating_sub(self, other: impl Operand<S>) -> Self {
            Self(self.0, self.0.saturating_sub(self.1, other.vector(self.0)))
        }

        pub fn equals(self, other: impl Operand<S>) -> S::Mask {
            self.0.equal_bytes(self.1, other.vector(self.0))
        }

        pub fn exceeds_signed(self, other: impl Operand<S>) -> S::Mask {
            self.0.greater_bytes(self.1, other.vector(self.0))
        }

        /// Where it is 128 or more.
        pub fn is_negative(self) -> S::Mask {
            self.0.bytes(0).exceeds_signed(self)
        }
    }
}

macro_rules! operator {
    ($operator:ident::$method:ident, $assign:ident::$assign_method:ident, $instruction:ident) => {
        impl<S: Instructions, T: Operand<S>> $operator<T> for Bytes<S> {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: T) -> Self {
                Self(self.0, self.0.$instruction(self.1, other.vector(self.0)))
            }
        }

        impl<S: Instructions, T: Operand<S>> $assign<T> for Bytes<S> {
            #[inline(always)]
            fn $assign_method(&mut self, other: T) {
                *self = $operator::$method(*self, other);
            }
        }
    };
}

operator!(Add::add, AddAssign::add_assign, add);
operator!(Sub::sub, SubAssign::sub_assign, sub);
operator!(BitAnd::bitand, BitAndAssign::bitand_assign, and);
operator!(BitOr::bitor, BitOrAssign::bitor_assign, or);
operator!(BitXor::bitxor, BitXorAssign::bitxor_assign, xor);

impl<S: Instructions> Not for Bytes<S> {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        self ^ u8::MAX
    }
}

impl<S: Instructions> Shr<u32> for Bytes<S> {
    type Output = Self;

    #[inline(always)]
    fn shr(self, bits: u32) -> Self {
        Self(self.0, self.0.shift_words_right(self.1, bits)) & (u8::MAX >> bits)
    }
}

impl<S: Instructions> Index<usize> for Bytes<S> {
    type Output = u8;

    #[inline(always)]
    fn index(&self, lane: usize) -> &u8 {
        &S::view(&self.1)[lane]
    }
}

impl<S: Instructions> IndexMut<usize> for Bytes<S> {
    #[inline(always)]
    fn index_mut(&mut self, lane: usize) -> &mut u8 {
        &mut S::view_mut(&mut self.1)[lane]
    }
}
