//! The candidates that have been asked for and not yet counted, and which of them to play next.
//!
//! The timeline waits for the game that is furthest behind. So a long game plays a turn at a time,
//! and between turns it waits here, where a checkpoint finds it. No choice made here changes a result.

use std::collections::{BTreeSet, VecDeque};

use serde::{Deserialize, Serialize};

use super::candidate::Candidate;
use crate::search::key::Key;
use crate::search::paused::Paused;
use crate::search::problem::Played;

/// The ticks of a turn: long enough that putting a game aside costs under a percent.
const TURN: u64 = 1 << 15;

#[derive(Serialize, Deserialize)]
pub(super) struct Entry {
    /// Tickets number the candidates from 0.
    pub ticket: u64,
    pub candidate: Candidate,
    /// Neither the strategy nor the ranking needs the exact result if its key is below this.
    pub floor: Key,
    /// Whether the ration lets it play on alone.
    pub has_patience: bool,
    /// The tick at which it began on the timeline, if it has.
    pub began: Option<u64>,
    /// Ticks that it is known to last.
    pub progress: u64,
    /// The progress at which it is to be put aside.
    #[serde(skip)]
    turn_ends: u64,
    pub paused: Option<Box<Paused>>,
    pub played: Option<Played>,
    pub is_told: bool,
    /// The ranking's floor just after this was counted, if it has been.
    pub floor_after: Option<Key>,
}

/// What a worker is able to take.
#[derive(Clone, Copy)]
pub(super) struct Appetite {
    /// Games that share a vector.
    pub for_lanes: bool,
    /// A game that plays alone.
    pub for_lone: bool,
    /// It has nothing else to play.
    pub is_idle: bool,
}

#[derive(Default, Serialize, Deserialize)]
pub(super) struct Board {
    /// By ascending ticket.
    pub entries: VecDeque<Entry>,
    /// No worker has had the entries from this ticket on, unless they are played or paused.
    #[serde(skip)]
    untaken: u64,
    /// The paused entries that no worker has: the tick that each has reached, and its ticket.
    #[serde(skip)]
    parked: BTreeSet<(u64, u64)>,
}

impl Board {
    /// For when no worker holds a game. Tickets from `end` on will not be played.
    pub fn prepare(&mut self, now: u64, end: u64) {
        let paused =
            self.entries.iter().filter(|entry| entry.ticket < end && entry.paused.is_some());
        self.parked = paused.map(|entry| (entry.reached(now), entry.ticket)).collect();
        self.untaken = 0;
    }

    pub fn add(&mut self, ticket: u64, candidate: Candidate, floor: Key, has_patience: bool) {
        self.entries.push_back(Entry {
            ticket,
            candidate,
            floor,
            has_patience,
            began: None,
            progress: 0,
            turn_ends: 0,
            paused: None,
            played: None,
            is_told: false,
            floor_after: None,
        });
    }

    pub fn entry(&self, ticket: u64) -> &Entry {
        &self.entries[self.place(ticket)]
    }

    pub fn entry_mut(&mut self, ticket: u64) -> &mut Entry {
        let place = self.place(ticket);
        &mut self.entries[place]
    }

    pub fn remove(&mut self, ticket: u64) {
        self.entries.remove(self.place(ticket));
    }

    pub fn finish(&mut self, ticket: u64, played: Played) {
        let entry = self.entry_mut(ticket);
        (entry.played, entry.paused) = (Some(played), None);
    }

    /// Notes how far a game has come, and says whether its turn is over.
    pub fn report(&mut self, ticket: u64, ticks: u64) -> bool {
        let entry = self.entry_mut(ticket);
        entry.progress = entry.progress.max(ticks);
        entry.progress >= entry.turn_ends
    }

    pub fn park(&mut self, ticket: u64, paused: Option<Paused>, now: u64) {
        let entry = self.entry_mut(ticket);
        entry.paused = paused.map(Box::new);
        let reached = entry.reached(now);
        self.parked.insert((reached, ticket));
    }

    /// Whether a worker that wakes may find something to play.
    pub fn has_work(&self, end: u64) -> bool {
        let last = self.entries.back().map(|entry| entry.ticket);
        !self.parked.is_empty() || (self.untaken < end && last >= Some(self.untaken))
    }

    /// Gives a turn to the entry below `end` that the timeline needs most.
    pub fn take(&mut self, now: u64, end: u64, appetite: Appetite) -> Option<&Entry> {
        let new = self.first_new(end).filter(|_| appetite.for_lanes);
        // A lone game that is ahead would keep this thread's lanes from the games that are due.
        let suits = |&(reached, ticket): &(u64, u64)| match &self.entry(ticket).paused {
            Some(paused) if paused.plays_alone() => {
                appetite.for_lone && (reached <= now + TURN || (appetite.is_idle && new.is_none()))
            }
            _ => appetite.for_lanes,
        };
        let has_begun = new.is_some_and(|ticket| self.entry(ticket).began.is_some());
        let parked = if has_begun { None } else { self.parked.iter().copied().find(suits) };
        let ticket = match parked {
            Some(parked) => self.parked.take(&parked)?.1,
            None => new.inspect(|ticket| self.untaken = ticket + 1)?,
        };
        let entry = self.entry_mut(ticket);
        entry.turn_ends = entry.progress + TURN + now.saturating_sub(entry.reached(now));
        Some(entry)
    }

    fn first_new(&mut self, end: u64) -> Option<u64> {
        for entry in self.entries.range(self.place(self.untaken)..) {
            if entry.played.is_none() && entry.paused.is_none() {
                return (entry.ticket < end).then_some(entry.ticket);
            }
            self.untaken = entry.ticket + 1;
        }
        None
    }

    /// Where the entry of this ticket is, or would be. Most often no ticket before it is missing.
    fn place(&self, ticket: u64) -> usize {
        let guess = self.entries.front().map_or(0, |first| ticket.saturating_sub(first.ticket));
        match self.entries.get(guess as usize) {
            Some(entry) if entry.ticket == ticket => guess as usize,
            _ => self.entries.partition_point(|entry| entry.ticket < ticket),
        }
    }
}

impl Entry {
    fn reached(&self, now: u64) -> u64 {
        self.began.unwrap_or(now) + self.progress
    }
}
