//! One thread's engines: lanes play each game up to the horizon, and a leaper plays on from there.

use super::leaps::Leaps;
use super::referee::{Next, Referee};
use crate::ants::{self, AntsOutcome, Arena, Fate, GameSetup, Life, MAX_TOWERS, Snapshot};
use crate::engine::Engine;
use crate::layout::Point;
use crate::search::key::Key;
use crate::search::paused::{FinishedGames, Paused, PausedGame, STEPS_PER_TICK};
use crate::search::problem::{Played, Player, Purpose, State, Terms};

/// How often the lanes are checked for games that have had their ticks.
const ADVANCES_PER_CHECK: u64 = 4;

/// A layout on its way through its games.
struct Slot {
    /// `None` while it is idle.
    ticket: Option<u64>,
    towers: Vec<Point>,
    terms: Terms,
    finished: FinishedGames,
}

pub(super) struct AntsPlayer<'a> {
    referee: Referee<'a>,
    arena: Box<dyn Arena>,
    leaps: Option<Leaps>,
    /// A slot's index is its ticket in the arena.
    slots: Vec<Slot>,
    idle: Vec<usize>,
    ended: Vec<(usize, AntsOutcome)>,
    /// The slots that have had their ticks.
    overdue: Vec<usize>,
    advances: u64,
}

impl<'a> AntsPlayer<'a> {
    pub fn new(referee: Referee<'a>, engine: Engine) -> Self {
        let (arena, variants) = (ants::arena(referee.variants, engine), referee.variants);
        let lanes = arena.lanes();
        let idle_slot = |_| Slot {
            ticket: None,
            towers: Vec::with_capacity(MAX_TOWERS),
            terms: Terms::IN_FULL,
            finished: FinishedGames::default(),
        };
        Self {
            referee,
            arena,
            leaps: referee.patience.map(|patience| Leaps::new(variants, patience, lanes)),
            slots: (0..lanes).map(idle_slot).collect(),
            idle: (0..lanes).collect(),
            ended: Vec::with_capacity(lanes),
            overdue: Vec::with_capacity(lanes),
            advances: 0,
        }
    }

    fn open(&mut self, slot: usize, variant: usize, from: Option<&Snapshot>) {
        let Slot { towers, terms, .. } = &self.slots[slot];
        let most_carried = self.referee.most_carried(terms.floor);
        let setup = GameSetup { ticket: slot, variant, towers, most_carried };
        match from {
            Some(snapshot) => self.arena.resume(setup, snapshot),
            None => self.arena.start(setup),
        }
    }

    fn move_on(&mut self, slot: usize, report: &mut dyn FnMut(u64, State)) {
        let Slot { towers, terms, finished, .. } = &self.slots[slot];
        self.carry_out(self.referee.next(finished, towers, terms), slot, report);
    }

    /// Begins the slot's next game, or reports its layout.
    fn carry_out(&mut self, next: Next, slot: usize, report: &mut dyn FnMut(u64, State)) {
        let Slot { ticket, terms, finished, .. } = &mut self.slots[slot];
        let is_logged = self.referee.purpose == Purpose::Heuristic { logged: true };
        let outcome = match next {
            Next::Opening(variant) => return self.open(slot, variant, None),
            Next::Leap => return self.leaps.iter_mut().for_each(|leaps| leaps.add(slot, None)),
            Next::GiveUp(outcome) if is_logged => {
                finished.restart(Some(outcome));
                terms.floor = Key::LOWEST;
                return self.open(slot, 0, None);
            }
            Next::Done(outcome) | Next::GiveUp(outcome) => outcome,
        };
        let played = match finished.given_up {
            Some((early, seconds, ticks)) => {
                Played { outcome: early, seconds, ticks, in_full: Some(outcome) }
            }
            None => Played::new(outcome, finished.seconds, finished.ticks),
        };
        self.idle.push(slot);
        ticket.take().into_iter().for_each(|ticket| report(ticket, State::Done(played)));
    }

    fn advance_lanes(&mut self, report: &mut dyn FnMut(u64, State)) {
        self.arena.advance(&mut |slot, game| self.ended.push((slot, game)));
        while let Some((slot, game)) = self.ended.pop() {
            self.referee.enter_opening(&mut self.slots[slot].finished, game);
            self.move_on(slot, report);
        }
        self.advances += 1;
        if self.referee.purpose != Purpose::Exact
            && self.advances.is_multiple_of(ADVANCES_PER_CHECK)
        {
            self.arena.progress(&mut |slot, seconds| {
                self.overdue.extend(self.slots[slot].is_overdue(seconds.into()).then_some(slot));
            });
        }
    }

    fn advance_leaper(&mut self, report: &mut dyn FnMut(u64, State)) {
        let Some(leaps) = &mut self.leaps else { return };
        let (slots, variants) = (&self.slots, self.referee.variants);
        let game_of = |slot: usize| (variants[slots[slot].finished.lives], &slots[slot].towers[..]);
        if let Some((slot, life, steps)) = leaps.advance(game_of) {
            self.slots[slot].enter_life(life, steps);
            self.move_on(slot, report);
        } else if let Some((slot, second, steps)) = leaps.playing() {
            let Slot { finished, terms, .. } = &slots[slot];
            if let Some(outcome) = self.referee.review(finished, terms.floor, second, steps) {
                leaps.abandon_playing();
                self.slots[slot].enter_steps(steps);
                self.carry_out(Next::GiveUp(outcome), slot, report);
            } else if slots[slot].is_overdue(steps / STEPS_PER_TICK) {
                self.overdue.push(slot);
            }
        }
    }

    fn pause(&mut self, slot: usize) -> State {
        let game = match self.leaps.as_mut().and_then(|leaps| leaps.remove(slot)) {
            Some(state) => PausedGame::Leaping(state),
            None => PausedGame::Opening(Box::new(self.arena.suspend(slot))),
        };
        self.slots[slot].ticket = None;
        self.idle.push(slot);
        State::Paused(Box::new(Paused { finished: self.slots[slot].finished.clone(), game }))
    }
}

impl Slot {
    fn is_overdue(&self, ticks_of_game: u64) -> bool {
        self.finished.ticks_with(ticks_of_game) > self.terms.most_ticks
    }

    fn enter_life(&mut self, life: Life, steps: u64) {
        let game = &mut self.finished.games[self.finished.lives];
        // Patience may run out before the horizon, to which the game is known to hold.
        let least = if life.fate == Fate::Unknown { game.survival.into() } else { 0 };
        game.life = Some(Life { lifetime: life.lifetime.max(least), ..life });
        self.finished.lives += 1;
        self.enter_steps(steps);
    }

    fn enter_steps(&mut self, steps: u64) {
        self.finished.seconds += steps;
        self.finished.ticks += steps / STEPS_PER_TICK;
    }
}

impl Player for AntsPlayer<'_> {
    fn lanes(&self) -> usize {
        self.slots.len()
    }

    fn start(&mut self, ticket: u64, points: &[Point], terms: Terms, from: Option<&Paused>) {
        let index = self.idle.pop().expect("a player is given no more layouts than it has lanes");
        let slot = &mut self.slots[index];
        (slot.ticket, slot.terms) = (Some(ticket), terms);
        points.clone_into(&mut slot.towers);
        slot.finished.restart(None);
        let Some(Paused { finished, game }) = from else { return self.open(index, 0, None) };
        if finished.given_up.is_some() {
            slot.terms.floor = Key::LOWEST;
        }
        let (opened, all) = (finished.games.len(), self.referee.variants.len());
        match (game, &mut self.leaps) {
            (PausedGame::Opening(snapshot), _) if opened < all => {
                slot.finished.clone_from(finished);
                self.open(index, opened, Some(snapshot));
            }
            (PausedGame::Leaping(state), Some(leaps)) if opened == all && finished.lives < all => {
                slot.finished.clone_from(finished);
                leaps.add(index, state.clone());
            }
            // It was not paused by a player of this problem.
            (PausedGame::Opening(_) | PausedGame::Leaping(_), _) => self.open(index, 0, None),
        }
    }

    /// The leaper goes first, so that the lanes are full when they play.
    fn advance(&mut self, report: &mut dyn FnMut(u64, State)) {
        if self.is_leaping() {
            self.advance_leaper(report)
        } else {
            self.advance_lanes(report)
        }
        while let Some(slot) = self.overdue.pop() {
            let ticket = self.slots[slot].ticket;
            ticket.into_iter().for_each(|ticket| report(ticket, self.pause(slot)));
        }
    }

    fn suspend(&mut self, ticket: u64) -> State {
        let slot = self.slots.iter().position(|slot| slot.ticket == Some(ticket));
        slot.map_or(State::Unplayed, |slot| self.pause(slot))
    }

    fn is_leaping(&self) -> bool {
        self.leaps.as_ref().is_some_and(|leaps| !leaps.is_idle())
    }
}
