//! The leaping engine against plain stepping, and against known lifetimes.

use std::ops::RangeInclusive;

use serde::Deserialize;

use super::games::{Dice, Trial, engines, plain_points};
use super::{reference, rules};
use crate::ants::arena::CarryLimit;
use crate::ants::game::Event;
use crate::ants::health::wide_birth_hp;
use crate::ants::leap::{Leap, LeapWatcher, Leaper, LongGame};
use crate::ants::life::{END_OF_TIME, Fate, Life};
use crate::ants::rules::{MAX_DAMAGE, MAX_RANGE, MAX_SIDE, MAX_TOWERS, Rules};
use crate::layout::Point;

const PATIENCE: u64 = 10_000_000;

#[derive(Debug, Deserialize)]
struct Case {
    n: u16,
    m: u16,
    damage: u32,
    range: u32,
    layout: Vec<Point>,
    #[serde(flatten)]
    life: Life,
}

impl Case {
    fn all() -> impl Iterator<Item = Self> {
        let lines = include_str!("../../../tests/cases/lifetimes.jsonl").lines();
        lines.map(|line| serde_json::from_str(line).unwrap())
    }

    fn start(&self) -> Leaper {
        started(rules(self.n, self.m, self.damage, self.range, 1), &self.layout, PATIENCE)
    }
}

fn started(rules: Rules, towers: &[Point], patience: u64) -> Leaper {
    let mut leaper = Leaper::new(rules);
    leaper.start(rules, towers, patience);
    leaper
}

/// Few and weak towers, so that ants have the time to mill.
fn random_game(dice: &mut Dice, sides: RangeInclusive<u16>) -> (Rules, Vec<Point>) {
    let damage = [0, 1, 1, 2, 10, 1_000][dice.roll(0..=5)];
    let rules = rules(dice.roll(sides.clone()), dice.roll(sides), damage, dice.roll(1..=4), 1);
    let [rules] = dice.with_rocks([rules]);
    (rules, dice.trials(&[rules], 1, 0..=8).remove(0).towers)
}

#[derive(Default)]
struct Tally {
    events: [u32; 3],
    stepped: u64,
    leaps: u64,
    skipped: u64,
}

impl LeapWatcher for Tally {
    fn before_fire(&mut self, _: &LongGame) {
        self.stepped += 1;
    }

    fn event(&mut self, second: u64, event: Event) {
        assert!((0..=1).contains(&(second - self.stepped - self.skipped)));
        self.events[event as usize] += 1;
    }

    fn leap(&mut self, leap: Leap) {
        assert_eq!(leap.first, self.stepped + self.skipped + 1);
        self.leaps += 1;
        self.skipped += leap.period * leap.repeats;
    }
}

fn assert_same_state(leaper: &Leaper, plain: &reference::Game<'_>, rules: Rules, game: &str) {
    let reference::Outcome { survival, held, carried, kills } = plain.outcome;
    assert_eq!(
        (leaper.second(), !leaper.is_stolen(), leaper.carried(), leaper.kills(), leaper.born()),
        (survival.into(), held, carried.into(), kills, plain.born as u32),
        "{game}"
    );
    let ants = leaper.ants().map(|ant| {
        let point = [ant.point.row.into(), ant.point.column.into()];
        (point, ant.age as u32, ant.hp, wide_birth_hp(ant.level), ant.carries)
    });
    let expected = plain.ants.iter().map(|a| (a.point, a.age, a.hp, a.birth_hp, a.carries));
    assert_eq!(Vec::from_iter(ants), Vec::from_iter(expected), "second {survival} of {game}");
    for point in rules.map.points() {
        let expected = plain.pheromone[usize::from(point.row)][usize::from(point.column)];
        assert_eq!(
            leaper.pheromone(point),
            u64::from(expected),
            "{point:?} at {survival} of {game}"
        );
    }
}

/// Compares the whole state at random seconds up to `last`.
fn compare_with_plain_stepping(seed: u64, games: usize, last: u32) {
    let mut dice = Dice::new(seed);
    let mut leaps = 0;
    for round in 0..games {
        let (rules, towers) =
            random_game(&mut dice, [2..=6, 4..=8, 1..=MAX_SIDE][round % 3].clone());
        let Rules { map, damage, range, horizon } = rules;
        let plain_rules =
            reference::Rules { n: map.n.into(), m: map.m.into(), damage, range, horizon };
        let plain_towers = plain_points(towers.iter().copied());
        let mut plain =
            reference::Game::new(plain_rules, &plain_points(map.rock_points()), &plain_towers);
        let (mut leaper, mut tally) = (started(rules, &towers, PATIENCE), Tally::default());
        // With no watcher, quiet seconds are played in another way.
        let mut unwatched = started(rules, &towers, PATIENCE);
        let game = format!("{rules:?} {towers:?}");
        while plain.outcome.held && plain.outcome.survival < last {
            let second = plain.outcome.survival + dice.roll(1..=last / 8);
            while plain.outcome.held && plain.outcome.survival < second {
                plain.play_second();
            }
            leaper.play_until(second.into(), &mut tally);
            assert_same_state(&leaper, &plain, rules, &game);
            unwatched.play_until(second.into(), &mut ());
            assert_same_state(&unwatched, &plain, rules, &game);
        }
        let [births, pick_ups, deaths] = tally.events;
        assert_eq!((births, deaths), (leaper.born(), leaper.kills()), "{game}");
        assert!(pick_ups > 0 || leaper.carried() == 0, "{game}");
        assert_eq!(tally.stepped, leaper.stepped());
        leaps += tally.leaps;
    }
    assert!(leaps > 2 * games as u64, "only {leaps} leaps were tested");
}

#[test]
fn leaping_gives_the_state_that_plain_stepping_gives() {
    compare_with_plain_stepping(1, 240, 8_000);
}

#[test]
#[ignore = "slow"]
fn leaping_gives_the_state_that_plain_stepping_gives_in_long_games() {
    compare_with_plain_stepping(2, 100, 200_000);
}

#[test]
fn the_known_lifetimes_that_take_few_steps_match() {
    let mut settled = 0;
    for case in Case::all() {
        let mut leaper = case.start();
        match leaper.advance(100_000) {
            Some(life) => {
                assert_eq!(life, case.life, "{case:?}");
                settled += 1;
            }
            None => assert!(leaper.second() < case.life.lifetime, "{case:?}"),
        }
    }
    assert!(settled >= 30, "{settled}");
}

#[test]
#[ignore = "slow"]
fn every_known_lifetime_matches() {
    for case in Case::all() {
        assert_eq!(case.start().advance(u64::MAX), Some(case.life), "{case:?}");
    }
}

#[test]
fn a_game_that_is_taken_over_from_any_engine_takes_the_same_steps_to_the_same_end() {
    let (mut dice, mut settled) = (Dice::new(4), 0);
    for _ in 0..30 {
        let (rules, towers) = random_game(&mut dice, 3..=11);
        let rules = Rules { horizon: dice.roll(1..=2_000), ..rules };
        let trial = Trial { variant: 0, towers, limit: CarryLimit::NONE };
        let mut ends = Vec::new();
        for (_, mut arena) in engines(&[rules]) {
            (0..arena.lanes()).for_each(|ticket| arena.start(trial.setup(ticket)));
            let mut last = None;
            while last.is_none() {
                arena.advance(&mut |_, game, snapshot| last = Some(game.held.then(snapshot)));
            }
            ends.extend(last.flatten().map(|snapshot| {
                let mut leaper = Leaper::new(rules);
                leaper.take_over(rules, &trial.towers, 20_000, &snapshot);
                assert_eq!(leaper.second(), u64::from(rules.horizon));
                let life = leaper.advance(u64::MAX).unwrap();
                (life, leaper.second(), leaper.kills(), leaper.first_carry(), leaper.stepped())
            }));
        }
        ends.dedup();
        assert!(ends.len() <= 1, "{ends:?}");
        for (life, second, kills, first_carry, _) in ends {
            let mut whole = started(rules, &trial.towers, PATIENCE);
            whole.play_until(second, &mut ());
            assert_eq!(
                (whole.second(), whole.kills(), whole.first_carry()),
                (second, kills, first_carry)
            );
            assert_eq!(whole.is_stolen(), life.fate == Fate::Falls);
            settled += usize::from(life.fate != Fate::Unknown);
        }
    }
    assert!(settled >= 5, "{settled}");
}

#[test]
fn pauses_and_suspensions_change_nothing() {
    let mut dice = Dice::new(3);
    let mut fates = Vec::new();
    for _ in 0..40 {
        let (rules, towers) = random_game(&mut dice, 3..=9);
        let patience = dice.roll(0..=30_000);
        let mut plain = started(rules, &towers, patience);
        let mut expected = None;
        let heap = allocation_counter::measure(|| {
            plain.start(rules, &towers, patience);
            expected = plain.advance(u64::MAX);
        });
        assert_eq!(heap.count_total, 0, "games allocate nothing");

        let mut leaper = started(Rules { range: 9, damage: 3, ..rules }, &[], patience);
        let mut state = started(rules, &towers, patience).suspend();
        let life = loop {
            // Another game uses the engine meanwhile.
            leaper.start(rules, &towers[..towers.len() / 2], patience);
            leaper.advance(100);
            leaper.resume(rules, &towers, patience, &state);
            leaper.advance(dice.roll(0..=7));
            let life = leaper.advance(dice.roll(0..=1_500));
            state =
                serde_json::from_value(serde_json::to_value(leaper.suspend()).unwrap()).unwrap();
            if life.is_some() {
                break life;
            }
        };
        assert_eq!((life, state), (expected, plain.suspend()), "{rules:?} {towers:?}");
        assert!(leaper.stepped() <= patience);
        fates.push(life.unwrap().fate);
    }
    for fate in [Fate::Falls, Fate::Forever, Fate::Unknown] {
        assert!(fates.contains(&fate), "no game's fate was {fate}");
    }
}

#[test]
fn a_proved_loop_is_where_the_ants_are_at_any_second() {
    let forever = Case::all().filter(|case| case.life.fate == Fate::Forever);
    let mut proved = 0;
    for case in forever {
        let mut leaper = case.start();
        if leaper.advance(30_000).is_none() {
            continue;
        }
        let proof = leaper.proof().unwrap();
        let ants_at = |leaper: &mut Leaper, second| {
            leaper.play_until(second, &mut ());
            assert_eq!(leaper.second(), second);
            Vec::from_iter(leaper.ants().map(|ant| (ant.point, ant.hp, second - ant.age)))
        };
        let early = proof.first + (END_OF_TIME - proof.first) % proof.period;
        let expected = ants_at(&mut case.start(), early);
        assert_eq!(ants_at(&mut leaper, END_OF_TIME), expected, "{case:?}");
        proved += 1;
    }
    assert!(proved >= 3, "{proved}");
}

#[test]
fn the_most_damage_reaches_the_end_of_time_with_exact_hp() {
    let rules = rules(MAX_SIDE, MAX_SIDE, MAX_DAMAGE, MAX_RANGE, 1);
    let towers = [Point::new(0, 1), Point::new(1, 0)].repeat(MAX_TOWERS / 2);
    let mut leaper = started(rules, &towers, END_OF_TIME);
    let life = leaper.advance(u64::MAX);
    assert_eq!(life, Some(Life { lifetime: END_OF_TIME, fate: Fate::Outlasts }));

    // The walled-in nest holds one ant at a time, and every tower hits it every second.
    let damage = MAX_TOWERS as i128 * i128::from(MAX_DAMAGE);
    let hp = |kills: u32| wide_birth_hp((kills / 6 + 1) as u16);
    let (mut kills, mut seconds_left) = (0, i128::from(END_OF_TIME));
    while hp(kills) / damage < seconds_left {
        seconds_left -= hp(kills) / damage + 1;
        kills += 1;
    }
    let last = leaper.ants().next().unwrap();
    assert_eq!((leaper.kills(), last.hp), (kills, hp(kills) - seconds_left * damage));
    assert!(hp(kills) > i64::MAX.into());
    assert_eq!(leaper.pheromone(Point::new(0, 0)), END_OF_TIME);

    let state = leaper.suspend();
    leaper.resume(rules, &towers, END_OF_TIME, &state);
    assert_eq!(leaper.ants().next(), Some(last));
}
