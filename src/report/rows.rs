//! The columns and cells of a ranking, which every output format shares.

use std::borrow::Cow;

use crate::layout::{Layout, Point};
use crate::run::explain::{Change, Explanation};
use crate::run::{Ranking, RankingKind};
use crate::scenario::{Breach, LayoutList, Scenario};
use crate::search::figures::{Figure, Shown, Value};
use crate::search::{Outcome, Row};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Column {
    Rank,
    /// The row's number in a log.
    Eval,
    From,
    To,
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
pub(super) enum Cell<'a> {
    Number(u64),
    Flag(bool),
    Layout(&'a Layout),
    /// One end of a change.
    End(Option<Point>),
    Breach(Breach),
    /// It may be the user's, and hold anything.
    Text(&'a str),
}

/// Rows that are made as they are written, since there may be millions.
pub(super) struct Rows<'a> {
    scenario: &'a Scenario,
    list: Option<&'a LayoutList>,
    /// In the order of the CSV.
    pub columns: Vec<Column>,
    len: usize,
    make: Box<dyn Fn(usize) -> RowView<'a> + 'a>,
}

pub(super) struct RowView<'a> {
    number: u64,
    pub layout: Cow<'a, Layout>,
    outcome: Outcome,
    change: Change,
    /// Its place in the user's list.
    index: Option<usize>,
    breach: Option<Breach>,
    is_proved: bool,
}

impl<'a> RowView<'a> {
    fn new(number: u64, layout: Cow<'a, Layout>, outcome: Outcome) -> Self {
        Self {
            number,
            layout,
            outcome,
            change: Change::default(),
            index: None,
            breach: None,
            is_proved: false,
        }
    }
}

impl<'a> Rows<'a> {
    pub fn of_ranking(ranking: &'a Ranking) -> Self {
        let (list, is_sweep) = (ranking.list(), ranking.is_sweep());
        let users = (0..list.map_or(0, |list| list.columns().len())).map(Column::Users);
        let (leading, trailing) = match ranking.kind() {
            RankingKind::Search => (vec![Column::Rank], vec![]),
            RankingKind::Sweep => (vec![], vec![Column::Proved]),
            RankingKind::List => (vec![Column::Rank], users.chain([Column::Breaks]).collect()),
        };
        let placings = ranking.placings();
        let make = move |at: usize| RowView {
            index: placings.and_then(|it| it.indexes.get(at).copied()),
            breach: placings.and_then(|it| it.breach(at)),
            is_proved: is_sweep && ranking.proves(at),
            ..RowView::new(at as u64 + 1, Cow::Borrowed(ranking.layout(at)), ranking.outcome(at))
        };
        let (scenario, len) = (ranking.scenario(), ranking.rows.len());
        let columns = columns(scenario, leading, trailing);
        Self { scenario, list, columns, len, make: Box::new(make) }
    }

    pub fn of_variants(explanation: &'a Explanation, top: Option<usize>) -> Self {
        let Explanation { scenario, layout, .. } = explanation;
        let make = |at: usize| {
            let variant = explanation.listed(at);
            let layout = Cow::Owned(variant.change.apply(layout));
            RowView {
                change: variant.change,
                breach: scenario.goal().missed(variant.outcome).map(Breach::Misses),
                ..RowView::new(at as u64 + 1, layout, variant.outcome)
            }
        };
        let mut columns = columns(scenario, vec![Column::Rank, Column::From, Column::To], vec![]);
        columns.extend(scenario.goal().requirements.first().map(|_| Column::Breaks));
        let len = explanation.rows().min(top.unwrap_or(usize::MAX));
        Self { scenario, list: None, columns, len, make: Box::new(make) }
    }

    /// The rows are numbered under `column`, from `first`.
    pub fn numbered(scenario: &'a Scenario, column: Column, first: u64, rows: &'a [Row]) -> Self {
        let make = move |at: usize| {
            RowView::new(first + at as u64, Cow::Borrowed(&rows[at].layout), rows[at].outcome)
        };
        let columns = columns(scenario, vec![column], vec![]);
        Self { scenario, list: None, columns, len: rows.len(), make: Box::new(make) }
    }

    pub fn iter(&self) -> impl Iterator<Item = RowView<'a>> {
        (0..self.len).map(&self.make)
    }

    pub fn header(&self, column: Column) -> &'a str {
        match column {
            Column::Rank => "rank",
            Column::Eval => "eval",
            Column::From => "from",
            Column::To => "to",
            Column::Figure(figure) => figure.name,
            Column::Count => self.scenario.game().count_setting().name(),
            Column::Layout => "layout",
            Column::Breaks => "breaks",
            Column::Proved => "proved",
            Column::Users(place) => self.list.map_or("", |list| &list.columns()[place]),
        }
    }

    #[inline]
    pub fn cell<'row>(&self, row: &'row RowView, column: Column) -> Cell<'row>
    where
        'a: 'row,
    {
        match column {
            Column::Rank | Column::Eval => Cell::Number(row.number),
            Column::From => Cell::End(row.change.from),
            Column::To => Cell::End(row.change.to),
            Column::Figure(figure) => Cell::of_figure(figure, &row.outcome),
            Column::Count => Cell::Number(row.layout.len() as u64),
            Column::Layout => Cell::Layout(&row.layout),
            Column::Users(place) => Cell::Text(
                self.list.zip(row.index).map_or("", |(list, index)| list.cell(index, place)),
            ),
            Column::Breaks => row.breach.map_or(Cell::Text(""), Cell::Breach),
            Column::Proved => Cell::Flag(row.is_proved),
        }
    }
}

fn columns(scenario: &Scenario, leading: Vec<Column>, trailing: Vec<Column>) -> Vec<Column> {
    let figures =
        |shown| scenario.figures().filter(move |it| it.shown == shown).map(Column::Figure);
    let usual = figures(Shown::Always).chain([Column::Count, Column::Layout]);
    let all = leading.into_iter().chain(usual).chain(figures(Shown::IfRobust)).chain(trailing);
    all.chain(figures(Shown::IfPlayed)).chain(figures(Shown::IfNamed)).collect()
}

impl Cell<'_> {
    #[inline]
    pub fn of_figure(figure: &Figure, outcome: &Outcome) -> Self {
        match figure.value(outcome) {
            Some(Value::Number(number)) => Self::Number(number),
            Some(Value::Flag(flag)) => Self::Flag(flag),
            Some(Value::Word(word)) => Self::Text(word),
            None => Self::Text(""),
        }
    }

    /// Appends the plain text. `fmt` would be most of the time that a long list takes to score.
    #[inline]
    pub fn append_to(self, text: &mut String) {
        let mut digits = itoa::Buffer::new();
        match self {
            Self::Number(number) => text.push_str(digits.format(number)),
            Self::Flag(flag) => text.push_str(if flag { "true" } else { "false" }),
            Self::End(end) => text.extend(end.map(|point| point.to_string())),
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
