//! One thread's engines: lanes play each game up to the horizon, and a leaper plays on from there.

use super::leaps::{self, Leaps};
use super::referee::{Next, Referee, Terms};
use crate::ants::{self, AntsOutcome, Arena, Fate, Life, MAX_TOWERS, Order, Snapshot};
use crate::engine::Engine;
use crate::layout::Point;
use crate::search::key::Key;
use crate::search::paused::{Ledger, Paused, PausedGame};
use crate::search::problem::{Played, Player, Purpose};

/// A layout on its way through its games.
struct Trial {
    /// `None` for an idle slot.
    ticket: Option<u64>,
    terms: Terms,
    ledger: Ledger,
}

pub(super) struct AntsPlayer<'a> {
    referee: Referee<'a>,
    arena: Box<dyn Arena>,
    leaps: Option<Leaps>,
    /// By slot, which is the arena's ticket.
    trials: Vec<Trial>,
    idle: Vec<usize>,
    ended: Vec<(usize, AntsOutcome)>,
}

impl<'a> AntsPlayer<'a> {
    pub fn new(referee: Referee<'a>, engine: Engine) -> Self {
        let (arena, variants) = (ants::arena(referee.variants, engine), referee.variants);
        let lanes = arena.lanes();
        let idle_trial = |_| Trial {
            ticket: None,
            terms: Terms {
                towers: Vec::with_capacity(MAX_TOWERS),
                floor: Key::LOWEST,
                has_patience: true,
            },
            ledger: Ledger { games: Vec::with_capacity(variants.len()), ..Ledger::default() },
        };
        Self {
            referee,
            arena,
            leaps: referee.patience.map(|patience| Leaps::new(variants, patience, lanes)),
            trials: (0..lanes).map(idle_trial).collect(),
            idle: (0..lanes).collect(),
            ended: Vec::with_capacity(lanes),
        }
    }

    fn seat(&mut self, ticket: u64, points: &[Point], floor: Key) -> usize {
        let slot = self.idle.pop().expect("a player is given no more layouts than it has lanes");
        let trial = &mut self.trials[slot];
        (trial.ticket, trial.terms.floor, trial.terms.has_patience) = (Some(ticket), floor, true);
        points.clone_into(&mut trial.terms.towers);
        trial.ledger.restart(None);
        slot
    }

    fn open(&mut self, slot: usize, variant: usize, from: Option<&Snapshot>) {
        let Terms { towers, floor, .. } = &self.trials[slot].terms;
        let most_carried = self.referee.most_carried(*floor);
        let order = Order { ticket: slot, variant, towers, most_carried };
        match from {
            Some(snapshot) => self.arena.resume(order, snapshot),
            None => self.arena.start(order),
        }
    }

    fn move_on(&mut self, slot: usize, done: &mut dyn FnMut(u64, Played)) {
        let Trial { terms, ledger, .. } = &self.trials[slot];
        self.carry_out(self.referee.next(ledger, terms), slot, done);
    }

    /// Begins the slot's next game, or reports its layout.
    fn carry_out(&mut self, next: Next, slot: usize, done: &mut dyn FnMut(u64, Played)) {
        let Trial { ticket, terms, ledger } = &mut self.trials[slot];
        let outcome = match next {
            Next::Opening(variant) => return self.open(slot, variant, None),
            Next::Leap => return self.leaps.iter_mut().for_each(|leaps| leaps.add(slot, None)),
            Next::GiveUp(outcome)
                if self.referee.purpose == (Purpose::Explore { logged: true }) =>
            {
                ledger.restart(Some(outcome));
                terms.floor = Key::LOWEST;
                return self.open(slot, 0, None);
            }
            Next::Done(outcome) | Next::GiveUp(outcome) => outcome,
        };
        let played = match ledger.given_up {
            Some((early, seconds, ticks)) => {
                Played { outcome: early, seconds, ticks, in_full: Some(outcome) }
            }
            None => Played { outcome, seconds: ledger.seconds, ticks: ledger.ticks, in_full: None },
        };
        self.idle.push(slot);
        ticket.take().into_iter().for_each(|ticket| done(ticket, played));
    }

    fn enter_life(&mut self, slot: usize, life: Life, steps: u64) {
        let ledger = &mut self.trials[slot].ledger;
        let game = &mut ledger.games[ledger.lives];
        // Patience may run out before the horizon, to which the game is known to hold.
        let least = if life.fate == Fate::Unknown { game.survival.into() } else { 0 };
        game.life = Some(Life { lifetime: life.lifetime.max(least), ..life });
        ledger.lives += 1;
        self.enter_steps(slot, steps);
    }

    fn enter_steps(&mut self, slot: usize, steps: u64) {
        let ledger = &mut self.trials[slot].ledger;
        ledger.seconds += steps;
        ledger.ticks += leaps::ticks(steps);
    }
}

impl Player for AntsPlayer<'_> {
    fn lanes(&self) -> usize {
        self.trials.len()
    }

    fn start(&mut self, ticket: u64, points: &[Point], floor: Key) {
        let slot = self.seat(ticket, points, floor);
        self.open(slot, 0, None);
    }

    /// The leaper goes first, so that the lanes are full when they play.
    fn advance(&mut self, done: &mut dyn FnMut(u64, Played)) {
        if let Some(leaps) = self.leaps.as_mut().filter(|leaps| !leaps.is_idle()) {
            let (trials, variants) = (&self.trials, self.referee.variants);
            let game_of =
                |slot: usize| (variants[trials[slot].ledger.lives], &trials[slot].terms.towers[..]);
            if let Some((slot, life, steps)) = leaps.advance(game_of) {
                self.enter_life(slot, life, steps);
                self.move_on(slot, done);
            } else if let Some((slot, second, steps)) = leaps.playing()
                && let Trial { ledger, terms, .. } = &trials[slot]
                && let Some(outcome) = self.referee.review(ledger, terms.floor, second, steps)
            {
                leaps.abandon_playing();
                self.enter_steps(slot, steps);
                self.carry_out(Next::GiveUp(outcome), slot, done);
            }
            return;
        }
        self.arena.advance(&mut |slot, game| self.ended.push((slot, game)));
        while let Some((slot, game)) = self.ended.pop() {
            self.referee.enter_opening(&mut self.trials[slot].ledger, game);
            self.move_on(slot, done);
        }
    }

    fn progress(&self, report: &mut dyn FnMut(u64, u64)) {
        let mut report = |slot: usize, ticks: u64| {
            let Trial { ticket, ledger, .. } = &self.trials[slot];
            let ticks = ledger.given_up.map_or(ledger.ticks + ticks, |(_, _, ticks)| ticks);
            ticket.iter().for_each(|&ticket| report(ticket, ticks));
        };
        self.arena.progress(&mut |slot, seconds| report(slot, seconds.into()));
        for (slot, steps) in self.leaps.iter().flat_map(Leaps::progress) {
            report(slot, leaps::ticks(steps));
        }
    }

    fn suspend(&mut self, ticket: u64) -> Option<Paused> {
        let slot = self.trials.iter().position(|trial| trial.ticket == Some(ticket))?;
        let game = match self.leaps.as_mut().and_then(|leaps| leaps.remove(slot)) {
            Some(state) => PausedGame::Leaping(state),
            None => PausedGame::Opening(Box::new(self.arena.suspend(slot))),
        };
        self.trials[slot].ticket = None;
        self.idle.push(slot);
        Some(Paused { ledger: self.trials[slot].ledger.clone(), game })
    }

    fn resume(&mut self, ticket: u64, points: &[Point], floor: Key, paused: &Paused) {
        let Paused { ledger, game } = paused;
        let slot = self.seat(ticket, points, ledger.given_up.map_or(floor, |_| Key::LOWEST));
        let (opened, all) = (ledger.games.len(), self.referee.variants.len());
        match (game, &mut self.leaps) {
            (PausedGame::Opening(snapshot), _) if opened < all => {
                self.trials[slot].ledger.clone_from(ledger);
                self.open(slot, opened, Some(snapshot));
            }
            (PausedGame::Leaping(state), Some(leaps)) if opened == all && ledger.lives < all => {
                self.trials[slot].ledger.clone_from(ledger);
                leaps.add(slot, state.clone());
            }
            // It was not suspended by a player of this problem.
            (PausedGame::Opening(_) | PausedGame::Leaping(_), _) => self.open(slot, 0, None),
        }
    }

    fn deny_patience(&mut self, ticket: u64) {
        let own = self.trials.iter_mut().filter(|trial| trial.ticket == Some(ticket));
        own.for_each(|trial| trial.terms.has_patience = false);
    }

    fn has_lone_game(&self) -> bool {
        self.leaps.as_ref().is_some_and(|leaps| !leaps.is_idle())
    }
}
