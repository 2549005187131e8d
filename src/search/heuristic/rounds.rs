//! The open rounds, and which of their games need a worker. No choice made here changes a result.

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};

use super::candidate::Feedback;
use super::game::{Game, Games};
use crate::search::batches::Batch;
use crate::search::paused::Paused;
use crate::search::problem::{State, Terms};
use crate::search::space::Space;

/// So that several workers can share a round.
const LARGEST_BATCH: usize = 64;

/// A round's number, and a game's index in it.
pub(in crate::search) type Seat = (u64, usize);

#[derive(Default, Serialize, Deserialize)]
pub(super) struct Rounds {
    /// Oldest first.
    open: VecDeque<Round>,
    /// The number of the oldest.
    first: u64,
    #[serde(skip)]
    to_play: VecDeque<Seat>,
    /// At the end of a budget, only the games in the places below this are played, with no pause.
    #[serde(skip)]
    place_limit: Option<u64>,
}

#[derive(Serialize, Deserialize)]
struct Round {
    games: Games,
    /// How many of them wait for a worker or are with one.
    #[serde(skip)]
    playing: usize,
}

impl Rounds {
    pub fn len(&self) -> usize {
        self.open.len()
    }

    pub fn games(&self) -> impl Iterator<Item = &Game> {
        self.open.iter().flat_map(|round| &round.games).map(Box::as_ref)
    }

    pub fn open(&mut self, seats: usize) {
        self.open.push_back(Round { games: Vec::with_capacity(seats), playing: 0 });
    }

    /// Seats a game in the newest round, in which it may play `ticks` more.
    pub fn seat(&mut self, mut game: Box<Game>, ticks: u64) {
        game.terms.most_ticks += ticks;
        let newest = self.open.len() - 1;
        let games = &mut self.open[newest].games;
        let seat = (self.first + newest as u64, games.len());
        games.push(game);
        self.queue_if_needed(seat);
    }

    /// The games of the oldest round, once each has ended or had its ticks.
    pub fn end_oldest(&mut self) -> Option<Games> {
        self.open.front().filter(|round| round.playing == 0)?;
        self.first += 1;
        self.open.pop_front().map(|round| round.games)
    }

    /// For when no worker has a game.
    pub fn restart(&mut self) {
        (self.to_play, self.place_limit) = Default::default();
        self.open.iter_mut().for_each(|round| round.playing = 0);
        self.queue_where(|_| true);
    }

    /// From now on, plays only the games in the places below `end`, each to its end.
    pub fn play_out(&mut self, end: u64) {
        if self.place_limit.replace(end).is_none() {
            self.queue_where(Game::outlasts_round);
        }
    }

    /// Games of one round, since a batch comes back only when all of its games do.
    pub fn take(&mut self, space: &Space, most: usize) -> Batch<Vec<Seat>> {
        let most = most.min(LARGEST_BATCH).min(self.to_play.len());
        let mut batch = Batch::<Vec<Seat>>::new(Vec::with_capacity(most), most);
        while batch.len() < most
            && let Some(&(round, index)) = self.to_play.front()
            && batch.label.first().is_none_or(|first| first.0 == round)
        {
            self.to_play.pop_front();
            let game = &mut self.open[(round - self.first) as usize].games[index];
            let terms = match self.place_limit {
                None => game.terms,
                Some(end) if game.place.is_none_or(|place| place >= end) => continue,
                Some(_) => Terms { most_ticks: u64::MAX, ..game.terms },
            };
            let is_leaping = game.state.paused().is_some_and(Paused::is_leaping);
            batch.push(space.points(&game.candidate.pick), terms, std::mem::take(&mut game.state));
            batch.label.push((round, index));
            // A worker leaps through one game at a time.
            if is_leaping {
                break;
            }
        }
        batch
    }

    pub fn put_back(&mut self, seat: Seat, state: State, feedback: Option<Feedback>) -> &Game {
        let at = (seat.0 - self.first) as usize;
        let game = &mut self.open[at].games[seat.1];
        (game.state, game.feedback) = (state, feedback);
        self.open[at].playing -= 1;
        self.queue_if_needed(seat);
        &self.open[at].games[seat.1]
    }

    fn queue_where(&mut self, is_wanted: fn(&Game) -> bool) {
        for at in 0..self.open.len() {
            for index in 0..self.open[at].games.len() {
                if is_wanted(&self.open[at].games[index]) {
                    self.queue_if_needed((self.first + at as u64, index));
                }
            }
        }
    }

    fn queue_if_needed(&mut self, seat: Seat) {
        let round = &mut self.open[(seat.0 - self.first) as usize];
        let game = &round.games[seat.1];
        if !game.is_done() && (self.place_limit.is_some() || !game.outlasts_round()) {
            round.playing += 1;
            self.to_play.push_back(seat);
        }
    }
}
