//! The beam rule at compile time, from which the tables for short ranges are made.

/// The longest of the short ranges.
pub(super) const NEAR_RANGE: u32 = 3;

/// Rows and columns from one point to another.
pub(super) type Offset = [i8; 2];

pub(super) const fn squared_length([rows, columns]: Offset) -> u8 {
    rows.unsigned_abs().pow(2) + columns.unsigned_abs().pow(2)
}

/// Whether a beam hits a bystander. Both offsets are from the same end of the beam, either one.
pub(super) const fn hits_bystander(other_end: Offset, ant: Offset) -> bool {
    let dot = ant[0] as i32 * other_end[0] as i32 + ant[1] as i32 * other_end[1] as i32;
    let cross = ant[0] as i32 * other_end[1] as i32 - ant[1] as i32 * other_end[0] as i32;
    let length = squared_length(other_end) as i32;
    0 < dot && dot < length && 4 * cross * cross <= length
}

/// How many offsets there are of at most three rows and three columns.
pub(super) const NEARBY: usize = 49;

/// Those offsets, row by row.
pub(super) const fn nearby(number: usize) -> Offset {
    [(number / 7) as i8 - 3, (number % 7) as i8 - 3]
}
