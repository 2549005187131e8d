//! What happened in a whole ant game, and when.

use serde::Serialize;

use super::archive::Archive;
use super::mill::Mill;
use super::moment::Moment;
use super::proof::Proof;
use crate::layout::Point;

/// The moment "Last seconds" comes this long before the theft.
const LAST_SECONDS: u64 = 30;

#[derive(Serialize)]
pub(crate) struct Story {
    /// The last second.
    #[serde(skip)]
    pub end: u64,
    #[serde(skip)]
    pub ending: Ending,
    /// Whether it goes on past the horizon.
    #[serde(skip)]
    pub is_whole_life: bool,
    #[serde(skip)]
    pub kills: u32,
    #[serde(skip)]
    pub carried: u64,
    /// The level of the last ant born.
    pub level: u16,
    pub pickups: u32,
    pub first_pickup: Option<u64>,
    pub last_pickup: Option<u64>,
    pub last_kill: Option<u64>,
    pub closest_call: Option<CloseCall>,
    pub longest_carry: Option<Carry>,
    pub mill: Option<Mill>,
    /// The moves that ended on each point, in the order of `Map::points`.
    #[serde(skip)]
    pub visits: Vec<u64>,
    #[serde(skip)]
    pub archive: Archive,
}

pub(crate) enum Ending {
    Theft,
    Horizon,
    /// Past the horizon, under a goal that looks no further.
    FirstCarry,
    Forever(Proof),
    Outlasts,
    OutOfPatience,
    /// The game goes on, but there was no time to play it again.
    CutShort,
}

/// The first time that a carrier who did not steal the cake came this near the nest.
#[derive(Clone, Copy, Serialize)]
pub(crate) struct CloseCall {
    pub second: u64,
    pub point: Point,
}

impl CloseCall {
    /// As the ant walks, were there no towers.
    pub fn steps(self) -> u16 {
        self.point.row + self.point.column
    }
}

/// One ant's time with the cake, from the pick-up to its death or the end of the game.
#[derive(Clone, Copy, Serialize)]
pub(crate) struct Carry {
    pub from: u64,
    pub to: u64,
}

impl Story {
    pub fn proof(&self) -> Option<&Proof> {
        if let Ending::Forever(proof) = &self.ending { Some(proof) } else { None }
    }

    /// In order of time, from the opening to the ending.
    pub fn moments(&self) -> Vec<Moment> {
        let falls = matches!(self.ending, Ending::Theft);
        let longest_carry = self.longest_carry.map(|carry| carry.from);
        let is_new = ![self.first_pickup, self.last_pickup].contains(&longest_carry);
        let last_seconds = self.end.checked_sub(LAST_SECONDS);
        let mill = self.mill.as_ref().filter(|_| self.proof().is_none());
        let ending = match self.ending {
            Ending::Theft => "Theft",
            Ending::Horizon => "Horizon",
            Ending::FirstCarry => "First carry",
            Ending::Forever(_) | Ending::Outlasts => "End of time",
            Ending::OutOfPatience => "Out of patience",
            Ending::CutShort => "Cut short",
        };
        Moment::in_order([
            (Some(0), "Opening"),
            (self.first_pickup, "First pick-up"),
            (self.closest_call.map(|call| call.second), "Closest call"),
            (longest_carry.filter(|_| is_new), "Longest carry"),
            (mill.map(|mill| mill.since), "Into the mill"),
            (self.proof().map(|proof| proof.first), "The loop"),
            (self.last_pickup.filter(|_| self.pickups > 1), "Last pick-up"),
            (self.last_kill.filter(|_| !falls), "Last kill"),
            (last_seconds.filter(|_| falls && self.is_whole_life), "Last seconds"),
            (Some(self.end), ending),
        ])
    }
}
