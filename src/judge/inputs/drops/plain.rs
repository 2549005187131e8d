//! A plain simulator of the drops game that can misread one rule.

use std::mem;

use rustc_hash::FxHashMap;

use super::Case;
use super::variant::{STEPS, Sequence, Step, Variant};
use crate::drops::Fate;
use crate::layout::Point;

pub(super) struct Played {
    pub fates: Vec<Fate>,
    /// The seconds in which a waterdrop absorbed a small drop.
    pub arrivals: Vec<u32>,
    /// The last second in which a waterdrop absorbed more than it needed to crack.
    pub surplus: Option<u32>,
}

pub(super) fn play(case: &Case, variant: Option<Variant>) -> Played {
    let (steps, order) = match variant {
        Some(Variant::SurplusFliesOn { steps, order }) => (steps, Some(order)),
        Some(Variant::StopsEarly | Variant::NoCrackAtTheEnd) | None => (STEPS, None),
    };
    let crack = |point: Point| steps.map(|step| (point, step));
    let cells: FxHashMap<Point, usize> = case.waterdrops.iter().map(|one| one.0).zip(0..).collect();
    let fates = case.waterdrops.iter().map(|&(_, size)| Fate::Whole { size }).collect();
    let mut played = Played { fates, arrivals: Vec::new(), surplus: None };
    let mut flying: Vec<(Point, Step)> = crack(case.start).into();

    for second in 1..=case.horizon - u32::from(variant == Some(Variant::StopsEarly)) {
        let mut full = Vec::new();
        if order == Some(Sequence::Headings) {
            flying.sort_by_key(|(_, own)| steps.iter().position(|step| step == own));
        }
        for (from, step) in mem::take(&mut flying) {
            let Some(point) = next_cell(case, from, step) else { continue };
            let waterdrop = cells.get(&point).map(|&index| (index, &mut played.fates[index]));
            match waterdrop {
                Some((index, Fate::Whole { size })) if *size <= 4 || order.is_none() => {
                    *size += 1;
                    played.arrivals.push(second);
                    if *size > 5 {
                        played.surplus = Some(second);
                    } else if *size == 5 {
                        full.push(index);
                        if order == Some(Sequence::Queue) {
                            flying.extend(crack(point));
                        }
                    }
                }
                Some(_) | None => flying.push((point, step)),
            }
        }
        if second == case.horizon && variant == Some(Variant::NoCrackAtTheEnd) {
            break;
        }
        if order == Some(Sequence::Input) {
            full.sort_unstable();
        }
        for index in full {
            played.fates[index] = Fate::Cracked { second };
            if order != Some(Sequence::Queue) {
                flying.extend(crack(case.waterdrops[index].0));
            }
        }
        if flying.is_empty() {
            break;
        }
    }
    played
}

fn next_cell(case: &Case, from: Point, (down, across): Step) -> Option<Point> {
    let (row, column) =
        (from.row.checked_add_signed(down)?, from.column.checked_add_signed(across)?);
    let is_on_board =
        (1..=case.corner.row).contains(&row) && (1..=case.corner.column).contains(&column);
    is_on_board.then_some(Point::new(row, column))
}
