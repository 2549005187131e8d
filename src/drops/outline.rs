//! What holds for all of some games, which settles them beside others that they never meet.

use super::reaction::BURSTING;

/// Limits on the outcomes of some games.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Bounds {
    pub shortest: u32,
    pub longest: u32,
    pub most_cracked: u32,
}

/// A bit for each waterdrop. Those that share a bit only look like a meeting.
type Set = [u64; 2];

#[derive(Clone, Copy)]
pub(crate) struct Outline {
    bounds: Bounds,
    touched: Set,
    touched_twice: Set,
    /// Touched, and then cracked or one small drop short of it.
    on_the_brink: Set,
}

impl Outline {
    /// Of no game at all.
    pub(super) const EMPTY: Self = Self {
        bounds: Bounds { shortest: u32::MAX, longest: 0, most_cracked: 0 },
        touched: [0; 2],
        touched_twice: [0; 2],
        on_the_brink: [0; 2],
    };

    /// Takes in games in which these waterdrops grew from their first size to their last.
    pub(super) fn add(&mut self, bounds: Bounds, growth: impl Iterator<Item = (usize, u8, u8)>) {
        self.bounds = Bounds {
            shortest: self.bounds.shortest.min(bounds.shortest),
            longest: self.bounds.longest.max(bounds.longest),
            most_cracked: self.bounds.most_cracked.max(bounds.most_cracked),
        };
        for (waterdrop, first_size, size) in growth {
            let (word, bit) = (waterdrop / 64 % 2, waterdrop % 64);
            self.touched[word] |= 1 << bit;
            self.touched_twice[word] |= u64::from(size - first_size > 1) << bit;
            self.on_the_brink[word] |= u64::from(size >= BURSTING - 1) << bit;
        }
    }

    /// Bounds for a game of each on one board, if every waterdrop that absorbs from both is sure
    /// to stay whole. Then neither changes the other.
    #[inline]
    pub fn beside(&self, other: &Self) -> Option<Bounds> {
        let meeting = |word: usize| {
            self.on_the_brink[word] & other.touched[word]
                | self.touched[word] & other.touched_twice[word]
        };
        (meeting(0) | meeting(1) == 0).then(|| Bounds {
            shortest: self.bounds.shortest.max(other.bounds.shortest),
            longest: self.bounds.longest.max(other.bounds.longest),
            most_cracked: self.bounds.most_cracked + other.bounds.most_cracked,
        })
    }
}
