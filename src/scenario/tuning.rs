//! The settings that can be changed on a checked scenario, as their flags would have changed them.

use super::checked::Scenario;
use super::draft::PATIENCE;
use super::error::{Error, Result};
use super::field::Field;
use super::limits::{DAMAGE, RANGE};
use crate::search::Objective;

/// `None` leaves the scenario's own value.
#[derive(Clone, Copy, Default, serde::Deserialize)]
pub(crate) struct Tuning {
    pub damage: Option<u64>,
    pub range: Option<u64>,
    pub objective: Option<Objective>,
}

impl Scenario {
    pub(crate) fn tuned(&self, Tuning { damage, range, objective }: Tuning) -> Result<Self> {
        let (game, objective) = (self.game(), objective.unwrap_or(self.objective));
        if !game.table().objectives().contains(&objective) {
            return Err(Error::new(format!("{game} has no objective `{objective}`")));
        }
        let mut tuned = Self { objective, ..self.clone() };
        let Field::Ants(ants) = &mut tuned.field else {
            return match damage.or(range) {
                Some(_) => Err(Error::new(format!("{game} has no damage or range"))),
                None => Ok(tuned),
            };
        };
        if let Some(damage) = damage {
            ants.rules.damage = DAMAGE.check(damage).map_err(Error::new)?;
            ants.robust.iter_mut().for_each(|robust| robust.damage = vec![ants.rules.damage]);
        }
        if let Some(range) = range {
            ants.rules.range = RANGE.check(range).map_err(Error::new)?;
            ants.robust.iter_mut().for_each(|robust| robust.range = vec![ants.rules.range]);
        }
        ants.patience =
            (objective == Objective::Lifetime).then(|| ants.patience.unwrap_or(PATIENCE));
        Ok(tuned)
    }
}
