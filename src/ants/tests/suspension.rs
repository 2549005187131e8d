//! Games that are put aside, stored, and taken up again on any engine.

use super::games::{Dice, Trial, engines};
use super::rules;
use crate::ants::rules::{MAX_DAMAGE, MAX_SIDE};
use crate::ants::{AntsOutcome, Arena, CarryLimit, GameSetup, Rules, Snapshot};
use crate::layout::Point;

fn through_json(snapshot: &Snapshot) -> Snapshot {
    serde_json::from_str(&serde_json::to_string(snapshot).unwrap()).unwrap()
}

/// Moves games between all engines at random. Gives the outcomes, and how many moves there were.
fn play_restlessly(
    variants: &[Rules],
    trials: &[Trial],
    dice: &mut Dice,
) -> (Vec<AntsOutcome>, usize) {
    let mut arenas = engines(variants);
    let mut waiting: Vec<(usize, Option<Snapshot>)> =
        (0..trials.len()).map(|ticket| (ticket, None)).collect();
    let (mut outcomes, mut moves) = (vec![None; trials.len()], 0);
    while outcomes.contains(&None) {
        let choice = dice.roll(0..=arenas.len() - 1);
        let arena = &mut arenas[choice].1;
        let mut held = Vec::new();
        arena.progress(&mut |ticket, second| held.push((ticket, second)));
        for _ in held.len()..arena.lanes() {
            let Some((ticket, snapshot)) = waiting.pop() else { break };
            match &snapshot {
                Some(from) => arena.resume(trials[ticket].setup(ticket), from),
                None => arena.start(trials[ticket].setup(ticket)),
            }
        }
        for _ in 0..dice.roll(0..=3) {
            arena.advance(&mut |ticket, game, _| assert!(outcomes[ticket].replace(game).is_none()));
        }
        held.clear();
        arena.progress(&mut |ticket, second| held.push((ticket, second)));
        for (ticket, second) in held.into_iter().filter(|_| dice.roll(1..=3) == 1) {
            let (snapshot, trial) = (through_json(&arena.suspend(ticket)), &trials[ticket]);
            assert_eq!(snapshot.second, second);
            assert!(snapshot.fits(variants[trial.variant], &trial.towers), "{snapshot:?}");
            waiting.push((ticket, Some(snapshot)));
            moves += 1;
        }
    }
    (outcomes.into_iter().flatten().collect(), moves)
}

#[test]
fn a_game_ends_alike_however_often_it_changes_engine() {
    let mut dice = Dice::new(11);
    for (n, m, range) in [(5, 5, 3), (8, 8, 3), (7, 4, 6), (11, 12, 3), (MAX_SIDE, MAX_SIDE, 20)] {
        let variants = [0, 1, 10, MAX_DAMAGE].map(|damage| rules(n, m, damage, range, 3_000));
        let variants = dice.with_rocks(variants);
        let mut trials = dice.trials(&variants, 60, 1..=16);
        for trial in trials.iter_mut().step_by(3) {
            trial.limit.most_carried = dice.roll(0..=1_000);
            trial.limit.earliest_carry = dice.roll(0..=300);
        }
        let expected: Vec<_> = trials.iter().map(|trial| trial.by_reference(&variants)).collect();
        let (outcomes, moves) = play_restlessly(&variants, &trials, &mut dice);
        assert_eq!(outcomes, expected, "{n}x{m}");
        assert!(moves >= 10);
    }
}

/// A checkpoint's text for `stored_game`.
const STORED: &str = concat!(
    r#"{"second":1527,"born":497,"carried":848,"first_carry":314,"#,
    r#""ants":[[[3,3],[3,4],3,82,2914,false],"#,
    r#"[[3,4],[3,5],0,83,7105,false],[[0,5],[1,5],4,83,9005,false],[[2,5],[2,4],1,83,8905,false],"#,
    r#"[[3,5],[4,5],4,83,8105,false],[[0,1],[0,0],4,83,10805,false]],"pheromone":[[0,0,2],"#,
    r#"[0,5,4],[1,4,3],[1,5,35],[2,4,6],[2,5,51],[3,4,2],[3,5,5],[4,5,6],[5,3,5],[5,4,4],[5,5,3]]}"#,
);

fn stored_game() -> ([Rules; 1], Trial) {
    let towers = [[0, 3], [1, 1], [2, 3], [3, 1], [4, 4], [5, 2]].map(Point::from).to_vec();
    ([rules(5, 5, 100, 3, 200_000)], Trial { variant: 0, towers, limit: CarryLimit::NONE })
}

/// The outcomes of the stored game on each engine, both alone and in every lane.
fn resume_everywhere(from: &Snapshot, most_carried: u32) -> Vec<AntsOutcome> {
    let (variants, trial) = stored_game();
    let mut outcomes = Vec::new();
    let mut resume = |arena: &mut dyn Arena, copies: usize| {
        let limit = CarryLimit { most_carried, ..CarryLimit::NONE };
        (0..copies).for_each(|n| arena.resume(GameSetup { limit, ..trial.setup(n) }, from));
        let all = outcomes.len() + copies;
        while outcomes.len() < all {
            arena.advance(&mut |_, outcome, _| outcomes.push(outcome));
        }
    };
    for (_, mut arena) in engines(&variants) {
        let lanes = arena.lanes();
        resume(&mut *arena, 1);
        resume(&mut *arena, lanes);
    }
    outcomes.dedup();
    outcomes
}

#[test]
fn a_stored_snapshot_still_resumes() {
    let (variants, trial) = stored_game();
    let snapshot: Snapshot = serde_json::from_str(STORED).unwrap();
    assert!(snapshot.fits(variants[0], &trial.towers));
    assert_eq!(serde_json::to_string(&snapshot).unwrap(), STORED);
    assert_eq!(resume_everywhere(&snapshot, u32::MAX), [trial.by_reference(&variants)]);
}

#[test]
fn a_snapshot_of_version_2_resumes_without_its_first_carry() {
    let (variants, trial) = stored_game();
    let snapshot = serde_json::from_str(&STORED.replace(r#""first_carry":314,"#, "")).unwrap();
    let [resumed] = resume_everywhere(&snapshot, u32::MAX)[..] else { panic!("engines differ") };
    assert_eq!(resumed, AntsOutcome { defence: resumed.defence, ..trial.by_reference(&variants) });
}

#[test]
fn a_game_resumed_past_its_limit_ends_as_it_stands() {
    let snapshot: Snapshot = serde_json::from_str(STORED).unwrap();
    let outcomes = resume_everywhere(&snapshot, snapshot.carried - 1);
    let figures: Vec<_> = outcomes.iter().map(|game| (game.survival, game.carried)).collect();
    assert_eq!(figures, [(snapshot.second, snapshot.carried)]);
}

#[test]
fn a_snapshot_that_cannot_be_of_the_game_is_played_from_the_beginning() {
    let (variants, trial) = stored_game();
    let faults: [fn(&mut Snapshot); 8] = [
        |game| game.second = u32::MAX,
        |game| game.born = u32::MAX,
        |game| game.carried = u32::MAX,
        |game| game.pheromone[Point::new(1, 1)] = 1,
        |game| game.ants[1] = game.ants[0],
        |game| game.ants[0].as_mut().unwrap().point.row = 200,
        |game| game.ants[0].as_mut().unwrap().level = 400,
        |game| game.ants[0].as_mut().unwrap().hp = i64::MAX,
    ];
    for fault in faults {
        let mut snapshot = serde_json::from_str(STORED).unwrap();
        fault(&mut snapshot);
        assert_eq!(resume_everywhere(&snapshot, u32::MAX), [trial.by_reference(&variants)]);
    }
}
