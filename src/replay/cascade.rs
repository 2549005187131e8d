//! A whole chain reaction, recorded so that any second of it can be looked up.

use std::borrow::Cow;

use super::flight::{Heading, SmallDrop};
use super::moment::Moment;
use crate::drops::{Absorption, Board, DropsOutcome, Fate, Reaction};
use crate::layout::{Layout, Point};

/// The order in which the reaction numbers its directions.
const HEADINGS: [Heading; 4] = [Heading::West, Heading::East, Heading::North, Heading::South];

pub(crate) struct Cascade<'a> {
    pub board: Cow<'a, Board>,
    pub outcome: DropsOutcome,
    /// In order of time, the starts first.
    pub cracks: Vec<Crack>,
    /// In order of time.
    pub growths: Vec<Growth>,
    /// At the horizon, in the board's order.
    fates: Vec<Fate>,
}

#[derive(Clone, Copy)]
pub(crate) struct Crack {
    pub second: u32,
    pub point: Point,
    /// The waterdrop's index. The starts are numbered after the waterdrops.
    pub source: usize,
    /// For each of `Heading::ALL`, the seconds until that small drop is gone.
    pub flights: [u16; 4],
}

/// A waterdrop that grew without cracking.
#[derive(Clone, Copy)]
pub(crate) struct Growth {
    pub second: u32,
    pub waterdrop: usize,
    pub size: u8,
}

impl<'a> Cascade<'a> {
    pub fn into_owned(self) -> Cascade<'static> {
        let Self { board, outcome, cracks, growths, fates } = self;
        Cascade { board: Cow::Owned(board.into_owned()), outcome, cracks, growths, fates }
    }

    pub fn new(board: &'a Board, starts: &Layout) -> Self {
        let mut absorptions = Vec::new();
        let mut reaction = Reaction::new(board);
        let outcome = reaction.watch(starts.points(), |absorption| absorptions.push(absorption));
        let fates: Vec<Fate> = reaction.fates().collect();

        let waterdrops = board.waterdrops().iter().zip(&fates);
        let waterdrops = waterdrops.map(|(waterdrop, &fate)| (waterdrop.point, cracked_in(fate)));
        let starts = starts.points().iter().map(|&start| (start, Some(0)));
        let crack = |(source, (point, second)): (usize, (Point, Option<u32>))| {
            let flights = Heading::ALL.map(|heading| heading.way_out(point, board));
            Some(Crack { second: second?, point, source, flights })
        };
        let mut by_source: Vec<_> = waterdrops.chain(starts).enumerate().map(crack).collect();

        let mut growths = Vec::new();
        for Absorption { second, source, direction, waterdrop, size } in absorptions {
            if let Some(crack) = &mut by_source[source] {
                crack.flights[HEADINGS[direction] as usize] = (second - crack.second) as u16;
            }
            if cracked_in(fates[waterdrop]) != Some(second) {
                growths.push(Growth { second, waterdrop, size });
            }
        }
        let mut cracks: Vec<Crack> = by_source.into_iter().flatten().collect();
        cracks.sort_by_key(|crack| crack.second);
        Self { board: Cow::Borrowed(board), outcome, cracks, growths, fates }
    }

    /// The second after which nothing moves, or the horizon.
    pub fn end(&self) -> u32 {
        let landings = |crack: &Crack| crack.flights.map(|flight| crack.second + u32::from(flight));
        self.cracks.iter().flat_map(landings).max().unwrap_or(0).min(self.board.horizon())
    }

    /// The first second with the most cracks and their number, if any second has several.
    pub fn busiest(&self) -> Option<(u32, usize)> {
        let seconds = self.bursts().chunk_by(|a, b| a.second == b.second);
        let most = seconds.rev().max_by_key(|cracks| cracks.len())?;
        (most.len() > 1).then_some((most[0].second, most.len()))
    }

    /// In order of time, from the opening to the ending.
    pub fn moments(&self) -> Vec<Moment> {
        let bursts = self.bursts();
        Moment::in_order([
            (Some(0), "Opening"),
            (bursts.first().map(|crack| crack.second), "First crack"),
            (self.busiest().map(|(second, _)| second), "Busiest"),
            (bursts.iter().skip(1).next_back().map(|crack| crack.second), "Last crack"),
            (Some(self.end()), "Ending"),
        ])
    }

    /// Each waterdrop's state after `second`, in the board's order.
    pub fn fates_at(&self, second: u32) -> Vec<Fate> {
        let waterdrops = self.board.waterdrops().iter();
        let mut fates: Vec<_> =
            waterdrops.map(|waterdrop| Fate::Whole { size: waterdrop.size }).collect();
        for &Growth { waterdrop, size, .. } in
            self.growths.iter().take_while(|growth| growth.second <= second)
        {
            fates[waterdrop] = Fate::Whole { size };
        }
        for (fate, &last) in fates.iter_mut().zip(&self.fates) {
            if cracked_in(last).is_some_and(|cracked| cracked <= second) {
                *fate = last;
            }
        }
        fates
    }

    /// The small drops on the board after `second`, by cell and then heading.
    pub fn flying_at(&self, second: u32) -> Vec<SmallDrop> {
        let mut flying = Vec::new();
        for &Crack { second: since, point: source, flights, .. } in
            self.cracks.iter().take_while(|crack| crack.second <= second)
        {
            for (heading, flight) in Heading::ALL.into_iter().zip(flights) {
                if second - since < u32::from(flight) {
                    let point = heading.walk(source, (second - since) as u16);
                    flying.push(SmallDrop { point, heading });
                }
            }
        }
        flying.sort_unstable();
        flying
    }

    /// The waterdrops' cracks, without the starts.
    pub fn bursts(&self) -> &[Crack] {
        &self.cracks[self.cracks.partition_point(|crack| crack.second == 0)..]
    }
}

fn cracked_in(fate: Fate) -> Option<u32> {
    match fate {
        Fate::Cracked { second } => Some(second),
        Fate::Whole { .. } => None,
    }
}
