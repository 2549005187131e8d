//! The ways to make an ant input simpler.

use super::AntsInput;
use crate::check::shrink::{below, thinned};
use crate::layout::Point;

pub(super) const STEPS: [fn(&AntsInput) -> Vec<AntsInput>; 6] =
    [shorter, fewer_towers, smaller_map, less_range, less_damage, nearer_towers];

fn shorter(input: &AntsInput) -> Vec<AntsInput> {
    let with = |horizon| AntsInput { horizon, ..input.clone() };
    below(input.horizon, 1).into_iter().map(with).collect()
}

fn fewer_towers(input: &AntsInput) -> Vec<AntsInput> {
    thinned(&input.towers).into_iter().map(|towers| AntsInput { towers, ..input.clone() }).collect()
}

fn less_range(input: &AntsInput) -> Vec<AntsInput> {
    (0..input.range).map(|range| AntsInput { range, ..input.clone() }).collect()
}

fn less_damage(input: &AntsInput) -> Vec<AntsInput> {
    below(input.damage, 0).into_iter().map(|damage| AntsInput { damage, ..input.clone() }).collect()
}

/// Each row or column is merged into the one before it.
fn smaller_map(input: &AntsInput) -> Vec<AntsInput> {
    let moved = |shift: &dyn Fn(Point) -> Point| {
        let mut smaller = AntsInput { cake: shift(input.cake), ..input.clone() };
        let towers = input.towers.iter().map(|&tower| shift(tower));
        smaller.towers = towers.filter(|&tower| smaller.can_hold_a_tower(tower)).collect();
        smaller
    };
    let rows = (1..=input.cake.row).rev().map(|gone| {
        moved(&|point| Point::new(point.row - u16::from(point.row >= gone), point.column))
    });
    let columns = (1..=input.cake.column).rev().map(|gone| {
        moved(&|point| Point::new(point.row, point.column - u16::from(point.column >= gone)))
    });
    let is_allowed = |smaller: &AntsInput| smaller.cake.row > 0 && smaller.cake.column > 0;
    rows.chain(columns).filter(is_allowed).filter(|smaller| adds_no_stack(input, smaller)).collect()
}

/// Each tower one step north or west.
fn nearer_towers(input: &AntsInput) -> Vec<AntsInput> {
    let mut candidates = Vec::new();
    for (index, &Point { row, column }) in input.towers.iter().enumerate() {
        let steps = [(row.wrapping_sub(1), column), (row, column.wrapping_sub(1))];
        for point in steps.map(|(row, column)| Point::new(row, column)) {
            if input.can_hold_a_tower(point) && !input.towers.contains(&point) {
                let mut nearer = input.clone();
                nearer.towers[index] = point;
                candidates.push(nearer);
            }
        }
    }
    candidates
}

/// Two towers on one point are a rule of their own, and would turn one fault into another.
fn adds_no_stack(input: &AntsInput, smaller: &AntsInput) -> bool {
    smaller.layout().repeated_point().is_none() || input.layout().repeated_point().is_some()
}
