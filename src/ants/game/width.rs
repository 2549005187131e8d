//! The integers that the scalar engine counts in.

use std::ops::{Add, Div, SubAssign};

use fearless_simd::{i32x4, i64x4, prelude::*};

use crate::ants::health::{birth_hp, wide_birth_hp};

/// Expiry times are kept multiplied by this, to leave room for a direction.
pub(in crate::ants) const TICK: i64 = 4;

pub(crate) trait Width: Copy {
    type Hp: Copy + Ord + From<u32> + Add<Output = Self::Hp> + Div<Output = Self::Hp> + SubAssign;
    /// The second at which a cell's pheromone runs out, in ticks.
    type Expiry: Copy + Ord + Into<i64> + Add<Output = Self::Expiry>;

    fn birth_hp(level: u16) -> Self::Hp;

    fn ticks(seconds: u64) -> Self::Expiry;

    /// Six bits that compare the pheromone in every two directions: each with the next, and two
    /// with their opposites.
    fn preference<S: Simd>(simd: S, around: [Self::Expiry; 4], second: u64) -> usize;
}

/// Enough for a game that ends at its horizon.
#[derive(Clone, Copy)]
pub(crate) struct Narrow;

impl Width for Narrow {
    type Hp = i64;
    type Expiry = i32;

    #[inline(always)]
    fn birth_hp(level: u16) -> i64 {
        birth_hp(level)
    }

    #[inline(always)]
    fn ticks(seconds: u64) -> i32 {
        (seconds as i64 * TICK) as i32
    }

    #[inline(always)]
    fn preference<S: Simd>(simd: S, around: [i32; 4], second: u64) -> usize {
        let expiry = i32x4::load_array(simd, around).max(Self::ticks(second));
        compare(expiry | i32x4::load_array(simd, [0, 1, 2, 3]))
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

    #[inline(always)]
    fn birth_hp(level: u16) -> i128 {
        wide_birth_hp(level)
    }

    #[inline(always)]
    fn ticks(seconds: u64) -> i64 {
        seconds as i64 * TICK
    }

    #[inline(always)]
    fn preference<S: Simd>(simd: S, around: [i64; 4], second: u64) -> usize {
        compare(Self::attraction(simd, around, second))
    }
}

#[inline(always)]
fn compare<S: Simd, Keys: SimdInt<S>>(keys: Keys) -> usize {
    let over_next = keys.simd_gt(keys.rotate_elements_left::<1>()).to_bitmask();
    let over_opposite = keys.simd_gt(keys.rotate_elements_left::<2>()).to_bitmask();
    (over_next | over_opposite << 4) as usize % 64
}
