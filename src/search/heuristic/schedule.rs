//! The order of a heuristic: when the strategy is asked and told, and when a result counts.
//!
//! Nothing here depends on when results really arrive, and a budget only halts it. So any
//! threads give the same run, and a short run is a prefix of a long one.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::board::{Board, Entry};
use super::candidate::{Candidate, Feedback, Subject, Trial};
use super::leaders::Leaders;
use super::nursery::{Demand, Nursery, Supply};
use super::ration::Ration;
use super::scout::Scout;
use super::timeline::{Length, Timeline};
use crate::ants::Fate;
use crate::layout::Layout;
use crate::search::key::Key;
use crate::search::objective::Objective;
use crate::search::outcome::Row;
use crate::search::problem::{Played, Problem};
use crate::search::progress::{Ahead, Ending};
use crate::search::ranking::Ranking;
use crate::search::recipe::Recipe;
use crate::search::space::Space;
use crate::search::strategy::HeuristicKind;

/// Few lanes learn most from each result, and many keep more cores busy, so a run widens.
const NARROWEST: u64 = 128;
const WIDEST: u64 = 2_048;
const EVALS_PER_LANE: u64 = 160;
/// Counted as they end, long games wait for as many short ones as the other lanes play meanwhile.
/// So such a run opens narrower still, and a small budget sees some of them.
const OPENING_WIDTH: u64 = 16;
const EVALS_PER_OPENING_LANE: u64 = 8;
/// A game of this many ticks holds up the count for about a tenth of a second.
const LONGEST_WAIT: u64 = 250_000;
/// The most candidates that may wait behind one long game, which bounds memory.
const WINDOW: usize = 1 << 16;
/// The most candidates to go through in one call, so that a stop never waits long.
const STEPS_AT_ONCE: usize = 4_096;

/// What the schedule works with, which checkpoints keep elsewhere or not at all.
#[derive(Clone, Copy)]
pub(in crate::search) struct Context<'a> {
    pub problem: &'a dyn Problem,
    pub space: &'a Space,
    /// The user's layouts, which are scored first.
    pub given: &'a [Layout],
}

impl<'a> Context<'a> {
    pub(super) fn subject(self) -> Subject<'a> {
        Subject { problem: self.problem, space: self.space }
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
enum Counting {
    /// In the order asked for. A budget then takes in every layout that was begun, however long.
    AsAsked,
    /// In the order in which the timeline ends them, so that no long game holds up the count.
    AsEnded,
}

#[derive(Serialize, Deserialize)]
pub(in crate::search) struct Schedule {
    pub(super) nursery: Nursery,
    /// Makes the given layouts legal.
    scout: Scout,
    ration: Ration,
    leaders: Option<Leaders>,
    counting: Counting,
    /// The best layouts of a retired method, last first. They are scored before anything else.
    inherited: Vec<Layout>,
    /// How many of the user's layouts have been taken up.
    given_taken: usize,
    /// The strategy is not asked before it has been told of every ticket below this.
    given_until: u64,
    pub(super) timeline: Timeline,
    pub(super) board: Board,
    /// The number of candidates asked for, begun on the timeline, and counted.
    asked: u64,
    begun: u64,
    counted: u64,
    /// Whether the strategy has been asked all that it will be before the next result.
    is_filled: bool,
    /// The ranking's floor when the last entry left the board, which timing cannot change.
    floor: Key,
    budget: u64,
}

impl Schedule {
    /// `evaluated` layouts have been counted already, of which `inherited` were the best.
    pub fn new(
        context: Context,
        kind: HeuristicKind,
        recipe: &Recipe,
        evaluated: u64,
        mut inherited: Vec<Layout>,
    ) -> Self {
        let Context { problem, given, .. } = context;
        let needs_leaders = recipe.distinct > 1 && problem.objective() == Objective::Lifetime;
        let mut scout = Scout::new(recipe.seed, recipe.shard, evaluated);
        let has_long_games = problem.longest_game() > LONGEST_WAIT;
        inherited.reverse();
        Self {
            nursery: Nursery::new(context.subject(), kind, &mut scout),
            scout,
            ration: Ration::default(),
            leaders: needs_leaders.then(|| Leaders::new(recipe.top, recipe.distinct)),
            counting: if has_long_games { Counting::AsEnded } else { Counting::AsAsked },
            inherited,
            given_taken: given.len().min(evaluated as usize),
            given_until: 0,
            timeline: Timeline::default(),
            board: Board::default(),
            asked: evaluated,
            begun: evaluated,
            counted: evaluated,
            is_filled: false,
            floor: Key::LOWEST,
            budget: evaluated,
        }
    }

    /// The timeline's lanes.
    pub(super) fn width(&self) -> usize {
        let usual = (self.asked / EVALS_PER_LANE).clamp(NARROWEST, WIDEST);
        match self.counting {
            Counting::AsAsked => usual as usize,
            Counting::AsEnded => {
                usual.min(OPENING_WIDTH + self.asked / EVALS_PER_OPENING_LANE) as usize
            }
        }
    }

    /// What has been counted stays counted, whatever the budget.
    pub(super) fn set_budget(&mut self, budget: u64) {
        self.budget = budget.max(self.counted);
        self.board.prepare(self.timeline.now(), self.end_of_tickets());
    }

    /// No ticket from this on is needed within the budget.
    pub(super) fn end_of_tickets(&self) -> u64 {
        match self.counting {
            Counting::AsAsked => self.budget,
            Counting::AsEnded => u64::MAX,
        }
    }

    /// Runs the timeline as far as the results and the budget allow. Says if it has more to do.
    pub(super) fn catch_up(&mut self, context: Context, ranking: &mut Ranking) -> bool {
        while self.counting == Counting::AsAsked
            && self.counted < self.asked.min(self.budget)
            && self.count(self.counted, context, ranking)
        {}
        for _ in 0..STEPS_AT_ONCE {
            if self.counts_broods(context) {
                while self.counted < self.budget && self.count_brood(context.space, ranking) {}
                return false;
            }
            let may_go_on = match self.counting {
                Counting::AsAsked => self.asked <= self.budget,
                Counting::AsEnded => self.counted < self.budget,
            };
            let is_ready = may_go_on && (self.is_filled || self.fill(context));
            let board = &self.board;
            let length = |ticket| match board.entry(ticket) {
                Entry { played: Some(played), .. } => Length::Exactly(played.ticks),
                Entry { progress, .. } => Length::AtLeast(*progress),
            };
            let Some(ticket) = is_ready.then(|| self.timeline.end_next(length)).flatten() else {
                return self.counts_broods(context);
            };
            self.tell(ticket, context.problem);
            self.retire(ticket, context, ranking);
        }
        true
    }

    /// `None` while there is work left.
    pub(super) fn ending(&self) -> Option<Ending> {
        if self.counted >= self.budget {
            Some(Ending::Budget)
        } else {
            (self.nursery.is_spent() && self.board.entries.is_empty()).then_some(Ending::NothingNew)
        }
    }

    /// The work beyond the count.
    pub(super) fn ahead(&self, context: Context) -> Ahead {
        let is_uncounted = |entry: &&Entry| entry.floor_after.is_none();
        let uncounted = || self.board.entries.iter().filter(is_uncounted);
        let finished = || uncounted().filter_map(|entry| Some((entry, entry.played?.outcome)));
        let best =
            finished().min_by_key(|&(_, game)| Reverse(context.problem.objective().key(game)));
        let given = uncounted().filter(|entry| entry.ticket < self.given_until).count();
        Ahead {
            finished: finished().count() as u64,
            best: best.map(|(entry, outcome)| Row {
                layout: context.space.layout(&entry.candidate.pick),
                outcome,
            }),
            under_way: uncounted().filter(|entry| entry.paused.is_some()).count() as u64,
            given: (context.given.len().saturating_sub(self.given_taken) + given)
                .min(context.given.len()) as u64,
        }
    }

    /// Fills the lanes and a queue before them, unless the budget is in the way.
    fn fill(&mut self, context: Context) -> bool {
        loop {
            while self.timeline.playing() < self.width() && self.begun < self.asked {
                self.board.entry_mut(self.begun).began = Some(self.timeline.begin(self.begun));
                self.begun += 1;
            }
            // Real lanes take from the queue while the timeline waits for a slower thread.
            let queued = (self.asked - self.begun) as usize;
            if queued >= self.width() / 2 || self.board.entries.len() == WINDOW {
                break;
            }
            if self.asked == self.end_of_tickets() {
                return false;
            }
            let candidate = match self.ask(context) {
                Supply::Here(candidate) => candidate,
                Supply::Awaited => return false,
                Supply::Nothing => break,
            };
            let floor = candidate.floor.map_or(self.floor, |floor| floor.min(self.floor));
            let has_patience = self.ration.grant(candidate.origin, self.floor == Key::LOWEST);
            self.board.add(self.asked, candidate, floor, has_patience);
            self.asked += 1;
        }
        self.is_filled = true;
        true
    }

    fn ask(&mut self, Context { problem, space, given }: Context) -> Supply<Candidate> {
        loop {
            let inherited = self.inherited.pop();
            let Some(layout) = inherited.as_ref().or(given.get(self.given_taken)) else { break };
            self.given_taken += usize::from(inherited.is_none());
            let pick = self.scout.pick_near(space, layout);
            if self.nursery.admit(&pick) {
                self.given_until = self.asked + 1;
                return Supply::Here(Candidate::fresh(pick));
            }
        }
        let first = self.board.entries.front();
        if problem.longest_game() == 0 || first.is_some_and(|it| it.ticket < self.given_until) {
            return Supply::Nothing;
        }
        self.nursery.next(Demand { candidates: self.width() / 2, are_played: false })
    }

    /// Games that take no time need no timeline: once the given layouts are counted, each is played
    /// where it is bred.
    fn counts_broods(&self, Context { problem, given, .. }: Context) -> bool {
        let has_given = self.given_taken < given.len() || !self.inherited.is_empty();
        problem.longest_game() == 0 && !has_given && self.board.entries.is_empty()
    }

    /// Says whether there was a brood to count.
    fn count_brood(&mut self, space: &Space, ranking: &mut Ranking) -> bool {
        let demand = Demand { candidates: self.width(), are_played: true };
        self.nursery.next_played(demand, self.budget - self.counted, |trial, played| {
            (self.asked, self.counted) = (self.asked + 1, self.counted + 1);
            let is_ranked = trial.feedback.as_ref().is_some_and(|it| it.key >= ranking.floor());
            enter(ranking, played, is_ranked, || space.layout(&trial.candidate.pick));
        })
    }

    fn tell(&mut self, ticket: u64, problem: &dyn Problem) {
        let entry = self.board.entry_mut(ticket);
        (entry.is_told, self.is_filled) = (true, false);
        if let Some(played) = &entry.played {
            self.ration.settle(entry.candidate.origin, entry.has_patience, played);
            let feedback = Some(Feedback::of(played.outcome, problem));
            self.nursery.tell(Trial { candidate: entry.candidate.clone(), feedback });
        }
    }

    /// Takes entries off the board, now that the strategy has been told of `ticket`.
    fn retire(&mut self, ticket: u64, context: Context, ranking: &mut Ranking) {
        match self.counting {
            Counting::AsEnded => {
                self.count(ticket, context, ranking);
                self.floor = self.board.entry(ticket).floor_after.unwrap_or(self.floor);
                self.board.remove(ticket);
            }
            Counting::AsAsked => {
                while let Some(&Entry { is_told: true, floor_after: Some(floor), .. }) =
                    self.board.entries.front()
                {
                    self.floor = floor;
                    self.board.entries.pop_front();
                }
            }
        }
    }

    /// Says whether the ticket had a result to count.
    fn count(&mut self, ticket: u64, context: Context, ranking: &mut Ranking) -> bool {
        let Entry { candidate, played, floor, has_patience, floor_after, .. } =
            self.board.entry_mut(ticket);
        let Some(played) = played else { return false };
        let key = context.problem.objective().key(played.outcome);
        // Below its own floor or without patience, it may be a game that was given up.
        let is_cut_short = !*has_patience && played.outcome.has_fate(Fate::Unknown);
        let is_ranked = !is_cut_short && key >= ranking.floor().max(*floor);
        self.counted += 1;
        enter(ranking, played, is_ranked, || context.space.layout(&candidate.pick));
        let leaders = self.leaders.as_mut().map_or(Key::LOWEST, |leaders| {
            if is_ranked {
                leaders.offer(key, &candidate.pick);
            }
            leaders.floor()
        });
        *floor_after = Some(ranking.floor().max(leaders));
        true
    }
}

fn enter(ranking: &mut Ranking, played: &Played, is_ranked: bool, layout: impl Fn() -> Layout) {
    ranking.evaluated += 1;
    ranking.simulated_seconds += played.seconds;
    if let Some(log) = &mut ranking.log {
        log.push(Row { layout: layout(), outcome: played.in_full.unwrap_or(played.outcome) });
    }
    if is_ranked {
        ranking.offer(ranking.evaluated, Row { layout: layout(), outcome: played.outcome });
    }
}
