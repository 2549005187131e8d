//! The state after each second. Every line names its second, so `diff` shows where two traces part.

use std::io::{self, Write};
use std::ops::RangeInclusive;

use crate::ants::{Game, Map, hits};
use crate::drops::Fate;
use crate::layout::Point;
use crate::replay::Cascade;

/// What an ants trace has besides the ants.
#[derive(Clone, Copy)]
pub(crate) struct Extras {
    /// The game's map, if its pheromone is wanted.
    pub scented: Option<Map>,
    pub has_shots: bool,
}

struct Shot {
    tower: Point,
    target: Point,
    /// Oldest first, the target among them.
    victims: Vec<Point>,
}

/// Plays to the end of second `t`, which the game must reach, and prints that second.
pub(crate) fn ants(game: &mut Game, t: u32, extras: Extras, out: &mut dyn Write) -> io::Result<()> {
    let mut shots = Vec::new();
    game.watch_until(t, |game| {
        if extras.has_shots && game.second() == t {
            shots = aim(game);
        }
    });
    let theft = u8::from(!game.outcome().held);
    writeln!(out, "t={t} ants={} theft={theft}", game.ants().count())?;
    for ant in game.ants() {
        let (age, level, hp, cake) = (ant.age, ant.level, ant.hp, u8::from(ant.carries));
        let Point { row: x, column: y } = ant.point;
        writeln!(out, "t={t} ant age={age} level={level} hp={hp} x={x} y={y} cake={cake}")?;
    }
    for Shot { tower: Point { row: x, column: y }, target, victims } in shots {
        let pair = |point: Point| format!("{},{}", point.row, point.column);
        let victims: Vec<_> = victims.into_iter().map(pair).collect();
        writeln!(out, "t={t} shot x={x} y={y} target={} hit={}", pair(target), victims.join(";"))?;
    }
    for point in extras.scented.into_iter().flat_map(Map::points) {
        let (amount, Point { row: x, column: y }) = (game.pheromone(point), point);
        if amount > 0 {
            writeln!(out, "t={t} pheromone x={x} y={y} amount={amount}")?;
        }
    }
    Ok(())
}

fn aim(game: &Game) -> Vec<Shot> {
    let shot = |(tower, target)| {
        let victims = game.ants().map(|ant| ant.point).filter(|&ant| hits(tower, target, ant));
        Shot { tower, target, victims: victims.collect() }
    };
    game.shots().map(shot).collect()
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
