//! Exhaustive searches of drops, which skip most layouts, against scoring every layout.

use std::ops::ControlFlow;

use antmill::{Layout, Objective, Outcome, Ranking, Scenario, SearchBuilder, Strategy};
use rand::rngs::Xoshiro256PlusPlus as Dice;
use rand::seq::SliceRandom;
use rand::seq::index::sample;
use rand::{RngExt, SeedableRng};

type Cell = [u16; 2];

struct Case {
    text: String,
    scenario: Scenario,
    /// Every layout, in the order of the search.
    all: Vec<(Layout, Outcome)>,
    objective: Objective,
}

/// `free` cells of a random board may be picked, and the rest are forbidden or fixed.
fn deal(dice: &mut Dice, picks: usize, free: usize) -> Case {
    let sides = [[7, 7], [12, 12], [20, 20], [3, 90], [90, 3]][dice.random_range(0..5)];
    let [rows, columns] = sides.map(|side: usize| {
        let lines = dice.random_range(2..=side.min(20));
        sample(dice, side, lines).into_vec()
    });
    let crossings = rows.len() * columns.len();
    let wet = dice.random_range(1..=crossings.min(24));
    let wet: Vec<Cell> = (sample(dice, crossings, wet).into_iter())
        .map(|at| [rows[at % rows.len()], columns[at / rows.len()]].map(|it| it as u16 + 1))
        .collect();
    let smallest = dice.random_range(1..=4);
    let drops = Vec::from_iter(wet.iter().map(|&[x, y]| [x, y, dice.random_range(smallest..=4)]));

    let cells = (1..=sides[0] as u16).flat_map(|x| (1..=sides[1] as u16).map(move |y| [x, y]));
    let mut empty = Vec::from_iter(cells.filter(|cell| !wet.contains(cell)));
    empty.shuffle(dice);
    let (fixed, rest) = empty.split_at_mut(dice.random_range(0..=2).min(16 - picks));
    let (free, forbidden) = rest.split_at_mut(free.min(rest.len()));
    free.sort_unstable();
    let objective = if dice.random() { Objective::Survival } else { Objective::Clear };
    let horizon = if dice.random_ratio(1, 3) { dice.random_range(1..=30) } else { 10_000 };
    let text = format!(
        "game = 'drops'\nrows = {}\ncols = {}\ndrops = {drops:?}\nhorizon = {horizon}\n\
         starts = {}\nobjective = '{objective}'\nfixed = {fixed:?}\nforbidden = {forbidden:?}",
        sides[0],
        sides[1],
        picks + fixed.len()
    );
    let scenario = Scenario::from_toml(&text).unwrap();
    let mut layouts = Vec::new();
    every_pick(&mut fixed.to_vec(), free, picks, &mut layouts);
    let outcomes = scenario.score_all(&layouts).unwrap();
    Case { text, scenario, all: layouts.into_iter().zip(outcomes).collect(), objective }
}

fn every_pick(taken: &mut Vec<Cell>, free: &[Cell], picks: usize, layouts: &mut Vec<Layout>) {
    if picks == 0 {
        return layouts.push(taken.iter().copied().collect());
    }
    for at in 0..=free.len() - picks {
        taken.push(free[at]);
        every_pick(taken, &free[at + 1..], picks - 1, layouts);
        taken.pop();
    }
}

impl Case {
    fn search(&self, top: usize, threads: usize) -> SearchBuilder<'_> {
        self.scenario.search().strategy(Strategy::Exhaustive).top(top).threads(threads)
    }

    /// `found` must have accounted for exactly these layouts.
    fn check<'a>(
        &self,
        found: &Ranking,
        top: usize,
        layouts: impl IntoIterator<Item = &'a (Layout, Outcome)>,
    ) {
        let mut best = Vec::from_iter(layouts);
        assert_eq!(found.evaluated, best.len() as u64, "{}", self.text);
        assert_eq!(found.proved, best.len() == self.all.len(), "{}", self.text);
        best.sort_by(|a, b| self.objective.compare(b.1, a.1));
        let rows = found.rows.iter().map(|row| (&row.layout, row.outcome));
        let expected = best.iter().take(top).map(|(layout, outcome)| (layout, *outcome));
        assert!(rows.eq(expected), "top {top} of {}", self.text);
    }
}

/// Picks, and free cells that make some thousands of layouts.
const SIZES: [(usize, usize); 8] =
    [(1, 200), (2, 120), (3, 40), (3, 40), (3, 24), (4, 20), (6, 14), (16, 19)];

fn prove_boards(count: usize, sizes: &[(usize, usize)]) {
    let dice = &mut Dice::seed_from_u64(count as u64);
    for &(picks, free) in sizes.iter().cycle().take(count) {
        let case = deal(dice, picks, free);
        for (top, threads) in [(1, 1), (dice.random_range(2..300), 3)] {
            case.check(&case.search(top, threads).run().unwrap(), top, &case.all);
        }
    }
}

#[test]
fn a_proof_ranks_as_scoring_every_layout_does() {
    prove_boards(96, &SIZES);
}

#[test]
#[ignore = "slow"]
fn a_proof_ranks_as_scoring_every_layout_does_on_many_larger_boards() {
    prove_boards(200, &[(2, 400), (3, 100), (3, 60), (4, 36), (5, 24)]);
}

#[test]
fn a_budget_and_a_shard_account_for_their_own_layouts() {
    let dice = &mut Dice::seed_from_u64(1);
    for &(picks, free) in SIZES.iter().cycle().take(40) {
        let case = deal(dice, picks, free);
        let evals = dice.random_range(1..=case.all.len());
        case.check(&case.search(5, 2).evals(evals as u64).run().unwrap(), 5, &case.all[..evals]);
        for shards in [2, 7, 60].into_iter().filter(|&shards| shards < case.all.len()) {
            let shard = dice.random_range(0..shards);
            let found = case.search(5, 2).shard(shard as u32 + 1, shards as u32).run().unwrap();
            case.check(&found, 5, case.all[shard..].iter().step_by(shards));
        }
    }
}

#[test]
fn a_proof_that_goes_on_from_checkpoints_ends_the_same() {
    let (dice, folder) = (&mut Dice::seed_from_u64(2), tempfile::tempdir().unwrap());
    for number in 0..6 {
        let (case, path) = (deal(dice, 3, 40), folder.path().join(format!("{number}.ckpt")));
        let total = case.all.len();
        for evals in [total / 7, total / 2, total - 1, total] {
            let found = case.search(20, 2).checkpoint(&path).evals(evals as u64).run().unwrap();
            case.check(&found, 20, &case.all[..evals]);
        }
    }
}

#[test]
fn a_stopped_proof_repeats_with_its_count_as_the_budget() {
    let text =
        include_str!("../../configs/drops-survival.toml").replace("starts = 1", "starts = 3");
    let scenario = Scenario::from_toml(&text).unwrap();
    let search = || scenario.search().strategy(Strategy::Exhaustive).top(30);
    let stop = |progress: antmill::Progress| match progress.evaluated {
        ..300_000 => ControlFlow::Continue(()),
        _ => ControlFlow::Break(()),
    };
    let stopped = search().threads(3).run_watched(stop).unwrap();
    let repeated = search().threads(1).evals(stopped.evaluated).run().unwrap();
    assert!(!stopped.proved);
    assert_eq!((repeated.evaluated, repeated.rows), (stopped.evaluated, stopped.rows));
}

#[test]
fn a_proof_plays_few_of_the_games() {
    let text = include_str!("../../configs/drops-clear.toml").replace("starts = 3", "starts = 2");
    let scenario = Scenario::from_toml(&text).unwrap();
    let found = scenario.search().strategy(Strategy::Exhaustive).threads(1).run().unwrap();
    assert!(found.proved);
    assert_eq!(found.evaluated, 9_900 * 9_899 / 2);
    assert!(found.simulated_seconds < found.evaluated / 2, "{}", found.simulated_seconds);
}
