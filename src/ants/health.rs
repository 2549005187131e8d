//! Birth HP by level, exact where `f64` is not.

/// No ant past level 343 can be killed within the limits, so none is born past level 344.
pub(super) const LEVELS: usize = 352;

/// `floor(4 · 1.1^level)`.
pub(crate) fn birth_hp(level: u16) -> i64 {
    BIRTH_HP[usize::from(level)]
}

/// The decimal digits of `4 · 11^level`, without the last `level` of them.
static BIRTH_HP: [i64; LEVELS] = {
    const WHOLE_DIGITS: usize = 18;
    let mut table = [0; LEVELS];
    let mut digits = [0; LEVELS + WHOLE_DIGITS];
    digits[0] = 4;
    let mut level = 0;
    while level < LEVELS {
        let (mut place, mut carry, mut unit) = (0, 0, 1);
        while place < level + WHOLE_DIGITS {
            if place >= level {
                table[level] += digits[place] * unit;
                unit *= 10;
            }
            carry += digits[place] * 11;
            digits[place] = carry % 10;
            carry /= 10;
            place += 1;
        }
        level += 1;
    }
    table
};

#[cfg(test)]
mod tests {
    use super::super::rules::{MAX_DAMAGE, MAX_HORIZON, MAX_TOWERS};
    use super::*;

    #[test]
    fn birth_hp_equals_the_exact_table() {
        let lines = include_str!("../../tests/cases/hp.txt").lines();
        for (level, line) in (1..LEVELS as u16).zip(lines) {
            assert_eq!(format!("{level} {}", birth_hp(level)), line);
        }
    }

    #[test]
    fn the_table_reaches_past_every_ant_that_can_die() {
        let all_damage = MAX_TOWERS as i64 * i64::from(MAX_DAMAGE) * i64::from(MAX_HORIZON);
        assert!(birth_hp(LEVELS as u16 - 3) > all_damage);
    }
}
