//! The candidates in flight: asked for and told of in the timeline's order, counted in their own.
//!
//! Nothing here depends on when results really arrive, and a budget only halts it. So any
//! threads give the same run, and a short run is a prefix of a long one.

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};

use super::candidate::{Candidate, Feedback};
use super::guide::Guide;
use super::scout::Scout;
use super::timeline::{Length, Timeline};
use crate::layout::Layout;
use crate::search::key::Key;
use crate::search::outcome::Row;
use crate::search::problem::{Played, Problem};
use crate::search::progress::Ending;
use crate::search::ranking::Ranking;
use crate::search::recipe::Recipe;
use crate::search::space::{Pick, Site, Space};
use crate::search::strategy::HeuristicKind;

/// Few lanes learn most from each result, and many keep more cores busy, so a run widens.
const NARROWEST: u64 = 128;
const WIDEST: u64 = 2_048;
const EVALS_PER_LANE: u64 = 160;
/// The most candidates that may wait behind one long game, which bounds memory.
const WINDOW: usize = 1 << 16;

#[derive(Clone, Serialize, Deserialize)]
struct Entry {
    candidate: Candidate,
    played: Option<Played>,
    is_told: bool,
    /// Seconds that it is known to outlast.
    #[serde(skip)]
    progress: u64,
}

#[derive(Clone, Serialize, Deserialize)]
pub(in crate::search) struct Schedule {
    guide: Guide,
    scout: Scout,
    /// The user's layouts that are still to be scored, last first.
    given: Vec<Pick>,
    /// The strategy is not asked before it has been told of every ticket below this.
    given_until: u64,
    timeline: Timeline,
    entries: VecDeque<Entry>,
    /// The ticket of the first entry. Tickets number the candidates from 0.
    first: u64,
    /// Tickets below this have begun on the timeline.
    begun: u64,
    /// Whether the strategy has been asked all that it will be before the next result.
    is_filled: bool,
    budget: u64,
}

impl Schedule {
    pub fn new(
        space: &Space,
        kind: HeuristicKind,
        recipe: &Recipe,
        given: &[Layout],
        evaluated: u64,
    ) -> Self {
        let mut scout = Scout::new(recipe.seed, recipe.shard, evaluated);
        Self {
            guide: Guide::new(kind, space, &mut scout),
            given: given.iter().rev().map(|layout| scout.pick_near(space, layout)).collect(),
            scout,
            given_until: 0,
            timeline: Timeline::default(),
            entries: VecDeque::new(),
            first: evaluated,
            begun: evaluated,
            is_filled: false,
            budget: evaluated,
        }
    }

    /// The timeline's lanes.
    pub fn width(&self) -> usize {
        (self.asked() / EVALS_PER_LANE).clamp(NARROWEST, WIDEST) as usize
    }

    /// What has been counted stays counted, whatever the budget.
    pub fn set_budget(&mut self, budget: u64) {
        self.budget = budget.max(self.first + self.finished().count() as u64);
    }

    /// Moves `ticket` on to the first candidate within the budget that has no result yet.
    pub fn unplayed(&self, ticket: &mut u64) -> Option<(u64, &[Site], Key)> {
        *ticket = self.first.max(*ticket);
        while *ticket < self.asked().min(self.budget) {
            let Entry { candidate, played, .. } = self.entry(*ticket);
            if played.is_none() {
                return Some((*ticket, &candidate.pick, candidate.floor));
            }
            *ticket += 1;
        }
        None
    }

    pub fn report(&mut self, ticket: u64, seconds: u64) {
        self.entry_mut(ticket).progress = seconds;
    }

    pub fn finish(&mut self, ticket: u64, played: Played) {
        self.entry_mut(ticket).played = Some(played);
    }

    /// Runs the timeline as far as the results and the budget allow.
    pub fn catch_up(&mut self, problem: &dyn Problem, space: &Space, ranking: &mut Ranking) {
        while self.asked() <= self.budget && (self.is_filled || self.fill(space, ranking.floor())) {
            let (entries, first) = (&self.entries, self.first);
            let length = |ticket| match &entries[(ticket - first) as usize] {
                Entry { played: Some(played), .. } => Length::Exactly(played.seconds),
                Entry { progress, .. } => Length::AtLeast(*progress),
            };
            let Some(ticket) = self.timeline.end_next(length) else { return };
            self.tell(ticket, problem);
            while let Some(Entry { candidate, played: Some(played), is_told: true, .. }) =
                self.entries.front()
            {
                count(&candidate.pick, *played, space, ranking);
                self.entries.pop_front();
                self.first += 1;
            }
        }
    }

    /// `None` while there is work left.
    pub fn ending(&self) -> Option<Ending> {
        if self.asked() >= self.budget && self.first + self.finished().count() as u64 == self.budget
        {
            Some(Ending::Budget)
        } else {
            (self.is_filled && self.entries.is_empty()).then_some(Ending::NothingNew)
        }
    }

    /// Adds the candidates up to the first unfinished one to a copy of the ranking.
    pub fn count_finished(&self, space: &Space, ranking: &mut Ranking) {
        self.finished().for_each(|(pick, played)| count(pick, played, space, ranking));
    }

    /// Every candidate within the budget that has a result.
    pub fn played(&self) -> impl Iterator<Item = (&[Site], Played)> {
        self.within_budget().flatten()
    }

    fn finished(&self) -> impl Iterator<Item = (&[Site], Played)> {
        self.within_budget().map_while(|result| result)
    }

    fn within_budget(&self) -> impl Iterator<Item = Option<(&[Site], Played)>> {
        let entries = self.entries.iter().zip(self.first..self.budget);
        entries.map(|(entry, _)| Some((&entry.candidate.pick[..], entry.played?)))
    }

    /// Fills the lanes and a queue before them, unless the budget is in the way.
    fn fill(&mut self, space: &Space, ranking_floor: Key) -> bool {
        loop {
            while self.timeline.playing() < self.width() && self.begun < self.asked() {
                self.timeline.begin(self.begun);
                self.begun += 1;
            }
            // Real lanes take from the queue while the timeline waits for a slower thread.
            let queued = (self.asked() - self.begun) as usize;
            if queued >= self.width() / 2 || self.entries.len() == WINDOW {
                break;
            }
            if self.asked() == self.budget {
                return false;
            }
            let Some(mut candidate) = self.ask(space) else { break };
            candidate.floor = candidate.floor.min(ranking_floor);
            self.scout.remember(&candidate.pick);
            self.entries.push_back(Entry { candidate, played: None, is_told: false, progress: 0 });
        }
        self.is_filled = true;
        true
    }

    fn ask(&mut self, space: &Space) -> Option<Candidate> {
        while let Some(pick) = self.given.pop() {
            if self.scout.is_new(&pick) {
                self.given_until = self.asked() + 1;
                return Some(Candidate::fresh(pick));
            }
        }
        if self.first < self.given_until {
            return None;
        }
        self.guide.ask(space, &mut self.scout)
    }

    fn tell(&mut self, ticket: u64, problem: &dyn Problem) {
        let entry = &mut self.entries[(ticket - self.first) as usize];
        (entry.is_told, self.is_filled) = (true, false);
        if let Some(Played { outcome, .. }) = entry.played {
            let (key, merit) = (problem.objective().key(outcome), problem.merit(outcome));
            self.guide.tell(&entry.candidate, Feedback { key, merit }, &mut self.scout);
        }
    }

    fn asked(&self) -> u64 {
        self.first + self.entries.len() as u64
    }

    fn entry(&self, ticket: u64) -> &Entry {
        &self.entries[(ticket - self.first) as usize]
    }

    fn entry_mut(&mut self, ticket: u64) -> &mut Entry {
        &mut self.entries[(ticket - self.first) as usize]
    }
}

fn count(pick: &[Site], Played { outcome, seconds }: Played, space: &Space, ranking: &mut Ranking) {
    ranking.evaluated += 1;
    ranking.simulated_seconds += seconds;
    if ranking.might_take(outcome) {
        ranking.offer(ranking.evaluated, Row { layout: space.layout(pick), outcome });
    }
}
