//! Vectors with one game in each lane, on every instruction set.

#[cfg(target_arch = "x86_64")]
mod avx512;
mod bytes;
mod instructions;
mod lane_set;
mod levels;
#[cfg(test)]
mod tests;
mod words;
#[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
mod x86;

#[cfg(target_arch = "x86_64")]
pub(super) use self::avx512::Avx512;
pub(super) use self::bytes::{Bytes, Lanes};
pub(super) use self::lane_set::{LaneSet, MOST_LANES, each_lane};
pub(super) use self::words::Words;

/// A table of 16 bytes, each made from its index, at compile time.
macro_rules! table {
    (|$index:ident| $entry:expr) => {{
        let mut table = [0_u8; 16];
        let mut $index = 0_u8;
        while $index < 16 {
            table[$index as usize] = $entry;
            $index += 1;
        }
        table
    }};
}
pub(super) use table;
