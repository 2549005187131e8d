//! A heuristic's loop: end the oldest round, have the islands propose a new one, and seat it.
//!
//! Those steps always come in that order, and read only games' outcomes and ticks. So any threads
//! give the same run. A budget only halts the loop, so a short run is a prefix of a long one.

use std::cmp::Reverse;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::candidate::{Candidate, Feedback, Origin};
use super::count_queue::CountQueue;
use super::cutoff::Cutoff;
use super::game::{Game, Games};
use super::island::{Briefing, ISLANDS, Island, Proposal};
use super::patience::PatienceBudget;
use super::rounds::{Rounds, Seat};
use super::sampler::Sampler;
use super::seen::{Seen, fingerprint};
use crate::layout::Layout;
use crate::search::key::Key;
use crate::search::outcome::Row;
use crate::search::problem::{State, Terms};
use crate::search::progress::{Ahead, Ending};
use crate::search::ranking::TopRows;
use crate::search::strategy::HeuristicKind;
use crate::search::task::Task;

/// While the last games of the oldest round play, the later rounds keep the lanes full.
const OPEN_ROUNDS: usize = 4;
/// Pausing a game costs about as much as 200 ticks, and a round of the most takes about 20 ms.
const FEWEST_TICKS: u64 = 1 << 10;
const MOST_TICKS: u64 = 1 << 15;
/// The ticks adapt until about this many games end for each that is carried over.
const ENDED_PER_CARRIED: usize = 6;
const FIRST_SEATS: u64 = 8;
const USUAL_SEATS: u64 = 96;
const MOST_SEATS: u64 = 640;
/// A game of this many ticks holds up the count for about a tenth of a second.
const LONGEST_WAIT: u64 = 250_000;

/// The games in a round. Few games learn most from each result and many keep more cores busy, so
/// rounds grow with the layouts proposed: fast up to the usual size, and then slowly.
fn seats(proposed: u64) -> usize {
    let at_first = FIRST_SEATS + proposed / 16;
    at_first.min((proposed / 200).clamp(USUAL_SEATS, MOST_SEATS)) as usize
}

#[derive(Serialize, Deserialize)]
pub(in crate::search) struct Schedule {
    pub(super) rounds: Rounds,
    /// What each game gets in the newest round.
    ticks_per_round: u64,
    count_queue: CountQueue,
    /// `None` while a worker has it.
    islands: Vec<Option<Box<Island>>>,
    /// For the newest round, until the last island takes it. So it is freed outside the lock.
    briefing: Option<Arc<Briefing>>,
    proposed: u64,
    seen: Arc<Seen>,
    /// Whether every legal layout has been proposed.
    is_exhausted: bool,
    cutoff: Cutoff,
    patience: PatienceBudget,
    /// The layouts of a retired method or of a smaller count, last first. They come before the user's.
    pub(super) inherited: Vec<Layout>,
    /// How many of the user's layouts have been seated.
    given_taken: usize,
    /// The islands begin from the given layouts, so they propose nothing until those have ended.
    awaits_given: bool,
    /// Makes given layouts legal.
    sampler: Sampler,
    #[serde(skip)]
    budget: u64,
}

impl Schedule {
    /// `evaluated` layouts have been counted already, by a retired method that left `inherited`.
    pub fn new(
        task: Task,
        kind: HeuristicKind,
        evaluated: u64,
        mut inherited: Vec<Layout>,
    ) -> Self {
        let mut sampler = Sampler::new(task.recipe.seed, task.recipe.shard, evaluated);
        let island = |number| Some(Box::new(Island::new(task, kind, number, sampler.fork())));
        inherited.reverse();
        Self {
            rounds: Rounds::default(),
            ticks_per_round: 4 * FEWEST_TICKS,
            count_queue: CountQueue::new(evaluated),
            islands: (0..ISLANDS).map(island).collect(),
            briefing: None,
            proposed: evaluated,
            seen: Arc::default(),
            is_exhausted: false,
            cutoff: Cutoff::default(),
            patience: PatienceBudget::default(),
            inherited,
            given_taken: task.recipe.from.len().min(evaluated as usize),
            awaits_given: false,
            sampler,
            budget: 0,
        }
    }

    /// For when no worker has a game.
    pub(super) fn set_budget(&mut self, budget: u64) {
        self.budget = budget;
        self.rounds.restart();
    }

    /// Runs the loop as far as the workers' results and the budget allow, and counts what it can.
    pub(super) fn advance(&mut self, task: Task, top: &mut TopRows) {
        while !self.is_budget_taken() && !self.has_nothing_left() {
            if self.briefing.is_some() || self.islands.iter().any(Option::is_none) {
                break;
            } else if let Some(proposals) = self.take_proposals() {
                for proposal in proposals {
                    self.is_exhausted |= proposal.is_last;
                    self.seat_new(task, proposal.games);
                }
            } else if self.rounds.len() < OPEN_ROUNDS {
                self.open_round(task, Vec::new(), Vec::new());
            } else if let Some(mut ended) = self.rounds.end_oldest() {
                let carried: Games = ended.extract_if(.., |game| game.outlasts_round()).collect();
                ended.iter_mut().for_each(|game| self.note_end(task, game));
                self.adapt_ticks(ended.len(), carried.len());
                self.open_round(task, ended, carried);
            } else {
                break;
            }
        }
        if self.is_budget_taken() {
            self.rounds.play_out(self.budget);
        }
        self.count_queue.count(top, self.budget);
    }

    /// `None` while there is work left.
    pub(super) fn ending(&self) -> Option<Ending> {
        if self.count_queue.counted() >= self.budget {
            Some(Ending::Budget)
        } else {
            self.has_nothing_left().then_some(Ending::NothingNew)
        }
    }

    /// An island that has yet to propose for the newest round, and what it needs for that.
    pub(super) fn take_island(&mut self) -> Option<(Box<Island>, Arc<Briefing>, Arc<Seen>)> {
        let briefing = self.briefing.clone().filter(|_| !self.is_budget_taken())?;
        let island =
            self.islands.iter_mut().find_map(|it| it.take_if(|it| it.proposal.is_none()))?;
        if self.islands.iter().flatten().all(|it| it.proposal.is_some()) {
            self.briefing = None;
        }
        Some((island, briefing, self.seen.clone()))
    }

    pub(super) fn return_island(&mut self, island: Box<Island>) {
        let number = island.number;
        self.islands[number] = Some(island);
    }

    pub(super) fn return_game(
        &mut self,
        task: Task,
        seat: Seat,
        state: State,
        feedback: Option<Feedback>,
    ) {
        self.count_queue.fill(task, self.rounds.put_back(seat, state, feedback));
    }

    /// The work beyond the count.
    pub(super) fn ahead(&self, task: Task) -> Ahead {
        let games = || self.rounds.games();
        let placeless = games().filter(|game| game.place.is_none() && game.is_done());
        let placeless = placeless.map(|game| game.row(task.space).filter(|_| game.can_be_ranked()));
        let mut finished = 0;
        let rows = self.count_queue.waiting().chain(placeless).inspect(|_| finished += 1);
        let key = |row: &Row| Reverse(task.problem.goal().key(row.outcome));
        let is_counted = |game: &Game| game.place.is_some_and(|it| it < self.count_queue.counted());
        let given = task.recipe.from.len();
        let seated = games().filter(|game| is_given(game) && !is_counted(game)).count();
        Ahead {
            best: rows.flatten().min_by_key(key),
            finished,
            under_way: games().filter(|game| game.state.paused().is_some()).count() as u64,
            given: given.min(given.saturating_sub(self.given_taken) + seated) as u64,
        }
    }

    /// Whether every place within the budget has its game.
    fn is_budget_taken(&self) -> bool {
        self.count_queue.end() >= self.budget
    }

    fn has_nothing_left(&self) -> bool {
        self.is_exhausted && self.rounds.games().next().is_none()
    }

    fn note_end(&mut self, task: Task, game: &mut Game) {
        if game.place.is_none() {
            game.place = Some(self.count_queue.add_place());
            self.count_queue.fill(task, game);
        }
        self.patience.settle(game);
        self.cutoff.offer(task, game);
    }

    /// Long rounds leave lanes idle at their end, and short ones pause many games.
    fn adapt_ticks(&mut self, ended: usize, carried: usize) {
        let (ticks, step) = (self.ticks_per_round, self.ticks_per_round / 8);
        let ticks = if ENDED_PER_CARRIED * carried > ended { ticks + step } else { ticks - step };
        self.ticks_per_round = ticks.clamp(FEWEST_TICKS, MOST_TICKS);
    }

    /// Seats the games that are carried over and the given layouts, and briefs the islands.
    fn open_round(&mut self, task: Task, ended: Games, carried: Games) {
        let mut free_seats = seats(self.proposed).saturating_sub(carried.len());
        self.rounds.open(carried.len() + free_seats);
        carried.into_iter().for_each(|game| self.rounds.seat(game, self.ticks_per_round));
        while free_seats > 0
            && let Some(layout) = self.next_given(task)
        {
            let pick = self.sampler.pick_near(task.space, &layout);
            let candidate = Candidate::new(pick, Some(Key::LOWEST), Origin::Given);
            self.seat_new(task, vec![Game::new(candidate)]);
            (self.awaits_given, free_seats) = (true, free_seats - 1);
        }
        self.awaits_given = self.awaits_given && self.rounds.games().any(is_given);
        if self.awaits_given || self.is_exhausted {
            free_seats = 0;
        }
        let model = self.islands.iter().flatten().find_map(|island| island.model()).cloned();
        self.briefing = Some(Arc::new(Briefing { ended, free_seats, model }));
    }

    fn next_given(&mut self, task: Task) -> Option<Layout> {
        self.inherited.pop().or_else(|| {
            task.recipe.from.get(self.given_taken).inspect(|_| self.given_taken += 1).cloned()
        })
    }

    fn take_proposals(&mut self) -> Option<Vec<Proposal>> {
        self.islands.iter_mut().flatten().map(|island| island.proposal.take()).collect()
    }

    /// Two islands may have proposed the same layout, and it is seated only once.
    fn seat_new(&mut self, task: Task, mut games: Games) {
        let seen = Arc::make_mut(&mut self.seen);
        games.retain(|game| seen.insert(fingerprint(&game.candidate.pick)));
        self.proposed += games.len() as u64;
        let cutoff = self.cutoff.floor();
        let is_needed = cutoff == Key::LOWEST
            && (self.proposed <= USUAL_SEATS || !task.problem.goal().has_front_within_a_count());
        // Where one game could hold up the count for long, each gets its place only as it ends.
        let is_placed_when_seated = task.problem.longest_game() <= LONGEST_WAIT;
        for mut game in games {
            game.terms = Terms {
                floor: game.candidate.floor.map_or(cutoff, |floor| floor.min(cutoff)),
                has_patience: self.patience.grant(game.candidate.origin, is_needed),
                most_ticks: 0,
            };
            game.place = is_placed_when_seated.then(|| self.count_queue.add_place());
            self.rounds.seat(game, self.ticks_per_round);
        }
    }
}

fn is_given(game: &Game) -> bool {
    matches!(game.candidate.origin, Origin::Given)
}
