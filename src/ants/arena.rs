//! What every ant engine offers a search: games go in one by one and come out as they end.

use super::game::Game;
use super::rules::{AntsOutcome, Rules};
use crate::engine::Engine;
use crate::layout::Point;

/// One game to play.
#[derive(Clone, Copy)]
pub(crate) struct Order<'a> {
    /// The caller's name for this game.
    pub ticket: usize,
    /// Which of the arena's rules apply.
    pub variant: usize,
    pub towers: &'a [Point],
    /// The game is abandoned, with its figures so far, once `carried` is larger than this.
    pub most_carried: u32,
}

/// Plays games on one thread, and allocates nothing once it is built.
pub(crate) trait Arena {
    /// How many games keep it busy. It has room whenever it holds fewer.
    fn lanes(&self) -> usize;

    fn start(&mut self, order: Order<'_>);

    /// Plays until a game ends, or for well under a millisecond, and reports each that ended.
    fn advance(&mut self, ended: &mut dyn FnMut(usize, AntsOutcome));

    /// Reports each unfinished game's ticket and the seconds that it has played.
    fn progress(&self, report: &mut dyn FnMut(usize, u32));
}

/// The engine that plays these rules when `asked` is asked for.
pub(crate) fn engine_for(_rules: Rules, _asked: Engine) -> Engine {
    Engine::Scalar
}

/// The variants differ only in damage and range, and there is at least one.
pub(crate) fn arena(variants: &[Rules], _asked: Engine) -> Box<dyn Arena> {
    Box::new(Solo {
        games: variants.iter().map(|&rules| Game::new(rules)).collect(),
        current: None,
    })
}

/// The scalar engine as an arena of one lane.
struct Solo {
    games: Vec<Game>,
    current: Option<(usize, usize, u32)>,
}

impl Arena for Solo {
    fn lanes(&self) -> usize {
        1
    }

    fn start(&mut self, order: Order<'_>) {
        self.games[order.variant].start(order.towers);
        self.current = Some((order.ticket, order.variant, order.most_carried));
    }

    fn advance(&mut self, ended: &mut dyn FnMut(usize, AntsOutcome)) {
        let Some((ticket, variant, most_carried)) = self.current else { return };
        let game = &mut self.games[variant];
        let allowance = (most_carried - game.outcome().carried).min(4095);
        game.play_until(game.second() + allowance + 1);
        if game.is_over() || game.outcome().carried > most_carried {
            self.current = None;
            ended(ticket, game.outcome());
        }
    }

    fn progress(&self, report: &mut dyn FnMut(usize, u32)) {
        if let Some((ticket, variant, _)) = self.current {
            report(ticket, self.games[variant].second());
        }
    }
}
