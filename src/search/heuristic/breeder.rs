//! One of the copies of a strategy that take turns to propose candidates, each on any thread.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::candidate::{Feedback, Kin, Subject, Trial};
use super::guide::Guide;
use super::memory::Recall;
use super::scout::Scout;
use crate::search::key::Key;
use crate::search::problem::{Played, Player};
use crate::search::space::Space;

/// A breeder learns from the results of this many, itself included.
const FAMILY: usize = 4;

/// The results that came in between two turns.
pub(super) type Sheet = Arc<Vec<Trial>>;

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Breeder {
    pub number: usize,
    /// How many sheets it has read.
    pub read: u64,
    pub guide: Guide,
    pub scout: Scout,
}

/// What one turn is to yield.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub(super) struct Order {
    pub size: usize,
    /// Whether the games are so short that they are played in the same job.
    pub is_played: bool,
    /// How many breeders there are.
    pub peers: usize,
}

/// The candidates of one turn. Another breeder may have proposed some of them meanwhile.
#[derive(Default, Serialize, Deserialize)]
pub(super) struct Brood {
    pub trials: Vec<Trial>,
    pub prints: Vec<u64>,
    /// Empty, unless the order was to play them.
    pub played: Vec<Played>,
    /// How many have been taken.
    pub used: usize,
    /// No pick is left after these.
    pub is_last: bool,
}

/// A turn, with all that it needs, so that it takes no lock.
pub(super) struct Job {
    pub turn: u64,
    pub order: Order,
    pub breeder: Box<Breeder>,
    pub news: Vec<Sheet>,
    pub recall: Recall,
    /// Sheets that all have read, which are freed here and not under the lock.
    pub litter: Vec<Sheet>,
}

pub(super) struct Delivery {
    pub turn: u64,
    pub breeder: Box<Breeder>,
    pub brood: Brood,
}

impl Job {
    /// If the order is to play, `player` is idle.
    pub fn run(self, subject: Subject, player: &mut dyn Player) -> Delivery {
        let Self { turn, order, mut breeder, news, recall, litter } = self;
        drop(litter);
        news.iter().for_each(|sheet| breeder.hear(subject.space, sheet, order.peers));
        let mut brood = breeder.breed(subject, order.size, recall);
        if order.is_played {
            brood.play(subject, player);
        }
        Delivery { turn, breeder, brood }
    }
}

impl Breeder {
    fn hear(&mut self, space: &Space, sheet: &[Trial], peers: usize) {
        self.read += 1;
        for Trial { candidate, feedback } in sheet {
            let Some(feedback) = feedback else { continue };
            let kin = match candidate.breeder {
                None => Kin::Own,
                Some(other) if other == self.number => Kin::Own,
                Some(other) if other.wrapping_sub(self.number) < FAMILY => Kin::Near,
                Some(other) if other + peers < self.number + FAMILY => Kin::Near,
                Some(_) => Kin::Far,
            };
            self.guide.tell(space, candidate, feedback, kin, &mut self.scout);
        }
    }

    fn breed(&mut self, subject: Subject, size: usize, recall: Recall) -> Brood {
        let (trials, prints) = (Vec::with_capacity(size), Vec::with_capacity(size));
        let mut brood = Brood { trials, prints, ..Brood::default() };
        self.scout.begin_turn(recall);
        while brood.trials.len() < size && !self.scout.is_tired() {
            let Some(mut candidate) = self.guide.ask(subject, &mut self.scout) else {
                brood.is_last = true;
                break;
            };
            candidate.breeder = Some(self.number);
            brood.prints.push(self.scout.remember(&candidate.pick));
            brood.trials.push(Trial { candidate, feedback: None });
        }
        self.scout.begin_turn(Recall::default());
        brood
    }
}

impl Brood {
    fn play(&mut self, Subject { problem, space }: Subject, player: &mut dyn Player) {
        let (mut points, mut done) = (Vec::new(), Vec::with_capacity(self.trials.len()));
        let mut started = 0;
        while done.len() < self.trials.len() {
            while started < self.trials.len().min(done.len() + player.lanes()) {
                points.clear();
                points.extend(space.points(&self.trials[started].candidate.pick));
                player.start(started as u64, &points, Key::LOWEST);
                started += 1;
            }
            player.advance(&mut |place, played| done.push((place, played)));
        }
        done.sort_unstable_by_key(|&(place, _)| place);
        self.played = done.into_iter().map(|(_, played)| played).collect();
        for (trial, played) in self.trials.iter_mut().zip(&self.played) {
            trial.feedback = Some(Feedback::of(played.outcome, problem));
        }
    }
}
