//! The state after each second. Every line names its second, so `diff` shows where two traces part.

use std::io::{self, Write};
use std::ops::RangeInclusive;

use crate::ants::{Game, Map};
use crate::drops::Fate;
use crate::layout::Point;
use crate::replay::Cascade;

/// The second that `game` has just played, with the pheromone on `scented` if that is given.
pub(crate) fn ants(game: &Game, scented: Option<Map>, out: &mut dyn Write) -> io::Result<()> {
    let t = game.second();
    let theft = u8::from(!game.outcome().held);
    writeln!(out, "t={t} ants={} theft={theft}", game.ants().count())?;
    for ant in game.ants() {
        let (age, level, hp, cake) = (ant.age, ant.level, ant.hp, u8::from(ant.carries));
        let Point { row: x, column: y } = ant.point;
        writeln!(out, "t={t} ant age={age} level={level} hp={hp} x={x} y={y} cake={cake}")?;
    }
    for point in scented.into_iter().flat_map(Map::points) {
        let (amount, Point { row: x, column: y }) = (game.pheromone(point), point);
        if amount > 0 {
            writeln!(out, "t={t} pheromone x={x} y={y} amount={amount}")?;
        }
    }
    Ok(())
}

pub(crate) fn drops(
    case: usize,
    cascade: &Cascade,
    seconds: RangeInclusive<u32>,
    out: &mut dyn Write,
) -> io::Result<()> {
    for t in seconds {
        for (waterdrop, fate) in cascade.board.waterdrops().iter().zip(cascade.fates_at(t)) {
            let Point { row: x, column: y } = waterdrop.point;
            let (key, value) = match fate {
                Fate::Whole { size } => ("size", size.into()),
                Fate::Cracked { second } => ("cracked", second),
            };
            writeln!(out, "case={case} t={t} waterdrop x={x} y={y} {key}={value}")?;
        }
        for small in cascade.flying_at(t) {
            let (Point { row: x, column: y }, heading) = (small.point, small.heading.name());
            writeln!(out, "case={case} t={t} drop x={x} y={y} heading={heading}")?;
        }
    }
    Ok(())
}
