//! Finds the stretches that repeat, and leaps over them.
//!
//! Most seconds are spent before the ants settle, so a stretch begins only once a pose has come again.
//!
//! Two trails that take turns in the lead allow only short leaps, but the turns themselves repeat.
//! So stretches come in tiers: the first is made of seconds, and each other of the leaps below it.

use serde::{Deserialize, Serialize};

use super::poses::{Poses, SECONDS_PER_POSE};
use super::stretch::{ENDLESS, Stretch};
use super::watcher::{Leap, LeapWatcher};
use crate::ants::game::{Game, Wide};
use crate::ants::map::Map;
use crate::ants::rules::TURN_PERIOD;

/// Every period is a multiple of this, so the game is looked at no more often.
pub(super) const BEAT: u64 = TURN_PERIOD as u64;
const TIERS: usize = 6;

/// The shortest window: 20 seconds in the first tier, and one leap in the others.
fn least_window(tier: usize) -> u64 {
    if tier == 0 { 4 } else { 1 }
}

/// The proof that a layout holds for ever: from second `first` on, the ants do the same every
/// `period` seconds, and no shot hurts them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Loop {
    pub first: u64,
    pub period: u64,
}

/// Changes with every birth, death and pick-up, and never changes back.
pub(super) type Events = (u32, u32, bool);

fn events(game: &Game<Wide>) -> Events {
    (game.born, game.kills, game.carrier.is_some())
}

/// What the stretches need after a beat.
#[derive(Clone, Copy)]
pub(super) enum Due {
    /// A pose has come again after so many steps, which may be the period.
    Beginning { steps: u64 },
    /// The first has closed, or filled its window.
    Review,
    /// After an event or a new pose, nothing up to here repeats.
    End,
}

#[derive(Clone)]
pub(super) struct Tier {
    pub stretch: Stretch,
    /// How often the stretch has been reviewed.
    pub length: u64,
    /// At this length it is given up for a new one, as in Brent's cycle finder.
    pub window: u64,
}

#[derive(Clone)]
pub(super) struct Finder {
    pub poses: Poses,
    pub tiers: [Tier; TIERS],
    /// The tiers in use. There are none while the poses are new.
    pub height: usize,
    /// Those before every stretch.
    pub events: Events,
    pub proof: Option<Loop>,
}

impl Finder {
    pub fn new(map: Map) -> Self {
        let tier = |_| Tier { stretch: Stretch::new(map), length: 0, window: 0 };
        Self {
            poses: Poses::new(),
            tiers: std::array::from_fn(tier),
            height: 0,
            events: (0, 0, false),
            proof: None,
        }
    }

    /// Forgets every stretch.
    pub fn restart(&mut self, game: &Game<Wide>) {
        (self.height, self.events, self.proof) = (0, events(game), None);
        self.poses.reset(&[]);
    }

    /// A quick look at the game after a beat.
    #[inline(always)]
    pub fn glance(&mut self, game: &Game<Wide>) -> Option<Due> {
        if events(game) != self.events {
            self.events = events(game);
            self.poses.reset(&[]);
            if self.height > 0 {
                return Some(Due::End);
            }
        }
        if game.second.is_multiple_of(SECONDS_PER_POSE) {
            match (self.poses.visit(game), self.height) {
                (None, 0) => return None,
                (None, _) => return Some(Due::End),
                (Some(steps), 0) => return Some(Due::Beginning { steps }),
                (Some(_), _) => {}
            }
        }
        let first = self.tiers[..self.height].first_mut()?;
        if first.length + 1 >= first.window || first.stretch.has_closed(game) {
            return Some(Due::Review);
        }
        first.length += 1;
        None
    }

    /// Leaps no further than to second `last`.
    pub fn attend(
        &mut self,
        due: Due,
        game: &mut Game<Wide>,
        last: u64,
        watcher: &mut impl LeapWatcher,
    ) {
        match due {
            Due::Beginning { steps } => {
                watcher.mark(0);
                self.add_tier(game);
                self.tiers[0].window = least_window(0).max(steps / BEAT);
            }
            Due::Review => self.review_tiers(game, last, watcher),
            Due::End => self.height = 0,
        }
    }

    /// Each leap brings the tier above up for review.
    fn review_tiers(&mut self, game: &mut Game<Wide>, last: u64, watcher: &mut impl LeapWatcher) {
        for index in 0..TIERS {
            if index == self.height {
                watcher.mark(index);
                return self.add_tier(game);
            }
            let tier = &mut self.tiers[index];
            tier.length += 1;
            let period = game.second - tier.stretch.start;
            let lasts = if tier.stretch.has_closed(game) { tier.stretch.repeats(game) } else { 0 };
            let leap = Leap { first: game.second + 1, period, repeats: 0, lasts, tier: index };
            if lasts == ENDLESS && self.proof.is_none() {
                self.proof = Some(Loop { first: tier.stretch.start + 1, period });
                return watcher.leap(leap);
            }
            let repeats = lasts.min((last - game.second) / period);
            if repeats == 0 {
                if tier.length >= tier.window {
                    tier.window *= 2;
                    self.end_stretch(index, game, 0, watcher);
                }
                return;
            }
            tier.window = tier.window.min(4 * tier.length).max(least_window(index));
            watcher.leap(Leap { repeats, ..leap });
            self.end_stretch(index, game, repeats, watcher);
        }
    }

    fn add_tier(&mut self, game: &Game<Wide>) {
        let tier = &mut self.tiers[self.height];
        tier.stretch.mark(game);
        (tier.length, tier.window) = (0, least_window(self.height));
        self.height += 1;
    }

    /// Hands a tier's stretch to the one above, skips its repeats, and begins a new one.
    fn end_stretch(
        &mut self,
        index: usize,
        game: &mut Game<Wide>,
        repeats: u64,
        watcher: &mut impl LeapWatcher,
    ) {
        if let [tier, above, ..] = &mut self.tiers[index..self.height] {
            above.stretch.absorb(&tier.stretch, game, repeats);
        }
        if repeats > 0 {
            self.tiers[index].stretch.repeat(game, repeats);
        }
        for (index, tier) in self.tiers[..=index].iter_mut().enumerate() {
            watcher.mark(index);
            tier.stretch.mark(game);
            tier.length = 0;
        }
    }
}
