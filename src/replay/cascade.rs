//! A whole chain reaction, recorded so that any second of it can be looked up.

use serde::Serialize;

use super::flight::{Heading, SmallDrop};
use crate::drops::{Board, DropsOutcome, Fate, Reaction};
use crate::layout::{Layout, Point};

/// The order in which the reaction numbers its directions.
const HEADINGS: [Heading; 4] = [Heading::West, Heading::East, Heading::North, Heading::South];

pub(crate) struct Cascade<'a> {
    pub board: &'a Board,
    pub outcome: DropsOutcome,
    /// In order of time, the starts first.
    pub cracks: Vec<Crack>,
    /// In order of time.
    pub growths: Vec<Growth>,
    /// At the horizon, in the board's order.
    fates: Vec<Fate>,
}

/// The second and the cell of a crack, and for each of `Heading::ALL` the seconds until that small
/// drop is gone. Tuples keep a report small; `types.d.ts` names their parts for the page.
#[derive(Clone, Copy, Serialize)]
pub(crate) struct Crack(pub u32, pub Point, [u16; 4]);

/// A second, a waterdrop's index, and the size that it grew to without cracking.
#[derive(Clone, Copy, Serialize)]
pub(crate) struct Growth(u32, usize, u8);

impl<'a> Cascade<'a> {
    pub fn new(board: &'a Board, starts: &Layout) -> Self {
        let mut absorptions = Vec::new();
        let mut reaction = Reaction::new(board);
        let outcome = reaction.watch(starts.points(), |absorption| absorptions.push(absorption));
        let fates: Vec<Fate> = reaction.fates().collect();

        let crack = |second, point| {
            Crack(second, point, Heading::ALL.map(|heading| heading.way_out(point, board)))
        };
        let waterdrops = board.waterdrops().iter().zip(&fates);
        let waterdrops = waterdrops.map(|(waterdrop, fate)| {
            cracked_in(*fate).map(|second| crack(second, waterdrop.point))
        });
        let starts = starts.points().iter().map(|&start| Some(crack(0, start)));
        let mut sources: Vec<Option<Crack>> = waterdrops.chain(starts).collect();

        let mut growths = Vec::new();
        for absorption in absorptions {
            let second = absorption.second;
            if let Some(Crack(since, _, flights)) = &mut sources[absorption.source] {
                flights[HEADINGS[absorption.direction] as usize] = (second - *since) as u16;
            }
            if cracked_in(fates[absorption.waterdrop]) != Some(second) {
                growths.push(Growth(second, absorption.waterdrop, absorption.size));
            }
        }
        let mut cracks: Vec<Crack> = sources.into_iter().flatten().collect();
        cracks.sort_by_key(|crack| crack.0);
        Self { board, outcome, cracks, growths, fates }
    }

    /// The second after which nothing moves, or the horizon.
    pub fn end(&self) -> u32 {
        let landings =
            self.cracks.iter().flat_map(|crack| crack.2.map(|flight| crack.0 + u32::from(flight)));
        landings.max().unwrap_or(0).min(self.board.horizon())
    }

    /// Each waterdrop's state after `second`, in the board's order.
    pub fn fates_at(&self, second: u32) -> Vec<Fate> {
        let waterdrops = self.board.waterdrops().iter();
        let mut fates: Vec<_> =
            waterdrops.map(|waterdrop| Fate::Whole { size: waterdrop.size }).collect();
        for &Growth(_, waterdrop, size) in
            self.growths.iter().take_while(|growth| growth.0 <= second)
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
        for &Crack(since, source, flights) in
            self.cracks.iter().take_while(|crack| crack.0 <= second)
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
        &self.cracks[self.cracks.partition_point(|crack| crack.0 == 0)..]
    }
}

fn cracked_in(fate: Fate) -> Option<u32> {
    match fate {
        Fate::Cracked { second } => Some(second),
        Fate::Whole { .. } => None,
    }
}
