//! What holds for all of some games, which settles them beside others that they never meet.

use super::reaction::BURSTING;

/// Limits on the outcomes of some games.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Bounds {
    pub shortest: u32,
    pub longest: u32,
    pub most_cracked: u32,
}

/// Each set has a bit for each waterdrop. Those that share a bit only look like a meeting.
#[derive(Clone, Copy)]
pub(crate) struct Outline {
    bounds: Bounds,
    touched: u128,
    touched_twice: u128,
    /// Touched, and then cracked or one small drop short of it.
    on_the_brink: u128,
}

impl Outline {
    /// Of no game at all.
    pub(super) const EMPTY: Self = Self {
        bounds: Bounds { shortest: u32::MAX, longest: 0, most_cracked: 0 },
        touched: 0,
        touched_twice: 0,
        on_the_brink: 0,
    };

    /// Takes in games in which these waterdrops grew from their first size to their last.
    pub(super) fn add(&mut self, bounds: Bounds, growth: impl Iterator<Item = (usize, u8, u8)>) {
        self.bounds = Bounds {
            shortest: self.bounds.shortest.min(bounds.shortest),
            longest: self.bounds.longest.max(bounds.longest),
            most_cracked: self.bounds.most_cracked.max(bounds.most_cracked),
        };
        for (waterdrop, first_size, size) in growth {
            let bit = |is_set| u128::from(is_set) << (waterdrop % u128::BITS as usize);
            self.touched |= bit(true);
            self.touched_twice |= bit(size - first_size > 1);
            self.on_the_brink |= bit(size >= BURSTING - 1);
        }
    }

    /// Bounds for a game of each on one board, if every waterdrop that absorbs from both is sure
    /// to stay whole. Then neither changes the other.
    #[inline]
    pub fn beside(&self, other: &Self) -> Option<Bounds> {
        let meeting = self.on_the_brink & other.touched | self.touched & other.touched_twice;
        (meeting == 0).then(|| Bounds {
            shortest: self.bounds.shortest.max(other.bounds.shortest),
            longest: self.bounds.longest.max(other.bounds.longest),
            most_cracked: self.bounds.most_cracked + other.bounds.most_cracked,
        })
    }
}
