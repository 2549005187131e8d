//! The ways to make a drops input simpler.

use super::{Case, DropsInput};
use crate::judge::inputs::smaller::{below, seconds_before, thinned};
use crate::layout::Point;

const STEPS: [fn(&Case) -> Vec<Case>; 5] =
    [shorter, fewer_waterdrops, later_start, smaller_board, smaller_waterdrops];

/// Step 0 leaves out cases. The others go through `STEPS` for each case in turn.
pub(super) fn candidates(DropsInput(cases): &DropsInput, step: usize) -> Option<Vec<DropsInput>> {
    let Some(step) = step.checked_sub(1) else {
        let fewer = thinned(cases).into_iter().filter(|cases| !cases.is_empty());
        return Some(fewer.map(DropsInput).collect());
    };
    let index = step / STEPS.len();
    let simpler = STEPS[step % STEPS.len()](cases.get(index)?);
    Some(simpler.into_iter().map(|case| replaced(cases, index, case)).collect())
}

pub(super) fn earlier(DropsInput(cases): &DropsInput) -> Vec<DropsInput> {
    let cut_off = |(index, case): (usize, &Case)| {
        let with = |horizon| replaced(cases, index, Case { horizon, ..case.clone() });
        seconds_before(case.horizon).map(with).collect::<Vec<_>>()
    };
    cases.iter().enumerate().flat_map(cut_off).collect()
}

fn replaced(cases: &[Case], index: usize, case: Case) -> DropsInput {
    DropsInput([&cases[..index], &[case], &cases[index + 1..]].concat())
}

fn shorter(case: &Case) -> Vec<Case> {
    below(case.horizon, 1).into_iter().map(|horizon| Case { horizon, ..case.clone() }).collect()
}

fn fewer_waterdrops(case: &Case) -> Vec<Case> {
    let fewer = thinned(&case.waterdrops).into_iter().filter(|waterdrops| !waterdrops.is_empty());
    fewer.map(|waterdrops| Case { waterdrops, ..case.clone() }).collect()
}

/// The start takes a waterdrop's place, which skips the opening of the chain.
fn later_start(case: &Case) -> Vec<Case> {
    let from = |index| {
        let mut later = case.clone();
        later.start = later.waterdrops.remove(index).0;
        later
    };
    (0..case.waterdrops.len()).map(from).filter(|later| !later.waterdrops.is_empty()).collect()
}

fn smaller_waterdrops(case: &Case) -> Vec<Case> {
    let with = |index: usize, size| {
        let mut smaller = case.clone();
        smaller.waterdrops[index].1 = size;
        smaller
    };
    let sizes = case.waterdrops.iter().map(|&(_, size)| size).enumerate();
    sizes.flat_map(|(index, size)| (1..size).map(move |size| with(index, size))).collect()
}

/// Without some of the empty rows, or some of the empty columns.
fn smaller_board(case: &Case) -> Vec<Case> {
    let mut candidates = Vec::new();
    for axis in 0..2 {
        let line = |point: Point| <[u16; 2]>::from(point)[axis];
        let cells = || case.waterdrops.iter().map(|&(point, _)| point).chain([case.start]);
        let is_empty = |&number: &u16| cells().all(|cell| line(cell) != number);
        let empty: Vec<u16> = (1..=line(case.corner)).filter(is_empty).collect();
        for kept in thinned(&empty) {
            let shift = |point: Point| {
                let up_to = |lines: &[u16]| lines.partition_point(|&other| other <= line(point));
                let mut place = <[u16; 2]>::from(point);
                place[axis] -= (up_to(&empty) - up_to(&kept)) as u16;
                Point::from(place)
            };
            candidates.push(Case {
                corner: shift(case.corner),
                waterdrops: case.waterdrops.iter().map(|&(at, size)| (shift(at), size)).collect(),
                start: shift(case.start),
                horizon: case.horizon,
            });
        }
    }
    candidates
}
