//! The plain simulator's step 3.

use super::plain::{Ant, Event, Plain};
use super::variant::Variant;
use crate::layout::Point;

/// East, south, west, north: clockwise, and the order in which ties go.
const STEPS: [(i16, i16); 4] = [(0, 1), (1, 0), (0, -1), (-1, 0)];

impl Plain<'_> {
    pub fn walk(&mut self, index: usize) {
        let Ant { point, previous, age, .. } = self.ants[index];
        let neighbours = STEPS.map(|(down, across)| {
            Point::new(
                point.row.wrapping_add_signed(down),
                point.column.wrapping_add_signed(across),
            )
        });
        let map = self.input.rules().map;
        // `None` where the neighbour is not open.
        let scents = neighbours.map(|next| {
            let is_open = map.contains(next) && *self.crowd.at(next) == 0 && next != previous;
            is_open.then(|| *self.pheromone.at(next))
        });
        let way = self.choose(scents, age);

        self.note(Event::BoxedIn, way.is_none());
        self.ants[index].has_moved = way.is_some();
        if way.is_some() || !self.reads(Variant::StuckKeepsPrevious) {
            self.ants[index].previous = point;
        }
        if let Some(way) = way {
            self.vacate(point);
            *self.crowd.at(neighbours[way]) += 1;
            self.ants[index].point = neighbours[way];
        }
    }

    fn choose(&self, scents: [Option<u32>; 4], age: u32) -> Option<usize> {
        let most = scents.into_iter().flatten().max()?;
        let is_best = |way: &usize| scents[*way] == Some(most);
        let faced = (0..4).find(is_best)?;
        let is_untied = self.reads(Variant::TurnOnlyIfTied) && (0..4).filter(is_best).count() == 1;
        if !self.turns_at(age) || is_untied {
            return Some(faced);
        }
        let mut counter_clockwise = (1..=4).map(|quarters| (faced + 4 - quarters) % 4);
        if self.reads(Variant::TurnOnlyToTies) {
            counter_clockwise.find(is_best)
        } else {
            counter_clockwise.find(|&way| scents[way].is_some())
        }
    }

    fn turns_at(&self, age: u32) -> bool {
        if self.reads(Variant::TurnEarly) {
            age % 5 == 3
        } else if self.reads(Variant::TurnLate) {
            age.is_multiple_of(5) && age > 0
        } else if self.reads(Variant::TurnLateAndAtBirth) {
            age.is_multiple_of(5)
        } else {
            age % 5 == 4
        }
    }
}
