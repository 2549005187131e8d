//! An outcome's figures packed into one number, so that one comparison ranks two layouts.

use serde::{Deserialize, Serialize};

const WORDS: usize = 4;

/// Larger is better. Its 256 bits hold five figures of up to 10¹⁵, or more that are smaller.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(from = "Stored", into = "Stored")]
pub(crate) struct Key([u64; WORDS]);

impl Key {
    /// No outcome's key is below it.
    pub const LOWEST: Self = Self([0; WORDS]);

    /// Every outcome's key is below it.
    pub const HIGHEST: Self = Self([u64::MAX; WORDS]);

    /// Appends a figure of 1 to 63 `bits`, which breaks the ties of those before it.
    #[inline]
    pub(super) fn then(self, bits: u32, value: u64) -> Self {
        let Self([a, b, c, d]) = self;
        let shifted = |high: u64, low: u64| high << bits | low >> (u64::BITS - bits);
        Self([shifted(a, b), shifted(b, c), shifted(c, d), d << bits | value])
    }

    /// Undoes `then`.
    pub(super) fn split_last(self, bits: u32) -> (Self, u64) {
        let Self([a, b, c, d]) = self;
        let shifted = |high: u64, low: u64| high << (u64::BITS - bits) | low >> bits;
        (Self([a >> bits, shifted(a, b), shifted(b, c), shifted(c, d)]), d & ((1 << bits) - 1))
    }

    /// The least key that beats this one.
    pub(super) fn next(mut self) -> Self {
        for word in self.0.iter_mut().rev() {
            *word = word.wrapping_add(1);
            if *word != 0 {
                break;
            }
        }
        self
    }
}

/// A checkpoint holds thousands of keys, and most fit one word.
#[derive(Serialize, Deserialize)]
#[serde(untagged)]
enum Stored {
    Short(u64),
    Long([u64; WORDS]),
}

impl From<Key> for Stored {
    fn from(Key(words): Key) -> Self {
        if let [0, 0, 0, word] = words { Self::Short(word) } else { Self::Long(words) }
    }
}

impl From<Stored> for Key {
    fn from(stored: Stored) -> Self {
        match stored {
            Stored::Short(word) => Self([0, 0, 0, word]),
            Stored::Long(words) => Self(words),
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::Key;

    fn packed(figures: [u64; 5]) -> Key {
        figures.into_iter().fold(Key::LOWEST, |key, figure| key.then(50, figure))
    }

    fn figures() -> impl Strategy<Value = [u64; 5]> {
        prop::array::uniform5(prop_oneof![0..2_u64, 0..=10_u64.pow(15), Just((1 << 50) - 1)])
    }

    proptest! {
        #[test]
        fn five_large_figures_keep_their_order_and_come_back(a in figures(), b in figures()) {
            prop_assert_eq!(packed(a).cmp(&packed(b)), a.cmp(&b));
            prop_assert_eq!(packed(a).next() <= packed(b), a < b);
            let mut key = packed(a);
            for figure in a.into_iter().rev() {
                let (rest, last) = key.split_last(50);
                prop_assert_eq!(last, figure);
                key = rest;
            }
        }
    }
}
