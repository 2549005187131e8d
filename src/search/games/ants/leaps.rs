//! The games that have held to the horizon, which take turns on one thread's leaper.

use std::collections::VecDeque;

use crate::ants::{AntsOutcome, Defence, Fate, LeapState, Leaper, Life, Rules};
use crate::layout::Point;

/// Steps that take about a millisecond. As a power of two, it ends on every count that is reviewed.
const A_WHILE: u64 = 8_192;

pub(super) struct Leaps {
    leaper: Leaper,
    patience: u64,
    /// The slot whose game the leaper has.
    playing: Option<usize>,
    /// Slots, with their games as far as they have come.
    waiting: VecDeque<(usize, Option<Box<LeapState>>)>,
}

/// How the leaper's game stands.
pub(super) struct Leaping {
    pub slot: usize,
    /// With the figures that its opening had.
    pub so_far: AntsOutcome,
    pub second: u64,
    pub steps: u64,
    /// Whether those figures are settled, or its patience has run out.
    pub is_over: bool,
}

impl Leaps {
    pub fn new(variants: &[Rules], patience: u64, slots: usize) -> Self {
        let (leaper, waiting) =
            (Leaper::new(Rules::widest(variants)), VecDeque::with_capacity(slots));
        Self { leaper, patience, playing: None, waiting }
    }

    pub fn is_idle(&self) -> bool {
        self.playing.is_none() && self.waiting.is_empty()
    }

    pub fn add(&mut self, slot: usize, state: Option<Box<LeapState>>) {
        self.waiting.push_back((slot, state));
    }

    /// Plays the first game for a moment. `game_of` gives a slot's rules, towers and opening.
    pub fn advance<'a>(
        &mut self,
        game_of: impl Fn(usize) -> (Rules, &'a [Point], AntsOutcome),
    ) -> Option<Leaping> {
        if self.playing.is_none() {
            let (slot, state) = self.waiting.pop_front()?;
            let (rules, towers, _) = game_of(slot);
            match state {
                Some(state) => self.leaper.resume(rules, towers, self.patience, &state),
                None => self.leaper.start(rules, towers, self.patience),
            }
            self.playing = Some(slot);
        }
        let (slot, leaper) = (self.playing?, &mut self.leaper);
        let ((.., opening), end) = (game_of(slot), leaper.advance(A_WHILE));
        let (second, first_carry) = (leaper.second(), leaper.first_carry());
        // Patience may run out before the horizon, and the opening has come further then.
        let life = end.unwrap_or(Life { lifetime: second, fate: Fate::Unknown });
        let life = Life { lifetime: life.lifetime.max(opening.survival.into()), ..life };
        let defence = match first_carry {
            _ if opening.carried > 0 => opening.defence,
            0 => Some(Defence { first_carry: life.lifetime, fate: life.fate }),
            _ => Some(Defence::so_far(first_carry, second)),
        };
        let so_far = AntsOutcome {
            life: opening.life.and(Some(life)),
            defence,
            lifetime_kills: opening.lifetime_kills.map(|kills| kills.max(leaper.kills() as u16)),
            ..opening
        };
        let is_over = end.is_some() || (opening.life.is_none() && first_carry > 0);
        self.playing.take_if(|_| is_over);
        Some(Leaping { slot, so_far, second, steps: leaper.stepped(), is_over })
    }

    pub fn abandon_playing(&mut self) {
        self.playing = None;
    }

    /// Takes a slot's game out, if it is here.
    pub fn remove(&mut self, slot: usize) -> Option<Option<Box<LeapState>>> {
        if self.playing.take_if(|playing| *playing == slot).is_some() {
            return Some(Some(Box::new(self.leaper.suspend())));
        }
        let place = self.waiting.iter().position(|&(waiting, _)| waiting == slot)?;
        self.waiting.remove(place).map(|(_, state)| state)
    }
}
