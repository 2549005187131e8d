//! A bit for each lane.

use super::instructions::Instructions;

/// The lanes of the widest vector.
pub const MOST_LANES: usize = u64::BITS as usize;

/// A loop that is sure to be unrolled, so that each lane's number is a constant.
#[inline(always)]
pub fn each_lane<S: Instructions>(mut visit: impl FnMut(usize)) {
    macro_rules! from {
        ($first:expr) => {
            if $first < S::COUNT {
                visit($first);
            }
        };
        ($first:expr, $half:literal $(, $less:literal)*) => {
            from!($first $(, $less)*);
            from!($first + $half $(, $less)*);
        };
    }
    from!(0, 32, 16, 8, 4, 2, 1);
}

/// Some of the lanes, which it yields in ascending order.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct LaneSet(pub u64);

impl LaneSet {
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn contains(self, lane: usize) -> bool {
        self.0 >> lane & 1 == 1
    }

    pub fn set(&mut self, lane: usize, member: bool) {
        self.0 = self.0 & !(1 << lane) | u64::from(member) << lane;
    }

    pub fn within(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }

    pub fn with(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl Iterator for LaneSet {
    type Item = usize;

    #[inline(always)]
    fn next(&mut self) -> Option<usize> {
        let lane = (self.0 != 0).then_some(self.0.trailing_zeros() as usize);
        self.0 &= self.0.wrapping_sub(1);
        lane
    }
}
