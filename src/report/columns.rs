//! The columns of a ranking, which every output format shares.

use super::findings::{Findings, Rows};
use crate::layout::Layout;
use crate::scenario::{Breach, GameName};
use crate::search::Outcome;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Column {
    Rank,
    Survival,
    Held,
    Carried,
    Kills,
    Cracked,
    Towers,
    Starts,
    Layout,
    Damage,
    Range,
    /// One of the user's own, by its place among them.
    Users(usize),
    Breaks,
    Proved,
}

#[derive(Clone, Copy)]
pub(crate) enum Cell<'a> {
    Number(u32),
    Flag(bool),
    Layout(&'a Layout),
    Breach(Breach),
    /// The user's, so it may hold anything.
    Text(&'a str),
}

impl Findings<'_> {
    /// In the order of the CSV.
    pub fn columns(&self) -> Vec<Column> {
        use Column::*;
        let mut columns = match self.scenario.game() {
            GameName::Ants => vec![Rank, Survival, Held, Carried, Kills, Towers, Layout],
            GameName::Drops => vec![Rank, Survival, Cracked, Starts, Layout],
        };
        if self.scenario.is_robust() {
            columns.extend([Damage, Range]);
        }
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
        columns
    }

    pub fn header(&self, column: Column) -> &str {
        match column {
            Column::Rank => "rank",
            Column::Survival => "survival",
            Column::Held => "held",
            Column::Carried => "carried",
            Column::Kills => "kills",
            Column::Cracked => "cracked",
            Column::Towers => "towers",
            Column::Starts => "starts",
            Column::Layout => "layout",
            Column::Damage => "damage",
            Column::Range => "range",
            Column::Breaks => "breaks",
            Column::Proved => "proved",
            Column::Users(place) => match &self.rows {
                Rows::Scored { list, .. } => &list.columns()[place],
                _ => "",
            },
        }
    }

    #[inline]
    pub fn cell(&self, row: usize, column: Column) -> Cell<'_> {
        match (column, self.outcome(row), &self.rows) {
            (Column::Rank, ..) => Cell::Number(row as u32 + 1),
            (Column::Towers | Column::Starts, ..) => Cell::Number(self.layout(row).len() as u32),
            (Column::Layout, ..) => Cell::Layout(self.layout(row)),
            (Column::Survival, Outcome::Ants(game), _) => Cell::Number(game.survival),
            (Column::Held, Outcome::Ants(game), _) => Cell::Flag(game.held),
            (Column::Carried, Outcome::Ants(game), _) => Cell::Number(game.carried),
            (Column::Kills, Outcome::Ants(game), _) => Cell::Number(game.kills),
            (Column::Damage, Outcome::Ants(game), _) => Cell::Number(game.damage),
            (Column::Range, Outcome::Ants(game), _) => Cell::Number(game.range),
            (Column::Survival, Outcome::Drops(game), _) => Cell::Number(game.survival),
            (Column::Cracked, Outcome::Drops(game), _) => Cell::Number(game.cracked),
            (Column::Proved, _, Rows::Swept(counts)) => Cell::Flag(counts[row].proved),
            (Column::Breaks, _, Rows::Scored { rows, .. }) => {
                rows[row].breach.map_or(Cell::Text(""), Cell::Breach)
            }
            (Column::Users(place), _, Rows::Scored { list, rows }) => {
                Cell::Text(list.cell(rows[row].index as usize, place))
            }
            _ => Cell::Text(""),
        }
    }
}

impl Cell<'_> {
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
