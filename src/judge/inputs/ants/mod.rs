//! Inputs for the ant judge.

mod fire;
mod generate;
mod moves;
mod plain;
mod simpler;
mod variant;

use self::plain::Plain;
use self::variant::Variant;
use super::smaller::seconds_before;
use super::{Input, Misreading, Rng, Scale};
use crate::ants::{Game, Map, Rules};
use crate::judge::answer;
use crate::layout::{Layout, Point};
use crate::scenario::judge::write_ants;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct AntsInput {
    /// The point `[n,m]`.
    cake: Point,
    /// Their order means nothing to the rules, but it may to a wrong solution.
    towers: Vec<Point>,
    damage: u32,
    range: u32,
    horizon: u32,
}

impl AntsInput {
    pub fn rules(&self) -> Rules {
        let &Self { cake, damage, range, horizon, .. } = self;
        Rules { map: Map::new(cake.row, cake.column), damage, range, horizon }
    }

    pub fn layout(&self) -> Layout {
        Layout::from_slice(&self.towers)
    }

    /// The game after `second`, or at its end if that comes first.
    pub fn game_at(&self, second: u32) -> Game {
        let mut game = Game::new(self.rules());
        game.start(self.layout().points());
        game.play_until(second);
        game
    }

    fn can_hold_a_tower(&self, point: Point) -> bool {
        self.rules().map.contains(point) && point != Map::NEST && point != self.cake
    }
}

impl Input for AntsInput {
    type Variant = Variant;

    fn random(rng: &mut Rng, scale: Scale) -> Self {
        generate::input(rng, scale)
    }

    fn text(&self) -> String {
        write_ants(self.rules(), &self.towers)
    }

    fn answer(&self) -> Vec<u8> {
        answer::of_game(&self.game_at(self.horizon))
    }

    fn simpler(&self, step: usize) -> Option<Vec<Self>> {
        simpler::STEPS.get(step).map(|step| step(self))
    }

    fn earlier(&self) -> Vec<Self> {
        seconds_before(self.horizon).map(|horizon| Self { horizon, ..self.clone() }).collect()
    }

    fn effort(&self) -> u64 {
        u64::from(self.horizon) * (self.towers.len() as u64 + 4)
    }

    fn variants() -> Vec<Variant> {
        <Variant as strum::VariantArray>::VARIANTS.into()
    }

    fn answer_under(&self, variant: Option<Variant>) -> Vec<u8> {
        Plain::new(self, variant).answer()
    }

    fn misreading(variant: Variant) -> Misreading {
        variant.misreading()
    }
}
