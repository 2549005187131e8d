//! The columns of a ranking, which every output format shares.

use crate::layout::Layout;
use crate::run::{Findings, Rows};
use crate::scenario::Breach;
use crate::search::Outcome;
use crate::search::figures::{Figure, Form, Shown};

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Column {
    Rank,
    Figure(&'static Figure),
    /// How many towers or starts the layout has.
    Count,
    Layout,
    /// One of the user's own, by its place among them.
    Users(usize),
    Breaks,
    Proved,
}

#[derive(Clone, Copy)]
pub(crate) enum Cell<'a> {
    Number(u64),
    Flag(bool),
    Layout(&'a Layout),
    Breach(Breach),
    /// The user's, so it may hold anything.
    Text(&'a str),
}

impl Findings<'_> {
    /// In the order of the CSV.
    pub fn columns(&self) -> Vec<Column> {
        use Column::{Breaks, Count, Layout, Proved, Rank, Users};
        let figures =
            |shown| self.scenario.figures().filter(move |it| it.shown == shown).map(Column::Figure);
        let mut columns = vec![Rank];
        columns
            .extend(figures(Shown::Always).chain([Count, Layout]).chain(figures(Shown::IfRobust)));
        match &self.rows {
            Rows::Searched { .. } => {}
            Rows::Swept(_) => {
                columns.remove(0);
                columns.push(Proved);
            }
            Rows::Scored { list, .. } => {
                columns.extend((0..list.columns().len()).map(Users).chain([Breaks]));
            }
        }
        columns.extend(figures(Shown::IfRanked));
        columns
    }

    pub fn header(&self, column: Column) -> &str {
        match column {
            Column::Rank => "rank",
            Column::Figure(figure) => figure.name,
            Column::Count => self.scenario.game().count_setting().name(),
            Column::Layout => "layout",
            Column::Breaks => "breaks",
            Column::Proved => "proved",
            Column::Users(place) => &self.users_headers()[place],
        }
    }

    #[inline]
    pub fn cell(&self, row: usize, column: Column) -> Cell<'_> {
        match column {
            Column::Rank => Cell::Number(row as u64 + 1),
            Column::Figure(figure) => Cell::of_figure(figure, &self.outcome(row)),
            Column::Count => Cell::Number(self.layout(row).len() as u64),
            Column::Layout => Cell::Layout(self.layout(row)),
            Column::Users(place) => Cell::Text(self.users_cell(row, place)),
            Column::Breaks => self.breach(row).map_or(Cell::Text(""), Cell::Breach),
            Column::Proved => Cell::Flag(self.proves(row)),
        }
    }
}

impl Cell<'_> {
    #[inline]
    pub fn of_figure(figure: &Figure, outcome: &Outcome) -> Self {
        match figure.form {
            Form::Seconds | Form::Count => Self::Number(figure.of(outcome)),
            Form::Word(words) => Self::Text(words[figure.of(outcome) as usize]),
            Form::Flag => Self::Flag(figure.of(outcome) == 1),
        }
    }

    /// Appends the plain text. `fmt` would be most of the time that a long list takes to score.
    #[inline]
    pub fn append_to(self, text: &mut String) {
        let mut digits = itoa::Buffer::new();
        match self {
            Self::Number(number) => text.push_str(digits.format(number)),
            Self::Flag(flag) => text.push_str(if flag { "true" } else { "false" }),
            Self::Breach(breach) => text.push_str(&breach.to_string()),
            Self::Text(cell) => text.push_str(cell),
            Self::Layout(layout) => {
                text.push('[');
                for (place, point) in layout.points().iter().enumerate() {
                    if place > 0 {
                        text.push(',');
                    }
                    text.push('[');
                    text.push_str(digits.format(point.row));
                    text.push(',');
                    text.push_str(digits.format(point.column));
                    text.push(']');
                }
                text.push(']');
            }
        }
    }
}
