//! One second of a judge input's game, drawn and traced.

use std::io::{self, Write};

use crate::judge::inputs::{AntsInput, DropsInput, Input};
use crate::judge::trace::{self, Extras};
use crate::layout::Layout;
use crate::replay::Cascade;
use crate::report::drawing::ants::Field;
use crate::report::drawing::drops::{Pond, Scale};
use crate::scenario::judge::DropsCase;
use crate::wording::counted;

/// The last second of the case that a line of the answer belongs to.
pub(crate) struct Parting {
    /// From 0.
    pub case: usize,
    pub cases: usize,
    pub second: u32,
}

pub(crate) trait Scene: Input {
    /// `2x3, 1 tower, 9 seconds`
    fn size(&self) -> String;

    fn parting(&self, line: usize) -> Parting;

    /// The board before and after `second`.
    fn draw(&self, case: usize, second: u32, out: &mut dyn Write) -> io::Result<()>;

    fn trace(&self, case: usize, second: u32, out: &mut dyn Write) -> io::Result<()>;
}

impl Scene for AntsInput {
    fn size(&self) -> String {
        let (rules, towers) = (self.rules(), counted(self.layout().len() as u64, "tower"));
        let seconds = counted(rules.horizon.into(), "second");
        format!("{}x{}, {towers}, {seconds}", rules.map.n, rules.map.m)
    }

    fn parting(&self, _line: usize) -> Parting {
        Parting { case: 0, cases: 1, second: self.game_at(u32::MAX).second() }
    }

    fn draw(&self, _case: usize, second: u32, out: &mut dyn Write) -> io::Result<()> {
        let field = Field { map: self.rules().map, towers: &self.layout(), forbidden: &[] };
        let drawings = [second - 1, second].map(|second| {
            let game = self.game_at(second);
            let pheromone: Vec<_> = field.map.points().map(|point| game.pheromone(point)).collect();
            field.with_moment(second, &game.ants().collect::<Vec<_>>(), &pheromone)
        });
        write!(out, "{}", drawings.join("\n"))
    }

    fn trace(&self, _case: usize, second: u32, out: &mut dyn Write) -> io::Result<()> {
        let extras = Extras { scented: None, has_shots: true };
        trace::ants(&mut self.game_at(second - 1), second, extras, out)
    }
}

impl Scene for DropsInput {
    fn size(&self) -> String {
        let boards: Vec<_> = self.cases().map(|case| case.board).collect();
        let waterdrops = boards.iter().map(|board| board.waterdrops().len() as u64).sum();
        let waterdrops = counted(waterdrops, "waterdrop");
        let [board] = &boards[..] else {
            return format!("{}, {waterdrops}", counted(boards.len() as u64, "case"));
        };
        let seconds = counted(board.horizon().into(), "second");
        format!("{}x{}, {waterdrops}, {seconds}", board.rows(), board.columns())
    }

    fn parting(&self, line: usize) -> Parting {
        let (mut parting, mut lines) = (Parting { case: 0, cases: 0, second: 0 }, 0);
        for (case, DropsCase { board, .. }) in self.cases().enumerate() {
            if lines <= line {
                (parting.case, parting.second) = (case, board.horizon());
            }
            lines += board.waterdrops().len();
            parting.cases += 1;
        }
        parting
    }

    fn draw(&self, case: usize, second: u32, out: &mut dyn Write) -> io::Result<()> {
        with_cascade(self, case, |cascade, starts| {
            let pond = Pond { board: &cascade.board, starts, forbidden: &[], scale: Scale::Fitted };
            let drawings = [second - 1, second].map(|second| {
                let title = format!("After second {second}");
                pond.with_state(&title, &cascade.fates_at(second), &cascade.flying_at(second))
            });
            write!(out, "{}", drawings.join("\n"))
        })
    }

    fn trace(&self, case: usize, second: u32, out: &mut dyn Write) -> io::Result<()> {
        with_cascade(self, case, |cascade, _| trace::drops(case + 1, cascade, second..=second, out))
    }
}

fn with_cascade<T>(
    input: &DropsInput,
    case: usize,
    look: impl FnOnce(&Cascade, &Layout) -> T,
) -> T {
    let DropsCase { board, start } = input.cases().nth(case).expect("`parting` chose the case");
    let starts = Layout::from_iter([start]);
    look(&Cascade::new(&board, &starts), &starts)
}
