//! Birth HP by level, exact where `f64` is not.

/// No ant past level 343 can be killed within the limits, so none is born past level 344.
pub(super) const LEVELS: usize = 352;
/// The same with no horizon: none past level 536 can be killed before the end of time.
pub(super) const WIDE_LEVELS: usize = 544;

/// `floor(4 · 1.1^level)`.
pub(crate) fn birth_hp(level: u16) -> i64 {
    wide_birth_hp(level) as i64
}

/// The same for the levels past `LEVELS`, where HP passes 64 bits.
pub(super) fn wide_birth_hp(level: u16) -> i128 {
    BIRTH_HP[usize::from(level)]
}

/// The decimal digits of `4 · 11^level`, without the last `level` of them.
static BIRTH_HP: [i128; WIDE_LEVELS] = {
    const WHOLE_DIGITS: usize = 26;
    let mut table = [0; WIDE_LEVELS];
    let mut digits = [0; WIDE_LEVELS + WHOLE_DIGITS];
    digits[0] = 4;
    let mut level = 0;
    while level < WIDE_LEVELS {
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
    use super::super::life::END_OF_TIME;
    use super::super::rules::{MAX_DAMAGE, MAX_HORIZON, MAX_TOWERS};
    use super::*;

    #[test]
    fn birth_hp_equals_the_exact_table() {
        let lines = include_str!("../../tests/cases/hp.txt").lines();
        for (level, line) in (1..).zip(lines) {
            assert_eq!(format!("{level} {}", wide_birth_hp(level)), line);
        }
        assert_eq!(wide_birth_hp(543), 119_753_449_532_533_965_741_748);
        assert_eq!(birth_hp(351), 1_351_737_872_487_628);
    }

    #[test]
    fn the_table_reaches_past_every_ant_that_can_die() {
        let all_damage = MAX_TOWERS as i64 * i64::from(MAX_DAMAGE) * i64::from(MAX_HORIZON);
        assert!(birth_hp(LEVELS as u16 - 3) > all_damage);
        let all_damage = MAX_TOWERS as i128 * i128::from(MAX_DAMAGE) * i128::from(END_OF_TIME);
        assert!(wide_birth_hp(WIDE_LEVELS as u16 - 3) > all_damage);
    }
}
