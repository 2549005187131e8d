//! The integers that the scalar engine counts in.

use std::ops::{Add, Div, SubAssign};

use fearless_simd::{SimdIntElement, i32x8, i64x4, i64x8, prelude::*};

use crate::ants::health::{birth_hp, wide_birth_hp};

/// Expiry times are kept multiplied by this, to leave room for a direction.
pub(in crate::ants) const TICK: i64 = 4;
/// The numbers in a vector that has one for each ant.
pub(super) const PER_ANT: usize = 8;

pub(crate) trait Width: Copy {
    type Hp: Copy
        + Ord
        + From<i64>
        + TryInto<u32>
        + Add<Output = Self::Hp>
        + Div<Output = Self::Hp>
        + SubAssign;
    /// The second at which a cell's pheromone runs out, in ticks.
    type Expiry: SimdIntElement + Ord + From<u8> + Into<i64> + Add<Output = Self::Expiry>;
    type PerAnt<S: Simd>: SimdInt<S, Element = Self::Expiry>;

    fn birth_hp(level: u16) -> Self::Hp;

    fn ticks(seconds: u64) -> Self::Expiry;
}

/// Enough for a game that ends at its horizon.
#[derive(Clone, Copy)]
pub(crate) struct Narrow;

impl Width for Narrow {
    type Hp = i64;
    type Expiry = i32;
    type PerAnt<S: Simd> = i32x8<S>;

    #[inline(always)]
    fn birth_hp(level: u16) -> i64 {
        birth_hp(level)
    }

    #[inline(always)]
    fn ticks(seconds: u64) -> i32 {
        (seconds as i64 * TICK) as i32
    }
}

/// Enough for a game that runs to the end of time.
#[derive(Clone, Copy)]
pub(crate) struct Wide;

impl Wide {
    /// By direction, a key that is larger where an ant would rather go. No two are equal.
    #[inline(always)]
    pub(in crate::ants) fn attraction<S: Simd>(simd: S, around: [i64; 4], second: u64) -> i64x4<S> {
        let expiry = i64x4::load_array(simd, around).max(Self::ticks(second));
        expiry | i64x4::load_array(simd, [0, 1, 2, 3])
    }
}

impl Width for Wide {
    type Hp = i128;
    type Expiry = i64;
    type PerAnt<S: Simd> = i64x8<S>;

    #[inline(always)]
    fn birth_hp(level: u16) -> i128 {
        wide_birth_hp(level)
    }

    #[inline(always)]
    fn ticks(seconds: u64) -> i64 {
        seconds as i64 * TICK
    }
}
