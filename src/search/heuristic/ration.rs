//! Which candidates may play on alone beyond the horizon, where one game costs as much as hundreds.
//!
//! Each result pays in some steps, and a candidate is granted its patience while those last. Where
//! few layouts hold, all are. A game that needs it and has none is given up, and not ranked.

use serde::{Deserialize, Serialize};

use super::candidate::Origin;
use crate::search::problem::Played;

/// The steps that each result pays into each account, and the most that an account saves up.
const INCOME: i64 = 8_192;
const MOST_SAVED: i64 = 1 << 25;
/// The price follows about this many games.
const MEMORY: i64 = 16;

/// The hunt has an account of its own, which the long games of a good pool cannot drain.
#[derive(Default, Serialize, Deserialize)]
pub(super) struct Ration {
    hunt: Account,
    rest: Account,
}

#[derive(Default, Serialize, Deserialize)]
struct Account {
    /// Steps beyond the income.
    spent: i64,
    /// What a granted candidate has cost lately, and how many of them are yet to end.
    price: i64,
    open: i64,
}

impl Ration {
    /// A ranking that is not yet full needs every result, whatever that costs.
    pub fn grant(&mut self, origin: Origin, is_needed: bool) -> bool {
        let account = self.account(origin);
        let is_granted = is_needed || account.spent + account.price * account.open < MOST_SAVED;
        account.open += i64::from(is_granted);
        is_granted
    }

    pub fn settle(&mut self, origin: Origin, was_granted: bool, played: &Played) {
        // Only the steps of a game that plays alone outnumber its ticks.
        let cost = played.seconds.saturating_sub(played.ticks) as i64;
        let account = self.account(origin);
        account.spent += cost;
        if was_granted {
            account.open -= 1;
            account.price += (cost - account.price) / MEMORY;
        }
        for account in [&mut self.hunt, &mut self.rest] {
            account.spent = (account.spent - INCOME).max(0);
        }
    }

    fn account(&mut self, origin: Origin) -> &mut Account {
        if matches!(origin, Origin::Hunt) { &mut self.hunt } else { &mut self.rest }
    }
}
