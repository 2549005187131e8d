//! HP counted in hits, which fits 32 bits where HP does not.

use crate::ants::health::{LEVELS, birth_hp};
use crate::ants::rules::{MAX_HORIZON, MAX_TOWERS};

/// More hits than any game deals, so larger counts need not be told apart.
const IMMORTAL: u32 = 1 << 30;
const _: () = assert!(IMMORTAL > MAX_TOWERS as u32 * MAX_HORIZON);

#[derive(Clone, Copy)]
struct Level {
    /// The hits that a newborn survives.
    full: u32,
    /// The hits that the cake adds. An ant heals only once, so its HP's remainder is still its birth's.
    bonus: u32,
}

/// The levels under one damage.
pub(super) struct Stamina {
    damage: i64,
    levels: [Level; LEVELS],
}

impl Stamina {
    pub fn new(damage: u32) -> Self {
        let damage = i64::from(damage);
        let levels = std::array::from_fn(|level| {
            let most = birth_hp(level as u16);
            let full = hits_in(most, damage);
            Level { full, bonus: hits_in(most + most / 2 - i64::from(full) * damage, damage) }
        });
        Self { damage, levels }
    }

    #[inline(always)]
    pub fn at_birth(&self, level: u16) -> u32 {
        self.levels[usize::from(level)].full
    }

    #[inline(always)]
    pub fn after_pick_up(&self, level: u16, hits_left: u32) -> u32 {
        let Level { full, bonus } = self.levels[usize::from(level)];
        full.min(hits_left + bonus)
    }

    pub fn hits_left(&self, hp: i64) -> u32 {
        hits_in(hp, self.damage)
    }

    /// An HP that plays out like `hits_left`, the cake's healing included.
    pub fn hp(&self, level: u16, hits_left: u32) -> i64 {
        birth_hp(level) - i64::from(self.at_birth(level) - hits_left) * self.damage
    }
}

fn hits_in(hp: i64, damage: i64) -> u32 {
    hp.checked_div(damage).map_or(IMMORTAL, |hits| hits.min(IMMORTAL.into()) as u32)
}
