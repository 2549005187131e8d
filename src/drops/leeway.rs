//! How far three starts can slide along their lines before their reaction takes another course.
//!
//! Every small drop descends from one that left a start: its root. Sliding that start by a cell
//! makes all the descendants a second later, or a second sooner.

/// How many starts can slide at once.
pub(super) const SLIDING: usize = 3;
/// One more than there are, so that a mask keeps a root in bounds.
pub(super) const ROOTS: usize = 8;
/// The root of the starts that do not slide, and of the horizon.
pub(super) const STILL: usize = 2 * SLIDING;

/// The root that a slide east or south delays. Its opposite, `^ 1`, comes sooner.
pub(super) const fn delayed(start: usize) -> usize {
    2 * start
}

/// For each two roots, the most that the first may be delayed beyond the second.
pub(super) struct Leeway([[i32; ROOTS]; ROOTS]);

impl Leeway {
    pub const UNLIMITED: Self = Self([[1 << 20; ROOTS]; ROOTS]);

    /// What comes from `early` must not lose more than `seconds` on what comes from `late`.
    #[inline(always)]
    pub fn limit(&mut self, early: usize, late: usize, seconds: i32) {
        let leeway = &mut self.0[early % ROOTS][late % ROOTS];
        *leeway = seconds.min(*leeway);
    }

    /// The places open to the next start, which was played at `place`, once the starts before it
    /// have slid by `slides`.
    #[inline(always)]
    pub fn places(&self, place: u32, slides: &[i32]) -> u64 {
        let root = delayed(slides.len());
        let first = (place as i32 - self.most_delay(root ^ 1, slides)).max(0);
        let last = (place as i32 + self.most_delay(root, slides)).min(63);
        if first > last { 0 } else { u64::MAX << first & u64::MAX >> (63 - last) }
    }

    /// Delaying a root hastens its opposite, so each limit has a mirror image.
    #[inline(always)]
    fn most_delay(&self, root: usize, slides: &[i32]) -> i32 {
        let Self(leeway) = self;
        let mut most = leeway[root][STILL].min(leeway[STILL][root ^ 1]);
        most = most.min(leeway[root][root ^ 1] / 2);
        for (start, &slide) in slides.iter().enumerate() {
            for (other, delay) in [(delayed(start), slide), (delayed(start) ^ 1, -slide)] {
                most = most.min(delay + leeway[root][other].min(leeway[other ^ 1][root ^ 1]));
            }
        }
        most
    }
}
