//! A candidate, from its first round to its last.

use serde::{Deserialize, Serialize};

use super::candidate::{Candidate, Feedback};
use crate::ants::Fate;
use crate::search::outcome::Row;
use crate::search::problem::{State, Terms};
use crate::search::space::Space;

/// Boxed, since the schedule moves each game several times inside its lock.
pub(super) type Games = Vec<Box<Game>>;

#[derive(Serialize, Deserialize)]
pub(super) struct Game {
    pub candidate: Candidate,
    /// Its `most_ticks` are those of all its rounds so far.
    pub terms: Terms,
    /// `Unplayed` also while a worker has it.
    pub state: State,
    /// There is some once it is done.
    pub feedback: Option<Feedback>,
    /// Its place in the count queue, if it has one yet.
    pub place: Option<u64>,
}

impl Game {
    /// Its terms are set when it is seated.
    pub fn new(candidate: Candidate) -> Box<Self> {
        let (terms, state) = (Terms::IN_FULL, State::Unplayed);
        Box::new(Self { candidate, terms, state, feedback: None, place: None })
    }

    pub fn is_done(&self) -> bool {
        self.state.played().is_some()
    }

    /// A worker may have played it beyond its round, even to its end. How far depends on the
    /// machine, so only its ticks decide.
    pub fn outlasts_round(&self) -> bool {
        match &self.state {
            State::Unplayed => false,
            State::Paused(paused) => paused.ticks() > self.terms.most_ticks,
            State::Done(played) => played.ticks > self.terms.most_ticks,
        }
    }

    /// Below its floor or without patience, it may be a game that was given up.
    pub fn can_be_ranked(&self) -> bool {
        let is_unknown = self.state.played().is_some_and(|it| it.outcome.has_fate(Fate::Unknown));
        self.feedback.is_some_and(|it| it.key >= self.terms.floor)
            && (self.terms.has_patience || !is_unknown)
    }

    /// `None` until it is done.
    pub fn row(&self, space: &Space) -> Option<Row> {
        let outcome = self.state.played().map(|it| it.in_full.unwrap_or(it.outcome))?;
        Some(Row { layout: space.layout(&self.candidate.pick), outcome })
    }
}
