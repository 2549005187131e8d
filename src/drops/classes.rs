//! Starts whose small drops reach the same waterdrops, and so differ only in timing.

use rustc_hash::FxHashMap;

use super::board::{Board, Link, Links};
use crate::layout::Point;

/// A class lies within this many cells of one row or column.
pub(super) const MOST_PLACES: usize = u64::BITS as usize;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Class {
    /// From its first cell.
    links: Links,
    /// A bit for each member, by its distance from the first.
    pub(super) places: u64,
}

impl Class {
    /// Starts that reach no waterdrop within the horizon. They need no place each.
    pub const INERT: Self = Self { links: [Link::OFF_BOARD; 4], places: 1 };

    /// The class that has only this empty cell.
    pub fn of_one(board: &Board, cell: Point) -> Self {
        let in_time = |link: Link| {
            if u32::from(link.distance) <= board.horizon() { link } else { Link::OFF_BOARD }
        };
        Self { links: board.links_from_empty(cell).map(in_time), places: 1 }
    }

    /// Joins the classes of ascending cells, and gives each with its members' numbers, unless
    /// that leaves more than `most`.
    pub(super) fn sort(
        singles: impl Iterator<Item = Self>,
        most: usize,
    ) -> Option<Vec<(Self, Vec<u32>)>> {
        let mut classes: Vec<(Self, Vec<u32>)> = Vec::new();
        let mut newest_by_targets = FxHashMap::default();
        for (number, own) in (0..).zip(singles) {
            let targets = own.links.map(|link| link.waterdrop);
            let newest = newest_by_targets.entry(targets).or_insert(usize::MAX);
            if let Some((class, members)) = classes.get_mut(*newest)
                && let place = class.distance_to(&own)
                && place < MOST_PLACES
            {
                class.places |= 1 << place;
                members.push(number);
            } else if classes.len() == most {
                return None;
            } else {
                *newest = classes.len();
                classes.push((own, vec![number]));
            }
        }
        Some(classes)
    }

    /// Its flights across and its flights down, if it has both.
    pub(super) fn arms(&self) -> Option<[Self; 2]> {
        let ([west, east, north, south], off) = (self.links, Link::OFF_BOARD);
        let arms = [[west, east, off, off], [off, off, north, south]];
        Some(arms.map(|links| Self { links, ..*self })).filter(|it| !it.iter().any(Self::is_inert))
    }

    pub fn is_inert(&self) -> bool {
        self.links == Self::INERT.links
    }

    /// Each place further lengthens a flight west or north, and shortens one east or south.
    pub(super) fn links_at(&self, place: u32) -> Links {
        std::array::from_fn(|direction| {
            let Link { waterdrop, distance } = self.links[direction];
            let change = if direction % 2 == 0 { place as i16 } else { -(place as i16) };
            Link { waterdrop, distance: distance.saturating_add_signed(change) }
        })
    }

    /// Cells with the same targets share a line with them, so any one flight tells.
    fn distance_to(&self, other: &Self) -> usize {
        let mut flights = self.links.iter().zip(other.links);
        let flight = flights.find(|(own, _)| own.is_on_board());
        flight.map_or(0, |(own, other)| own.distance.abs_diff(other.distance).into())
    }
}
