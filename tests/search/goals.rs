//! Orders, requirements, ranges and fronts at random, against scoring every layout and sorting.

use std::cmp::Reverse;

use antmill::{Layout, Ranking, Scenario, ScenarioBuilder, Strategy, Value};
use rand::rngs::Xoshiro256PlusPlus as Rng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::brute_force::{Ants, Drops, subsets};
use crate::common::Sandbox;

const ANT_FIGURES: [&str; 10] = [
    "survival",
    "held",
    "carried",
    "kills",
    "towers",
    "lifetime",
    "fate",
    "first_carry",
    "defence",
    "lifetime_kills",
];
const DROP_FIGURES: [&str; 3] = ["survival", "cracked", "starts"];
const WORDS: [&str; 5] = ["falls", "broken", "unknown", "outlasts", "forever"];

/// The figures of one game.
type Game = Vec<(&'static str, Value)>;

fn value(game: &Game, name: &str) -> Value {
    game.iter().find(|(own, _)| *own == name).unwrap().1
}

fn number(value: Value) -> i64 {
    match value {
        Value::Number(number) => number as i64,
        Value::Flag(flag) => flag.into(),
        Value::Word(word) => WORDS.iter().position(|&it| it == word).unwrap() as i64,
        other => panic!("{other:?}"),
    }
}

/// Larger is better. A term is a figure's name, perhaps after `min:` or `max:`.
fn scores(game: &Game, terms: &[String]) -> Vec<i64> {
    let score = |term: &String| match term.split_once(':').unwrap_or(("", term)) {
        ("min", name) | ("", name @ ("carried" | "towers" | "starts")) => {
            -number(value(game, name))
        }
        (_, name) => number(value(game, name)),
    };
    terms.iter().map(score).collect()
}

fn meets(game: &Game, &(name, sign, wanted): &(&str, &str, Value)) -> bool {
    let holds = |own: i64| match (sign, own.cmp(&number(wanted))) {
        (">=" | "<=" | "==", order) if order.is_eq() => true,
        (">=" | ">" | "!=", order) if order.is_gt() => true,
        (sign, order) => order.is_lt() && ["<=", "<", "!="].contains(&sign),
    };
    let (ending, most) = match name {
        "lifetime" => ("fate", 10_i64.pow(15)),
        "first_carry" => ("defence", 10_i64.pow(15)),
        "lifetime_kills" => ("fate", 16_000),
        _ => return holds(number(value(game, name))),
    };
    let own = number(value(game, name));
    let is_lower_bound = value(game, ending) == Value::Word("unknown");
    holds(own) && (!is_lower_bound || (holds(most) && holds(own.max(number(wanted)))))
}

/// A scenario with no goal yet, and the games of each of its legal layouts.
struct Field {
    builder: ScenarioBuilder,
    patience: u64,
    figures: &'static [&'static str],
    objectives: &'static [(&'static str, &'static str)],
    played: Vec<(Layout, Vec<Game>)>,
}

impl Field {
    fn ants(rng: &mut Rng) -> Self {
        let size = [rng.random_range(1..=3), rng.random_range(3..=4)];
        let (damage, range) = (*[1, 5, 40].choose(rng).unwrap(), rng.random_range(1..=3));
        let mut ants = Ants::new(size, 0, damage, range, *[20, 60, 300].choose(rng).unwrap());
        ants.allow_blocking = rng.random_ratio(1, 3);
        ants.rocks.extend(rng.random_ratio(1, 3).then_some([1, 1]));
        ants.damages.extend(rng.random_ratio(1, 4).then_some(damage + 1));
        let patience = *[100, 3_000].choose(rng).unwrap();
        let builder = ants.scenario().to_builder();
        let points: Vec<_> =
            (0..=size[0]).flat_map(|x| (0..=size[1]).map(move |y| [x, y])).collect();
        let counts = rng.random_range(0..=2)..=rng.random_range(2..=3);
        let legal = counts.clone().flat_map(|towers| {
            let ants = Ants { towers, ..ants.clone() };
            subsets(&points, towers).into_iter().filter(move |layout| ants.allows(layout))
        });
        let variant = |&damage: &u32| builder.clone().damage(damage.into()).patience(patience);
        Self {
            played: play(legal, ants.damages.iter().map(variant), &ANT_FIGURES),
            builder: builder.towers(counts),
            patience,
            figures: &ANT_FIGURES,
            objectives: &[
                ("survival", "survival,held,carried,kills"),
                ("kills", "kills,survival,held,carried"),
                ("lifetime", "lifetime,fate,survival,held,carried,kills"),
                ("defence", "first_carry,defence,towers,survival,held,carried,kills"),
            ],
        }
    }

    fn drops(rng: &mut Rng) -> Self {
        let drops = Drops::random(5, 1, rng.random_range(5..=14), 1, "survival");
        let (builder, cells) = (drops.scenario().to_builder(), drops.empty_cells());
        let counts = rng.random_range(1..=2)..=rng.random_range(2..=3);
        let legal = counts.clone().flat_map(|starts| subsets(&cells, starts));
        Self {
            played: play(legal, [builder.clone()].into_iter(), &DROP_FIGURES),
            builder: builder.starts(counts),
            patience: 0,
            figures: &DROP_FIGURES,
            objectives: &[("survival", "survival,cracked"), ("clear", "cracked,min:survival")],
        }
    }

    fn terms(&self, count: usize, rng: &mut Rng) -> Vec<String> {
        let names: Vec<_> = self.figures.sample(rng, count).collect();
        let directions = ["", "", "min:", "max:"];
        names.into_iter().map(|name| format!("{}{name}", directions.choose(rng).unwrap())).collect()
    }
}

fn play(
    layouts: impl Iterator<Item = Vec<[i32; 2]>>,
    variants: impl Iterator<Item = ScenarioBuilder>,
    figures: &[&'static str],
) -> Vec<(Layout, Vec<Game>)> {
    let layouts: Vec<Layout> = layouts.map(|it| format!("{it:?}").parse().unwrap()).collect();
    let mut played: Vec<_> = layouts.iter().map(|layout| (layout.clone(), Vec::new())).collect();
    for variant in variants {
        let outcomes = variant.order(figures.join(",")).build().unwrap().score_all(&layouts);
        for ((_, games), outcome) in played.iter_mut().zip(outcomes.unwrap()) {
            games.push(figures.iter().map(|&name| (name, outcome.figure(name).unwrap())).collect());
        }
    }
    played
}

/// A random goal, and the whole of its true ranking.
fn draw_goal(field: &Field, rng: &mut Rng) -> (Scenario, Vec<(Layout, Game)>) {
    let mut order = field.terms(rng.random_range(0..=3), rng);
    if order.is_empty() {
        order.push(field.objectives.choose(rng).unwrap().0.into());
    }
    let (typed, first) = (order.join(","), order[0].rsplit(':').next().unwrap());
    let (name, ties) =
        field.objectives.iter().find(|(name, _)| *name == first).unwrap_or(&field.objectives[0]);
    if typed == *name {
        order.clear();
    }
    order.extend(ties.split(',').map(String::from));
    let front = field.terms(*[0, 0, 2, 3].choose(rng).unwrap(), rng);
    let draw_requirement = |_| {
        let (name, wanted) = *field.played.choose(rng).unwrap().1[0].choose(rng).unwrap();
        (name, *[">=", ">=", "<=", "<=", ">", "<", "==", "!="].choose(rng).unwrap(), wanted)
    };
    let mut requirements: Vec<_> = (0..2).map(draw_requirement).collect();
    requirements.truncate(rng.random_range(0..=2));

    let mut rows: Vec<_> = (field.played.iter())
        .filter(|(_, games)| games.iter().all(|game| requirements.iter().all(|it| meets(game, it))))
        .map(|(layout, games)| (layout, games.iter().min_by_key(|it| scores(it, &order)).unwrap()))
        .map(|(layout, worst)| (layout.clone(), worst.clone()))
        .collect();
    rows.sort_by_cached_key(|(it, game)| (Reverse(scores(game, &order)), it.len(), it.clone()));
    if !front.is_empty() {
        let all: Vec<_> = rows.iter().map(|(_, game)| scores(game, &front)).collect();
        let mut stay = all.iter().enumerate().map(|(rank, own)| {
            let matches = |other: &Vec<i64>| other.iter().zip(own).all(|(a, b)| a >= b);
            !all[..rank].iter().any(matches) && !all.iter().any(|it| it != own && matches(it))
        });
        rows.retain(|_| stay.next().unwrap());
    }

    let texts = requirements.iter().map(|(name, sign, wanted)| format!("{name} {sign} {wanted}"));
    let builder = field.builder.clone().require(texts).front(front.join(",")).order(typed);
    // A goal with a horizon takes no patience.
    let scenario = builder.clone().patience(field.patience).build().or_else(|_| builder.build());
    (scenario.unwrap(), rows)
}

#[track_caller]
fn assert_ranks(found: &Ranking, truth: &[(Layout, Game)], how: &str) {
    let context = format!("{how}: {}", serde_json::to_string(found.scenario()).unwrap());
    let layouts: Vec<_> = found.rows.iter().map(|row| row.layout.to_string()).collect();
    assert_eq!(layouts, Vec::from_iter(truth.iter().map(|it| it.0.to_string())), "{context}");
    for (row, (_, game)) in found.rows.iter().zip(truth) {
        for name in found.scenario().figure_names() {
            let expected = game.iter().find(|(own, _)| *own == name);
            assert!(expected.is_none_or(|it| row.outcome.figure(name) == Some(it.1)), "{context}");
        }
    }
}

fn check_goals(draw_field: fn(&mut Rng) -> Field) {
    for seed in 0..20 {
        let rng = &mut Rng::seed_from_u64(seed);
        let field = draw_field(rng);
        for _ in 0..6 {
            let (scenario, mut truth) = draw_goal(&field, rng);
            let (top, sandbox) = (*[1, 3, 2_000].choose(rng).unwrap(), Sandbox::new());
            truth.truncate(top);
            let search = scenario.search().strategy(Strategy::Exhaustive).top(top).threads(2);
            assert_ranks(&search.clone().run().unwrap(), &truth, "whole");

            let paths = [1, 2, 3].map(|index| {
                let path = sandbox.path(&format!("{index}.ckpt"));
                let shard = search.clone().shard(index, 3).checkpoint(&path);
                if index == 2 {
                    let evals = rng.random_range(1..=field.played.len() as u64 / 3 + 1);
                    shard.clone().evals(evals).run().unwrap();
                }
                shard.run().unwrap();
                path
            });
            assert_ranks(&antmill::merge(&paths).unwrap(), &truth, "in shards, one resumed");
        }
    }
}

#[test]
fn exhaustive_ranks_ants_as_sorting_every_layout_does_under_any_goal() {
    check_goals(Field::ants);
}

#[test]
fn exhaustive_ranks_drops_as_sorting_every_layout_does_under_any_goal() {
    check_goals(Field::drops);
}
