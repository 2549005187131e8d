//! One of the copies of a strategy that propose a round's candidates, each on any thread.
//!
//! Climbing alone misses the layouts whose neighbours are poor. So an island that climbs leaves a
//! share of its candidates to the niches, to shelters and to a front, and goes on from what those find.

use std::sync::Arc;

use rand::RngExt;
use rand::seq::IteratorRandom;
use serde::{Deserialize, Serialize};

use super::anneal::Anneal;
use super::candidate::{Candidate, Feedback, Origin};
use super::evolve::Evolve;
use super::game::{Game, Games};
use super::model::Model;
use super::niches::Niches;
use super::random::Random;
use super::restart::Restart;
use super::sampler::Sampler;
use super::seen::Seen;
use super::shape::Region;
use super::shelter;
use super::trainer::Trainer;
use crate::search::figures::Extent;
use crate::search::front::Front;
use crate::search::key::Key;
use crate::search::space::Pick;
use crate::search::strategy::HeuristicKind;
use crate::search::task::Task;

pub(super) const ISLANDS: usize = 4;
/// Whoever gives layouts to begin from wants them varied, so this many candidates only climb.
const CLIMBS_FROM_GIVEN: u32 = 32;
const SHELTER_SHARE: f32 = 0.15;
const FRONT_SHARE: f32 = 0.5;

/// What the islands go by when they propose a round.
#[derive(Serialize, Deserialize)]
pub(super) struct Briefing {
    /// The games that ended in the last round to end.
    pub ended: Games,
    /// For all islands together.
    pub free_seats: usize,
    /// A copy of the trainer's, which goes on learning meanwhile.
    pub model: Option<Model>,
}

#[derive(Default, Serialize, Deserialize)]
pub(super) struct Proposal {
    pub games: Games,
    /// No legal layout is left after these.
    pub is_last: bool,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Island {
    pub number: usize,
    /// For the newest round, until it is seated.
    pub proposal: Option<Proposal>,
    climber: Climber,
    /// Only the first island of `evolve` has one, since one model serves all.
    trainer: Option<Trainer>,
    niches: Vec<Niches>,
    seeks_shelter: bool,
    front: Option<Front<Pick>>,
    climbs_before_exploring: u32,
    sampler: Sampler,
}

#[derive(Serialize, Deserialize)]
enum Climber {
    None(Random),
    Restart(Restart),
    Anneal(Anneal),
    Evolve(Evolve),
}

impl Island {
    pub fn new(task: Task, kind: HeuristicKind, number: usize, sampler: Sampler) -> Self {
        let Task { problem, space, .. } = task;
        let climber = match kind {
            HeuristicKind::Random => Climber::None(Random::default()),
            HeuristicKind::Restart => Climber::Restart(Restart::default()),
            HeuristicKind::Anneal => Climber::Anneal(Anneal::default()),
            HeuristicKind::Evolve => Climber::Evolve(Evolve::default()),
        };
        let climbs = !matches!(climber, Climber::None(_));
        let trains = number == 0 && matches!(climber, Climber::Evolve(_));
        // What is good about a chamber is mostly luck in one game.
        let chambers = (!problem.is_robust()).then_some(Region::Chamber);
        let regions = [Region::Ground].into_iter().chain(chambers);
        Self {
            number,
            proposal: None,
            climber,
            trainer: Model::new(space).filter(|_| trains).map(Trainer::new),
            niches: regions
                .filter(|_| climbs && space.small_map().is_some())
                .map(Niches::new)
                .collect(),
            seeks_shelter: climbs && problem.goal().needs(Extent::Life),
            front: (climbs && problem.goal().has_front_within_a_count()).then(Front::default),
            climbs_before_exploring: if task.recipe.from.is_empty() {
                0
            } else {
                CLIMBS_FROM_GIVEN
            },
            sampler,
        }
    }

    pub fn model(&self) -> Option<&Model> {
        self.trainer.as_ref().map(|trainer| &trainer.model)
    }

    /// Learns from the games that ended, and proposes its share of the free seats.
    pub fn propose(&mut self, task: Task, briefing: Arc<Briefing>, seen: Arc<Seen>) {
        for game in &briefing.ended {
            game.feedback.iter().for_each(|it| self.tell(task, &game.candidate, it));
            if let Some((front, played)) = self.front.as_mut().zip(game.state.played()) {
                front.offer(task.problem.goal(), played.outcome, game.candidate.pick.clone());
            }
        }
        let wanted = (briefing.free_seats + self.number) / ISLANDS;
        let mut proposal = Proposal { games: Vec::with_capacity(wanted), is_last: false };
        self.sampler.begin_round(Some(seen));
        while proposal.games.len() < wanted && !self.sampler.has_drawn_enough() {
            let Some(candidate) = self.ask(task, briefing.model.as_ref()) else {
                proposal.is_last = true;
                break;
            };
            self.sampler.remember(&candidate.pick);
            proposal
                .games
                .push(Game::new(Candidate { island: Some(self.number as u8), ..candidate }));
        }
        // The schedule adds to what has been seen, and would have to copy it while this has it.
        self.sampler.begin_round(None);
        self.proposal = Some(proposal);
    }

    /// `None` once every pick has been proposed.
    fn ask(&mut self, task: Task, model: Option<&Model>) -> Option<Candidate> {
        self.explore(task, model).or_else(|| match &mut self.climber {
            Climber::None(random) => random.ask(task.space, &mut self.sampler),
            Climber::Restart(restart) => restart.ask(task, &mut self.sampler),
            Climber::Anneal(anneal) => anneal.ask(task, &mut self.sampler),
            Climber::Evolve(evolve) => evolve.ask(task, &mut self.sampler, model),
        })
    }

    fn tell(&mut self, task: Task, candidate: &Candidate, feedback: &Feedback) {
        if let Origin::Niche(region, shape) = candidate.origin
            && let Some(niches) = self.niches.iter_mut().find(|niches| niches.region() == region)
        {
            niches.tell(&candidate.pick, shape, feedback.merit);
        }
        if let Some(trainer) = &mut self.trainer {
            trainer.tell(task.space, &candidate.pick, feedback.merit, &mut self.sampler.rng);
        }
        // Each island has a climb or a chain of its own, but every pool is filled from all results.
        let is_own = candidate.island.is_none_or(|island| usize::from(island) == self.number);
        let sampler = &mut self.sampler;
        match &mut self.climber {
            Climber::Evolve(evolve) => evolve.tell(task, candidate, feedback, is_own),
            Climber::Restart(restart) if is_own => restart.tell(candidate, feedback),
            Climber::Anneal(anneal) if is_own => anneal.tell(candidate, feedback, sampler),
            Climber::None(_) | Climber::Restart(_) | Climber::Anneal(_) => {}
        }
    }

    fn explore(&mut self, task: Task, model: Option<&Model>) -> Option<Candidate> {
        if let Some(left) = self.climbs_before_exploring.checked_sub(1) {
            self.climbs_before_exploring = left;
            return None;
        }
        if let Some(front) = &self.front
            && self.sampler.rng.random::<f32>() < FRONT_SHARE
            && let Some(parent) = front.items().choose(&mut self.sampler.rng)
            && let Some(pick) = self.sampler.neighbour(task, parent)
        {
            return Some(Candidate::new(pick, None, Origin::Front));
        }
        let draw: f32 = self.sampler.rng.random();
        let (pick, origin) = if self.seeks_shelter && draw > 1.0 - SHELTER_SHARE {
            (shelter::sheltering_pick(task, &mut self.sampler)?, Origin::Shelter)
        } else {
            let mut left = draw;
            let niches = self.niches.iter_mut().find(|niches| {
                left -= niches.share(task.space);
                left < 0.0
            })?;
            let (pick, shape) = niches.ask(task.space, &mut self.sampler, model)?;
            (pick, Origin::Niche(niches.region(), shape))
        };
        Some(Candidate::new(pick, self.floor(), origin))
    }

    /// The key that a pick needs for the climber to go on from it.
    fn floor(&self) -> Option<Key> {
        match &self.climber {
            Climber::None(_) => None,
            Climber::Restart(restart) => restart.floor(),
            Climber::Anneal(anneal) => anneal.floor(),
            Climber::Evolve(evolve) => evolve.floor(),
        }
    }
}
