//! The games that have held to the horizon, which take turns on one thread's leaper.

use std::collections::VecDeque;

use crate::ants::{LeapState, Leaper, Life, Rules};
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

    /// Plays the first game for a moment. If that settles it, gives its slot, life and steps.
    pub fn advance<'a>(
        &mut self,
        game_of: impl Fn(usize) -> (Rules, &'a [Point]),
    ) -> Option<(usize, Life, u64)> {
        if self.playing.is_none() {
            let (slot, state) = self.waiting.pop_front()?;
            let (rules, towers) = game_of(slot);
            match state {
                Some(state) => self.leaper.resume(rules, towers, self.patience, &state),
                None => self.leaper.start(rules, towers, self.patience),
            }
            self.playing = Some(slot);
        }
        let life = self.leaper.advance(A_WHILE)?;
        Some((self.playing.take()?, life, self.leaper.stepped()))
    }

    /// The slot whose game the leaper has, the second that it has reached, and its steps.
    pub fn playing(&self) -> Option<(usize, u64, u64)> {
        Some((self.playing?, self.leaper.second(), self.leaper.stepped()))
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
