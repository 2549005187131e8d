//! The ways to make an ant input simpler.

use super::AntsInput;
use crate::judge::inputs::smaller::{below, thinned};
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
    let mut candidates = Vec::new();
    for (axis, last) in <[u16; 2]>::from(input.cake).into_iter().enumerate() {
        for gone in (1..=last).rev().filter(|_| last > 1) {
            candidates.push(squeezed(input, |point| {
                let mut place = <[u16; 2]>::from(point);
                place[axis] -= u16::from(place[axis] >= gone);
                place.into()
            }));
        }
    }
    candidates
}

/// A tower that loses its place takes the nearest free one. Two towers on one point are a rule of
/// their own, so a shared point is kept only in an input that had one.
fn squeezed(input: &AntsInput, shift: impl Fn(Point) -> Point) -> AntsInput {
    let may_share = input.layout().repeated_point().is_some();
    let mut smaller = AntsInput { cake: shift(input.cake), towers: Vec::new(), ..*input };
    for wanted in input.towers.iter().map(|&tower| shift(tower)) {
        let is_free = |&point: &Point| {
            smaller.can_hold_a_tower(point) && (may_share || !smaller.towers.contains(&point))
        };
        let steps =
            |point: &Point| point.row.abs_diff(wanted.row) + point.column.abs_diff(wanted.column);
        let nearest = smaller.rules().map.points().filter(is_free).min_by_key(steps);
        smaller.towers.extend(nearest);
    }
    smaller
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
