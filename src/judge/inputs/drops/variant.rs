//! The known misreadings of the drops game.

use crate::judge::inputs::Misreading;

/// Down and across.
pub(super) type Step = (i16, i16);

pub(super) const STEPS: [Step; 4] = [(0, 1), (1, 0), (0, -1), (-1, 0)];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Variant {
    /// Second T is not played.
    StopsEarly,
    /// In second T a waterdrop grows and does not crack.
    NoCrackAtTheEnd,
    /// A waterdrop cracks at the first small drop that fills it, and the later ones pass. Which
    /// come later is an accident of the program, so each usual order is a variant.
    SurplusFliesOn { steps: [Step; 4], order: Sequence },
}

/// The order in which a program moves the small drops.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Sequence {
    /// New ones take the place of the one that made them, as in a breadth-first search.
    Queue,
    /// New ones go last, in the order of the cracks.
    Cracks,
    /// New ones go last, in the input's order of their waterdrops.
    Input,
    /// All of one heading, then all of the next.
    Headings,
}

impl Variant {
    pub fn all() -> Vec<Self> {
        let mut all = vec![Self::StopsEarly, Self::NoCrackAtTheEnd];
        for digits in 0..256 {
            let steps = [0, 2, 4, 6].map(|shift| STEPS[digits >> shift & 3]);
            if STEPS.iter().all(|step| steps.contains(step)) {
                let orders =
                    [Sequence::Queue, Sequence::Cracks, Sequence::Input, Sequence::Headings];
                all.extend(orders.map(|order| Self::SurplusFliesOn { steps, order }));
            }
        }
        all
    }

    pub fn misreading(self) -> Misreading {
        let (as_if, rule) = match self {
            Self::StopsEarly => (
                "the game ended before second T",
                "Second T is played in full: small drops move, waterdrops grow, and a crack in \
                 that second counts.",
            ),
            Self::NoCrackAtTheEnd => (
                "a crack in second T did not count",
                "A waterdrop that cracks at or before second T is reported as cracked.",
            ),
            Self::SurplusFliesOn { .. } => (
                "a small drop flew on through a waterdrop that cracks in the same second",
                "A waterdrop first absorbs all the small drops that reach it in that second, and \
                 only then cracks. Any surplus is lost.",
            ),
        };
        Misreading { as_if, rule }
    }
}
