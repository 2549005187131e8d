//! The bounds of the two original problems, which are narrower than antmill's limits.

use crate::wording::grouped;

pub(crate) const N: Bound = Bound { name: "n", least: 1, most: 8 };
pub(crate) const M: Bound = Bound { name: "m", least: 1, most: 8 };
pub(crate) const TOWERS: Bound = Bound { name: "s", least: 0, most: 20 };
pub(crate) const DAMAGE: Bound = Bound { name: "d", least: 0, most: 10_000 };
pub(crate) const RANGE: Bound = Bound { name: "r", least: 0, most: 15 };
pub(crate) const ANTS_HORIZON: Bound = Bound { name: "t", least: 1, most: 200_000 };

pub(crate) const ROWS: Bound = Bound { name: "r", least: 1, most: 100 };
pub(crate) const COLUMNS: Bound = Bound { name: "c", least: 1, most: 100 };
pub(crate) const WATERDROPS: Bound = Bound { name: "n", least: 1, most: 100 };
pub(crate) const DROPS_HORIZON: Bound = Bound { name: "T", least: 1, most: 10_000 };

/// One number of a judge input, by the letter that the format gives it.
#[derive(Clone, Copy)]
pub(crate) struct Bound {
    name: &'static str,
    pub least: u32,
    pub most: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Strictness {
    /// Whatever antmill can play.
    Lenient,
    /// Only what the original problem allows.
    Strict,
}

impl Strictness {
    pub(super) fn check(self, values: &[(Bound, i128)]) -> Result<(), String> {
        let is_outside = |&&(bound, value): &&(Bound, i128)| {
            self == Self::Strict && !(bound.least.into()..=bound.most.into()).contains(&value)
        };
        let Some((Bound { name, least, most }, value)) = values.iter().find(is_outside) else {
            return Ok(());
        };
        let most = grouped((*most).into());
        Err(format!("{name} is {value}, outside the judge's bound {least} <= {name} <= {most}"))
    }
}
