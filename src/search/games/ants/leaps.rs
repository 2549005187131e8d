//! The games that have held to the horizon, which take turns on one thread's leaper.

use std::collections::VecDeque;

use crate::ants::{AntsOutcome, Defence, Fate, LeapState, Leaper, Life, Rules};
use crate::layout::Point;
use crate::search::paused::FinishedGames;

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

    /// The slot whose game is played next.
    pub fn first(&self) -> Option<usize> {
        self.playing.or(self.waiting.front().map(|&(slot, _)| slot))
    }

    pub fn add(&mut self, slot: usize, state: Option<Box<LeapState>>) {
        self.waiting.push_back((slot, state));
    }

    /// Plays the first slot's game for a moment.
    pub fn advance(
        &mut self,
        rules: Rules,
        towers: &[Point],
        finished: &mut FinishedGames,
    ) -> Leaping {
        let Self { leaper, patience, .. } = self;
        if self.playing.is_none()
            && let Some((slot, state)) = self.waiting.pop_front()
        {
            match (state, finished.take_snapshot()) {
                (Some(state), _) => leaper.resume(rules, towers, *patience, &state),
                (None, Some(snapshot)) => leaper.take_over(rules, towers, *patience, &snapshot),
                (None, None) => leaper.start(rules, towers, *patience),
            }
            self.playing = Some(slot);
        }
        let (opening, end) = (finished.games[finished.lives], leaper.advance(A_WHILE));
        let (second, first_carry) = (leaper.second(), leaper.first_carry());
        // A game that is played again from its first second may not have caught up with its opening.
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
        Leaping { so_far, second, steps: leaper.stepped(), is_over }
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
