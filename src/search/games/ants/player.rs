//! One thread's engines: lanes play each game up to the horizon, and a leaper plays on from there.

use super::leaps::{Leaping, Leaps};
use super::referee::{Bar, Next, Referee};
use crate::ants::{self, AntsOutcome, Arena, GameSetup, MAX_TOWERS, Snapshot};
use crate::engine::Engine;
use crate::layout::Point;
use crate::search::key::Key;
use crate::search::outcome::Outcome;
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
    bar: Bar,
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
    /// The latest floor and count, which seldom change, and their bar.
    latest_bar: ((Key, usize), Bar),
}

impl<'a> AntsPlayer<'a> {
    pub fn new(referee: Referee<'a>, engine: Engine) -> Self {
        let (arena, variants) = (ants::arena(referee.variants, engine), referee.variants);
        let lanes = arena.lanes();
        let idle_slot = |_| Slot {
            ticket: None,
            towers: Vec::with_capacity(MAX_TOWERS),
            terms: Terms::IN_FULL,
            bar: Bar::NONE,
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
            latest_bar: ((Key::LOWEST, 0), Bar::NONE),
        }
    }

    fn open(&mut self, slot: usize, variant: usize, from: Option<&Snapshot>) {
        let Slot { towers, bar, .. } = &self.slots[slot];
        let setup = GameSetup { ticket: slot, variant, towers, limit: bar.limit };
        match from {
            Some(snapshot) => self.arena.resume(setup, snapshot),
            None => self.arena.start(setup),
        }
    }

    fn move_on(&mut self, slot: usize, report: &mut dyn FnMut(u64, State)) {
        let Slot { towers, terms, bar, finished, .. } = &mut self.slots[slot];
        let has_patience = terms.has_patience || finished.given_up.is_some();
        let next = self.referee.next(finished, towers, *bar, has_patience);
        self.carry_out(next, slot, report);
    }

    /// Begins the slot's next game, or reports its layout.
    fn carry_out(&mut self, next: Next, slot: usize, report: &mut dyn FnMut(u64, State)) {
        let Slot { ticket, bar, finished, .. } = &mut self.slots[slot];
        let is_logged = self.referee.purpose == Purpose::Heuristic { logged: true };
        let outcome = match next {
            Next::Opening(variant) => return self.open(slot, variant, None),
            Next::Leap => return self.leaps.iter_mut().for_each(|leaps| leaps.add(slot, None)),
            Next::GiveUp(outcome) if is_logged => {
                finished.restart(Some(Outcome::Ants(outcome)));
                *bar = Bar::NONE;
                return self.open(slot, 0, None);
            }
            Next::Done(outcome) | Next::GiveUp(outcome) => outcome,
        };
        let (counted, seconds, ticks, in_full) = match finished.given_up {
            Some((Outcome::Ants(early), seconds, ticks)) => (early, seconds, ticks, Some(outcome)),
            Some((Outcome::Drops(_), ..)) | None => {
                (outcome, finished.seconds, finished.ticks, None)
            }
        };
        let played = Played {
            first_carry: counted.defence.map_or(0, |defence| defence.first_carry),
            in_full: in_full.map(|game| self.referee.reported(game)),
            ..Played::new(self.referee.reported(counted), seconds, ticks)
        };
        self.idle.push(slot);
        ticket.take().into_iter().for_each(|ticket| report(ticket, State::Done(played)));
    }

    fn advance_lanes(&mut self, report: &mut dyn FnMut(u64, State)) {
        let horizon = self.referee.variants[0].horizon;
        self.arena.advance(&mut |slot, game, snapshot| {
            let FinishedGames { games, at_horizon, .. } = &mut self.slots[slot].finished;
            if self.leaps.is_some() && game.held && game.survival == horizon {
                at_horizon.push((games.len(), snapshot()));
            }
            self.ended.push((slot, game));
        });
        while let Some((slot, game)) = self.ended.pop() {
            let Slot { towers, finished, .. } = &mut self.slots[slot];
            self.referee.enter_opening(finished, game, towers.len());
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
        let Some(slot) = leaps.first() else { return };
        let Slot { towers, finished, .. } = &mut self.slots[slot];
        let rules = self.referee.variants[finished.lives];
        let Leaping { so_far, second, steps, is_over } = leaps.advance(rules, towers, finished);
        if is_over {
            self.slots[slot].enter_life(so_far, steps);
            self.move_on(slot, report);
        } else if self.referee.gives_up(so_far, self.slots[slot].bar, second, steps) {
            leaps.abandon_playing();
            self.slots[slot].enter_life(so_far, steps);
            self.carry_out(Next::GiveUp(so_far), slot, report);
        } else if self.slots[slot].is_overdue(steps / STEPS_PER_TICK) {
            self.overdue.push(slot);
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

    fn enter_life(&mut self, game: AntsOutcome, steps: u64) {
        self.finished.games[self.finished.lives] = game;
        self.finished.lives += 1;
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
        let asked = (terms.floor, points.len());
        if asked != self.latest_bar.0 {
            self.latest_bar = (asked, self.referee.bar(terms.floor, points.len()));
        }
        (slot.ticket, slot.terms, slot.bar) = (Some(ticket), terms, self.latest_bar.1);
        points.clone_into(&mut slot.towers);
        slot.finished.restart(None);
        let Some(Paused { finished, game }) = from else { return self.open(index, 0, None) };
        if finished.given_up.is_some() {
            slot.bar = Bar::NONE;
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
        self.leaps.as_ref().is_some_and(|leaps| leaps.first().is_some())
    }
}
