//! A pool of good layouts is varied, a critic screens the variations, and a survey keeps looking
//! at other kinds of layout.

mod critic;
mod network;
mod pool;
mod survey;

use rand::RngExt;
use serde::{Deserialize, Serialize};

use self::critic::Critic;
use self::pool::Pool;
use self::survey::Survey;
use super::candidate::{Candidate, Feedback, Origin};
use super::scout::Scout;
use crate::search::space::Space;

/// The share of the candidates that the survey chooses.
const SURVEY_SHARE: f32 = 0.25;

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Evolve {
    pool: Pool,
    critic: Option<Critic>,
    survey: Option<Survey>,
}

impl Evolve {
    pub fn new(space: &Space, scout: &mut Scout) -> Self {
        Self {
            pool: Pool::default(),
            critic: Critic::new(space, &mut scout.rng),
            survey: (!space.all_are_legal()).then(Survey::default),
        }
    }

    pub fn ask(&mut self, space: &Space, scout: &mut Scout) -> Option<Candidate> {
        let floor = self.pool.floor();
        if let Some(survey) = &mut self.survey
            && scout.rng.random::<f32>() < SURVEY_SHARE
            && let Some((pick, shape)) = survey.ask(space, scout)
        {
            return Some(Candidate { pick, floor, origin: Origin::Niche(shape) });
        }
        while let Some((rank, parent)) = self.pool.parent(&mut scout.rng) {
            let child = match &self.critic {
                Some(critic) => critic.promising_neighbour(space, scout, parent),
                None => scout.neighbour(space, parent),
            };
            match child {
                Some(pick) => {
                    return Some(Candidate { pick, floor, origin: Origin::Era(self.pool.era()) });
                }
                None => self.pool.retire(rank),
            }
        }
        scout.anywhere(space).map(Candidate::fresh)
    }

    pub fn tell(&mut self, candidate: &Candidate, feedback: Feedback, scout: &mut Scout) {
        let Candidate { pick, origin, .. } = candidate;
        if let (Some(survey), Origin::Niche(shape)) = (&mut self.survey, origin) {
            survey.tell(pick, *shape, feedback.merit);
        }
        if let Some(critic) = &mut self.critic {
            critic.learn(pick, feedback.merit, &mut scout.rng);
        }
        // A late child of an earlier pool would lead the new one back to the same place.
        if !matches!(origin, Origin::Era(era) if *era != self.pool.era()) {
            self.pool.offer(pick, feedback.key);
        }
    }
}
