//! What can still become of a game.

use crate::ants::{AntsOutcome, Defence, END_OF_TIME, Fate, Life, Rules};
use crate::search::figures::ants::{KILLS, LIFETIME_KILLS};
use crate::search::outcome::{Outcome, OutcomeRange};

/// An `OutcomeRange` of an ant game.
#[derive(Clone, Copy)]
pub(super) struct GameRange {
    least: AntsOutcome,
    most: AntsOutcome,
}

impl GameRange {
    /// Of a game that has not begun.
    pub fn any(rules: Rules, towers: usize) -> Self {
        let least = AntsOutcome {
            held: false,
            life: Some(Life { lifetime: 0, fate: Fate::Unknown }),
            defence: Some(Defence::so_far(0, 0)),
            lifetime_kills: Some(0),
            towers: Some(towers as u8),
            ..AntsOutcome::unplayed(rules)
        };
        let (Self { least, most }, survival, kills) =
            (Self::rest_of(least), rules.horizon, KILLS.most() as u32);
        Self { least, most: AntsOutcome { survival, held: true, carried: survival, kills, ..most } }
    }

    /// Of a game that has been played to the horizon or further. Only what is unknown can change.
    pub fn rest_of(game: AntsOutcome) -> Self {
        let (mut least, mut most) = (game, game);
        if let Some(life) = game.life.filter(|it| it.fate == Fate::Unknown) {
            least.life = Some(Life { fate: Fate::Falls, ..life });
            most.life = Some(Life { lifetime: END_OF_TIME, fate: Fate::Forever });
            most.lifetime_kills = Some(LIFETIME_KILLS.most() as u16);
        }
        if let Some(defence) = game.defence.filter(|it| it.fate == Fate::Unknown) {
            least.defence = Some(Defence { fate: Fate::Falls, ..defence });
            most.defence = Some(Defence { first_carry: END_OF_TIME, fate: Fate::Forever });
        }
        Self { least, most }
    }

    /// Only the games that hold to the horizon, with or without a carry by then.
    pub fn held(mut self, may_be_carried: bool) -> Self {
        let Self { least, most } = &mut self;
        (least.survival, least.held) = (most.survival, true);
        least.life.iter_mut().for_each(|life| life.lifetime = most.survival.into());
        if !may_be_carried {
            most.carried = 0;
            least.defence.iter_mut().for_each(|it| it.first_carry = most.survival.into());
        }
        self
    }

    /// Only the games with this many seconds of `carried` or more, the first of them no later than
    /// `first_carry`.
    pub fn carried(mut self, seconds: u32, first_carry: u32) -> Self {
        self.least.carried = seconds;
        self.most.defence = Some(Defence { first_carry: first_carry.into(), fate: Fate::Falls });
        self
    }

    /// Only the games whose first carry is no earlier than this one's.
    pub fn defended_until(mut self, defence: Option<Defence>) -> Self {
        self.least.defence = defence.map(|defence| Defence { fate: Fate::Falls, ..defence });
        self
    }

    /// Only the games whose play ends by `second`, with this fate at best.
    pub fn until(mut self, second: u64, fate: Fate) -> Self {
        if let Some(life) = self.most.life.as_mut().filter(|it| it.fate == Fate::Forever) {
            *life = Life { lifetime: second, fate };
        }
        if let Some(defence) = self.most.defence.as_mut().filter(|it| it.fate == Fate::Forever) {
            *defence = Defence { first_carry: second, fate };
        }
        self
    }

    pub fn outcomes(self) -> OutcomeRange {
        OutcomeRange { least: Outcome::Ants(self.least), most: Outcome::Ants(self.most) }
    }
}
