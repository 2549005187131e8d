//! The ground where no shot can hurt an ant. Without any, no layout holds for ever.

use crate::ants::Rules;
use crate::layout::Point;

/// How many such points the ants can reach. It may count too many if the cake is walled off.
pub(super) fn shelter(Rules { map, damage, range, .. }: Rules, towers: &[Point]) -> usize {
    let ground = map.reach(&towers.iter().copied().collect());
    let is_safe = |point: &Point| {
        let squared = |a: u16, b| u32::from(a.abs_diff(b)).pow(2);
        let distance = |at: &Point| squared(at.row, point.row) + squared(at.column, point.column);
        damage == 0 || towers.iter().all(|tower| distance(tower) > range * range)
    };
    let reached = map.points().filter(|&point| ground.is_none_or(|ground| ground.contains(point)));
    reached.filter(is_safe).count()
}
