//! Which candidates may play on beyond the horizon, where one game costs as much as hundreds.
//!
//! Each result pays in some steps, and a candidate is granted its patience while those last. Where
//! few layouts hold, all are. A game that needs it and has none is given up, and not ranked.

use serde::{Deserialize, Serialize};

use super::candidate::Origin;
use super::game::Game;

/// The steps that each result pays into each account, and the most that an account saves up.
const INCOME: i64 = 8_192;
const MOST_SAVED: i64 = 1 << 25;
/// The price follows about this many games.
const MEMORY: i64 = 16;

/// Tries for shelter have their own account, which the long games of a good pool cannot drain.
#[derive(Default, Serialize, Deserialize)]
pub(super) struct PatienceBudget {
    shelter: Account,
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

impl PatienceBudget {
    /// A ranking that is not yet full needs every result, whatever that costs.
    pub fn grant(&mut self, origin: Origin, is_needed: bool) -> bool {
        let account = self.account(origin);
        let is_granted = is_needed || account.spent + account.price * account.open < MOST_SAVED;
        account.open += i64::from(is_granted);
        is_granted
    }

    pub fn settle(&mut self, game: &Game) {
        // Only the steps of a leaping game outnumber its ticks.
        let cost = game.state.played().map_or(0, |it| it.seconds.saturating_sub(it.ticks)) as i64;
        let account = self.account(game.candidate.origin);
        account.spent += cost;
        if game.terms.has_patience {
            account.open -= 1;
            account.price += (cost - account.price) / MEMORY;
        }
        for account in [&mut self.shelter, &mut self.rest] {
            account.spent = (account.spent - INCOME).max(0);
        }
    }

    fn account(&mut self, origin: Origin) -> &mut Account {
        if matches!(origin, Origin::Shelter) { &mut self.shelter } else { &mut self.rest }
    }
}
