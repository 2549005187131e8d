//! The breeders' turns. Each is a job for any worker, and their broods are used in a fixed order.
//!
//! A turn is ordered when the breeder's last brood is used up, and sees the search as it was then.
//! So it yields the same candidates whenever and wherever it runs.

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};

use super::breeder::{Breeder, Brood, Delivery, Job, Order, Sheet};
use super::candidate::{Candidate, Subject, Trial};
use super::guide::Guide;
use super::memory::{Memory, fingerprint};
use super::scout::Scout;
use crate::search::problem::Played;
use crate::search::space::Site;
use crate::search::strategy::HeuristicKind;

const FEWEST_BREEDERS: usize = 4;
const MOST_BREEDERS: usize = 16;
/// Another breeder joins whenever the broods would grow beyond this.
const FULL_BROOD: usize = 64;

#[derive(Serialize, Deserialize)]
enum Turn {
    /// With the number of sheets and of remembered picks that it is to see.
    Ordered {
        breeder: Box<Breeder>,
        order: Order,
        sheets: u64,
        known: u64,
    },
    /// A worker has it, and delivers it before it stops.
    Taken,
    Done(Box<Breeder>, Brood),
}

/// How far ahead to breed. It is at most `memory::MOST_LAG`.
#[derive(Clone, Copy)]
pub(super) struct Demand {
    pub candidates: usize,
    pub are_played: bool,
}

pub(super) enum Supply<T> {
    Here(T),
    /// A job must be done first.
    Awaited,
    Nothing,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Nursery {
    /// One for each breeder, of which the first has the number `first_turn`.
    turns: VecDeque<Turn>,
    first_turn: u64,
    /// The last of the `sealed` sheets, and the results that will be the next.
    sheets: VecDeque<Sheet>,
    sealed: u64,
    news: Vec<Trial>,
    #[serde(skip)]
    litter: Vec<Sheet>,
    memory: Memory,
}

impl Nursery {
    pub fn new(subject: Subject, kind: HeuristicKind, scout: &mut Scout) -> Self {
        let idle = |number| {
            let (guide, scout) = (Guide::new(kind, subject), scout.fork());
            Turn::Done(Box::new(Breeder { number, read: 0, guide, scout }), Brood::default())
        };
        Self {
            turns: (0..FEWEST_BREEDERS).map(idle).collect(),
            first_turn: 0,
            sheets: VecDeque::new(),
            sealed: 0,
            news: Vec::new(),
            litter: Vec::new(),
            memory: Memory::default(),
        }
    }

    /// Remembers a pick that no breeder proposed. Says whether it is new.
    pub fn admit(&mut self, pick: &[Site]) -> bool {
        let print = fingerprint(pick);
        !self.memory.as_of(self.memory.count()).contains(print) && self.memory.insert(print)
    }

    pub fn tell(&mut self, trial: Trial) {
        self.news.push(trial);
    }

    /// Whether every pick has been handed out.
    pub fn is_spent(&self) -> bool {
        let is_spent = |brood: &Brood| brood.is_last && brood.used == brood.prints.len();
        matches!(self.turns.front(), Some(Turn::Done(_, brood)) if is_spent(brood))
    }

    pub fn next(&mut self, demand: Demand) -> Supply<Candidate> {
        loop {
            self.order_more(demand);
            let Some(Turn::Done(_, brood)) = self.turns.front_mut() else { return Supply::Awaited };
            let Some(&print) = brood.prints.get(brood.used) else { return Supply::Nothing };
            let candidate = &mut brood.trials[brood.used].candidate;
            brood.used += 1;
            if self.memory.insert(print) {
                let pick = std::mem::take(&mut candidate.pick);
                return Supply::Here(Candidate { pick, ..*candidate });
            }
        }
    }

    /// Hands out at most `most` new candidates of one brood that was played. Says if it used any.
    pub fn next_played(
        &mut self,
        demand: Demand,
        mut most: u64,
        mut count: impl FnMut(&Trial, &Played),
    ) -> bool {
        self.order_more(demand);
        let Some(Turn::Done(_, brood)) = self.turns.front_mut() else { return false };
        let before = brood.used;
        self.memory.fetch(&brood.prints[before..]);
        while most > 0 && brood.used < brood.played.len() {
            let trial = &mut brood.trials[brood.used];
            if self.memory.insert(brood.prints[brood.used]) {
                count(trial, &brood.played[brood.used]);
                most -= 1;
            } else {
                trial.feedback = None;
            }
            brood.used += 1;
        }
        brood.used > before
    }

    pub fn has_job(&self) -> bool {
        self.turns.iter().any(Turn::is_ordered)
    }

    /// The job that will be needed first.
    pub fn take_job(&mut self) -> Option<Job> {
        let place = self.turns.iter().position(Turn::is_ordered)?;
        let turn = std::mem::replace(&mut self.turns[place], Turn::Taken);
        let Turn::Ordered { breeder, order, sheets, known } = turn else { return None };
        let numbered = (self.sealed - self.sheets.len() as u64..).zip(&self.sheets);
        let unread = numbered.filter(|(number, _)| (breeder.read..sheets).contains(number));
        Some(Job {
            turn: self.first_turn + place as u64,
            order,
            news: unread.map(|(_, sheet)| sheet.clone()).collect(),
            breeder,
            recall: self.memory.as_of(known),
            litter: std::mem::take(&mut self.litter),
        })
    }

    pub fn deliver(&mut self, Delivery { turn, breeder, brood }: Delivery) {
        self.turns[(turn - self.first_turn) as usize] = Turn::Done(breeder, brood);
    }

    /// Gives another turn to each breeder at the front whose brood is used up.
    fn order_more(&mut self, demand: Demand) {
        while let Some(Turn::Done(_, brood)) = self.turns.front()
            && brood.used == brood.prints.len()
            && !brood.is_last
            && let Some(Turn::Done(mut breeder, brood)) = self.turns.pop_front()
        {
            self.first_turn += 1;
            self.seal(brood);
            let number = self.turns.len() + 1;
            let is_short = number < MOST_BREEDERS && number * FULL_BROOD < demand.candidates;
            let twin = is_short.then(|| {
                let scout = breeder.scout.fork();
                Box::new(Breeder { number, scout, ..Breeder::clone(&breeder) })
            });
            let peers = number + usize::from(is_short);
            let order =
                Order { size: demand.candidates / peers, is_played: demand.are_played, peers };
            let (sheets, known) = (self.sealed, self.memory.count());
            let breeders = [breeder].into_iter().chain(twin);
            self.turns.extend(breeders.map(|breeder| Turn::Ordered {
                breeder,
                order,
                sheets,
                known,
            }));
        }
    }

    fn seal(&mut self, Brood { mut trials, played, .. }: Brood) {
        if played.is_empty() {
            trials.clear();
        }
        trials.append(&mut self.news);
        self.sheets.push_back(Sheet::new(trials));
        self.sealed += 1;
        // A job reads a round of sheets, and is taken within another round.
        if self.sheets.len() > 2 * (self.turns.len() + 1) {
            self.litter.extend(self.sheets.pop_front());
        }
    }
}

impl Turn {
    fn is_ordered(&self) -> bool {
        matches!(self, Self::Ordered { .. })
    }
}
