//! The state after each second. Every line names its second, so `diff` shows where two traces part.

use std::io::{self, Write};
use std::ops::RangeInclusive;

use crate::ants::{Game, Map, hits};
use crate::drops::Fate;
use crate::layout::{Layout, Point};
use crate::replay::Cascade;
use crate::scenario::judge::DropsCase;

/// A judge input's game, second by second, from [`JudgeInput::trace`](super::JudgeInput::trace).
#[must_use = "nothing is played until it is written"]
pub struct Trace {
    games: Games,
    first: Option<u32>,
    last: Option<u32>,
    has_pheromone: bool,
    has_shots: bool,
}

enum Games {
    /// It stands before the first second that is wanted, or at its end.
    Ants(Box<Game>, Map),
    /// Each with its number.
    Drops(Vec<(usize, DropsCase)>),
}

impl Trace {
    pub(super) fn of_ants(mut game: Game, map: Map, first: Option<u32>, last: Option<u32>) -> Self {
        game.play_until(first.unwrap_or(0).saturating_sub(1));
        Self::new(Games::Ants(game.into(), map), first, last)
    }

    pub(super) fn of_drops(
        cases: Vec<(usize, DropsCase)>,
        first: Option<u32>,
        last: Option<u32>,
    ) -> Self {
        Self::new(Games::Drops(cases), first, last)
    }

    fn new(games: Games, first: Option<u32>, last: Option<u32>) -> Self {
        Self { games, first, last, has_pheromone: false, has_shots: false }
    }

    /// Ants: whether to add the pheromone.
    pub fn pheromone(self, has_pheromone: bool) -> Self {
        Self { has_pheromone, ..self }
    }

    /// Ants: whether to add each tower's target and the ants that it hit.
    pub fn shots(self, has_shots: bool) -> Self {
        Self { has_shots, ..self }
    }

    /// The game's last second, if that comes before the trace's first, which leaves it empty.
    pub fn ends_early(&self) -> Option<u32> {
        match &self.games {
            Games::Ants(game, _) => game.is_over().then(|| game.second()),
            Games::Drops(cases) => {
                let latest = cases.iter().map(|(_, case)| case.board.horizon()).max().unwrap_or(0);
                (self.first > Some(latest)).then_some(latest)
            }
        }
    }

    /// Writes the lines of `antmill judge --trace`.
    pub fn write(self, mut out: impl Write) -> io::Result<()> {
        let seconds = |last: u32| self.first.unwrap_or(last.min(1))..=last;
        match self.games {
            Games::Ants(mut game, map) => {
                let scented = self.has_pheromone.then_some(map);
                let extras = Extras { scented, has_shots: self.has_shots };
                for second in seconds(self.last.unwrap_or(u32::MAX)) {
                    if game.is_over() {
                        break;
                    }
                    ants(&mut game, second, extras, &mut out)?;
                }
                Ok(())
            }
            Games::Drops(cases) => cases.iter().try_for_each(|(number, case)| {
                let cascade = Cascade::new(&case.board, &Layout::from_iter([case.start]));
                // Once nothing moves the seconds are all alike, so the trace ends there.
                let last = self.last.unwrap_or(cascade.end().max(self.first.unwrap_or(0)));
                drops(*number, &cascade, seconds(last.min(case.board.horizon())), &mut out)
            }),
        }
    }
}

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
