//! A variant's cells: those of a ranking, with `from` and `to` after the rank.

use std::slice;

use crate::layout::Point;
use crate::report::columns::{Cell, Column};
use crate::run::explain::{Explanation, Variant};
use crate::run::{Findings, Row};

pub(super) enum Entry<'a> {
    Cell(Cell<'a>),
    /// One end of a change.
    End(Option<Point>),
}

pub(super) struct Sheet<'a> {
    explanation: &'a Explanation<'a>,
    /// Those after `to`.
    columns: Vec<Column>,
    pub headers: Vec<String>,
}

impl<'a> Sheet<'a> {
    pub fn new(explanation: &'a Explanation) -> Self {
        let ranking = Findings::of_rows(explanation.scenario, &[]);
        let mut columns = ranking.columns();
        columns.retain(|&column| column != Column::Rank);
        let usual = columns.iter().map(|&column| ranking.header(column));
        let headers = ["rank", "from", "to"].into_iter().chain(usual).map(String::from).collect();
        Self { explanation, columns, headers }
    }

    /// Visits the entries in the order of the headers.
    pub fn row(
        &self,
        rank: u64,
        Variant { change, outcome }: Variant,
        mut visit: impl FnMut(Entry),
    ) {
        let row = Row { layout: change.apply(self.explanation.layout), outcome };
        let ranking = Findings::of_rows(self.explanation.scenario, slice::from_ref(&row));
        visit(Entry::Cell(Cell::Number(rank)));
        visit(Entry::End(change.from));
        visit(Entry::End(change.to));
        self.columns.iter().for_each(|&column| visit(Entry::Cell(ranking.cell(0, column))));
    }
}
