//! The scalar engine as an arena of one lane.

use super::arena::{Arena, CarryLimit, Ended, GameSetup};
use super::game::Game;
use super::rules::Rules;
use super::snapshot::Snapshot;

pub(super) struct Solo {
    variants: Vec<Rules>,
    game: Game,
    ticket: Option<usize>,
    limit: CarryLimit,
}

impl Solo {
    pub fn new(variants: &[Rules]) -> Self {
        let game = Game::new(Rules::widest(variants));
        Self { variants: variants.to_vec(), game, ticket: None, limit: CarryLimit::NONE }
    }
}

impl Arena for Solo {
    fn lanes(&self) -> usize {
        1
    }

    fn start(&mut self, setup: GameSetup<'_>) {
        self.game.start_variant(self.variants[setup.variant], setup.towers);
        self.ticket = Some(setup.ticket);
        self.limit = setup.limit;
    }

    fn suspend(&mut self, ticket: usize) -> Snapshot {
        assert_eq!(self.ticket.take(), Some(ticket), "the arena holds the ticket");
        self.game.snapshot()
    }

    fn resume(&mut self, setup: GameSetup<'_>, from: &Snapshot) {
        self.start(setup);
        if from.fits(self.variants[setup.variant], setup.towers) {
            self.game.restore(from);
        }
    }

    fn advance(&mut self, ended: Ended<'_>) {
        if let Some(ticket) = self.ticket
            && let Some(outcome) = self.game.play_a_while(self.limit)
        {
            self.ticket = None;
            ended(ticket, outcome, &|| self.game.snapshot());
        }
    }

    fn progress(&self, report: &mut dyn FnMut(usize, u32)) {
        if let Some(ticket) = self.ticket {
            report(ticket, self.game.second());
        }
    }
}
