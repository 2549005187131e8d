//! One of the heuristic strategies, behind the two calls that all of them answer.
//!
//! Climbing alone misses the layouts whose neighbours are poor. So every strategy that climbs
//! leaves a share of its candidates to the surveys and the hunt, and goes on from what they find.

use rand::RngExt;
use serde::{Deserialize, Serialize};

use super::anneal::Anneal;
use super::candidate::{Candidate, Feedback, Kin, Origin, Subject};
use super::critic::Critic;
use super::evolve::Evolve;
use super::hunt;
use super::lens::Lens;
use super::random::Random;
use super::restart::Restart;
use super::scout::Scout;
use super::survey::Survey;
use crate::search::key::Key;
use crate::search::objective::Objective;
use crate::search::space::Space;
use crate::search::strategy::HeuristicKind;

const HUNT_SHARE: f32 = 0.15;

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Guide {
    method: Method,
    surveys: Vec<Survey>,
    hunts: bool,
}

#[derive(Clone, Serialize, Deserialize)]
enum Method {
    Random(Random),
    Restart(Restart),
    Anneal(Anneal),
    Evolve(Box<Evolve>),
}

impl Method {
    fn critic(&self) -> Option<&Critic> {
        match self {
            Self::Evolve(method) => method.critic(),
            Self::Random(_) | Self::Restart(_) | Self::Anneal(_) => None,
        }
    }
}

impl Guide {
    pub fn new(kind: HeuristicKind, Subject { problem, space }: Subject) -> Self {
        let method = match kind {
            HeuristicKind::Random => Method::Random(Random::default()),
            HeuristicKind::Restart => Method::Restart(Restart::default()),
            HeuristicKind::Anneal => Method::Anneal(Anneal::default()),
            HeuristicKind::Evolve => Method::Evolve(Box::new(Evolve::new(space))),
        };
        let climbs = kind != HeuristicKind::Random;
        let lenses =
            [Lens::Ground].into_iter().chain((!problem.is_robust()).then_some(Lens::Chamber));
        Self {
            method,
            surveys: lenses.filter(|_| climbs && !space.all_are_legal()).map(Survey::new).collect(),
            hunts: climbs && problem.objective() == Objective::Lifetime,
        }
    }

    /// `None` once every pick has been scored.
    pub fn ask(&mut self, subject: Subject, scout: &mut Scout) -> Option<Candidate> {
        let space = subject.space;
        self.explore(subject, scout).or_else(|| match &mut self.method {
            Method::Random(method) => method.ask(space, scout),
            Method::Restart(method) => method.ask(space, scout),
            Method::Anneal(method) => method.ask(space, scout),
            Method::Evolve(method) => method.ask(space, scout),
        })
    }

    pub fn tell(
        &mut self,
        space: &Space,
        candidate: &Candidate,
        feedback: &Feedback,
        kin: Kin,
        scout: &mut Scout,
    ) {
        if let Origin::Niche(lens, shape) = candidate.origin
            && let Some(survey) = self.surveys.iter_mut().find(|survey| survey.lens() == lens)
        {
            survey.tell(&candidate.pick, shape, feedback.merit);
        }
        // Each breeder has a climb or a chain of its own, but they share one pool.
        match &mut self.method {
            Method::Evolve(method) => method.tell(space, candidate, feedback, kin, scout),
            Method::Restart(method) if kin == Kin::Own => method.tell(candidate, feedback),
            Method::Anneal(method) if kin == Kin::Own => method.tell(candidate, feedback, scout),
            Method::Random(_) | Method::Restart(_) | Method::Anneal(_) => {}
        }
    }

    fn explore(&mut self, subject: Subject, scout: &mut Scout) -> Option<Candidate> {
        let draw: f32 = scout.rng.random();
        let (pick, origin) = if self.hunts && draw > 1.0 - HUNT_SHARE {
            (hunt::sheltering_pick(subject, scout)?, Origin::Hunt)
        } else {
            let mut left = draw;
            let survey = self.surveys.iter_mut().find(|survey| {
                left -= survey.share(subject.space);
                left < 0.0
            })?;
            let (pick, shape) = survey.ask(subject.space, scout, self.method.critic())?;
            (pick, Origin::Niche(survey.lens(), shape))
        };
        Some(Candidate::new(pick, self.floor(), origin))
    }

    /// The key that a pick needs for the method to go on from it.
    fn floor(&self) -> Option<Key> {
        match &self.method {
            Method::Random(_) => None,
            Method::Restart(method) => method.floor(),
            Method::Anneal(method) => method.floor(),
            Method::Evolve(method) => Some(method.floor()),
        }
    }
}
