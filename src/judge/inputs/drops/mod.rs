//! Inputs for the drops judge.

mod generate;
mod plain;
mod simpler;
mod variant;

use self::variant::Variant;
use super::{Input, Misreading, Rng, Scale};
use crate::drops::{Board, Reaction, Waterdrop};
use crate::judge::answer;
use crate::layout::Point;
use crate::scenario::judge::{DropsCase, write_drops};

/// One case or more.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct DropsInput(Vec<Case>);

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Case {
    /// The point `[r,c]`.
    corner: Point,
    /// Each one's cell and size.
    waterdrops: Vec<(Point, u8)>,
    start: Point,
    horizon: u32,
}

impl Case {
    fn checked(&self) -> DropsCase {
        let waterdrops = self.waterdrops.iter().map(|&(point, size)| Waterdrop { point, size });
        let Point { row, column } = self.corner;
        let board = Board::new(row, column, waterdrops.collect(), self.horizon);
        DropsCase { board, start: self.start }
    }
}

impl DropsInput {
    pub fn cases(&self) -> impl Iterator<Item = DropsCase> {
        self.0.iter().map(Case::checked)
    }
}

impl Input for DropsInput {
    type Variant = Variant;

    fn random(rng: &mut Rng, scale: Scale) -> Self {
        generate::input(rng, scale)
    }

    fn text(&self) -> String {
        self.cases().map(|case| write_drops(&case.board, case.start)).collect()
    }

    fn answer(&self) -> Vec<u8> {
        let mut out = Vec::new();
        for case in self.cases() {
            let mut reaction = Reaction::new(&case.board);
            reaction.play(&[case.start]);
            answer::drops(reaction.fates(), &mut out);
        }
        out
    }

    fn simpler(&self, step: usize) -> Option<Vec<Self>> {
        simpler::candidates(self, step)
    }

    fn earlier(&self) -> Vec<Self> {
        simpler::earlier(self)
    }

    fn effort(&self) -> u64 {
        self.0.iter().map(|case| u64::from(case.horizon)).sum()
    }

    fn variants() -> Vec<Variant> {
        Variant::all()
    }

    fn answer_under(&self, variant: Option<Variant>) -> Vec<u8> {
        let mut out = Vec::new();
        for case in &self.0 {
            answer::drops(plain::play(case, variant).fates.into_iter(), &mut out);
        }
        out
    }

    fn misreading(variant: Variant) -> Misreading {
        variant.misreading()
    }
}
