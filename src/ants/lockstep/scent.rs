//! Step 2: each ant adds pheromone to its point.

use super::colony::Colony;
use super::ground::Ground;
use super::vector::Lanes;

#[inline(always)]
pub(super) fn lay_scent<S: Lanes>(colony: &Colony<S>, grounds: &mut [Ground], now: i16) {
    let grounds = &mut grounds[..S::COUNT];
    for (lane, ground) in grounds.iter_mut().enumerate() {
        for ant in &colony.ants {
            ground.lay_scent(ant.place.cell[lane], now);
        }
    }
    for (lane, ground) in grounds.iter_mut().enumerate() {
        ground.lay_carrier_scent(colony.carrier.cell[lane]);
    }
}
