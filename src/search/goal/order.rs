//! An objective, or an order of the user's own.

use std::fmt;

use crate::search::figures::{Criterion, Table};
use crate::search::objective::Objective;
use crate::wording::texts;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Order {
    /// It breaks the ties of the user's own criteria.
    pub objective: Objective,
    /// The user's own, and then the objective's. No figure comes twice.
    pub criteria: Vec<Criterion>,
    /// How many of them are the user's own.
    own: usize,
    /// The objective that ranks layouts of one count as this does, if there is one.
    pub equivalent: Option<Objective>,
    text: String,
}

impl Order {
    pub fn of(table: &Table, objective: Objective) -> Self {
        Self::new(table, objective, Vec::new(), objective.to_string())
    }

    /// Reads `defence`, or `lifetime,kills,min:towers`.
    pub fn parse(table: &Table, text: &str) -> Result<Self, String> {
        if let Some(objective) = table.objective(text) {
            return Ok(Self::of(table, objective));
        }
        let (own, names): (Vec<_>, Vec<_>) = table.criteria(text)?.into_iter().unzip();
        let objective = table.objective(&names[0]).unwrap_or_default();
        let mut terms: Vec<_> = own.iter().map(Criterion::to_string).collect();
        // The first name chooses the objective, but by itself it would be taken for that.
        if table.objective(&names[0]).is_some() {
            let direction = match own[0] {
                Criterion::Most(_) if own.len() > 1 => "",
                Criterion::Most(_) => "max:",
                Criterion::Least(_) => "min:",
            };
            terms[0] = format!("{direction}{objective}");
        }
        Ok(Self::new(table, objective, own, terms.join(",")))
    }

    /// These, and then the ties of `survival`, which needs nothing beyond the horizon.
    pub(super) fn by(table: &Table, own: Vec<Criterion>) -> Self {
        let text = texts(&own).join(",");
        Self::new(table, Objective::Survival, own, text)
    }

    fn new(table: &Table, objective: Objective, own: Vec<Criterion>, text: String) -> Self {
        let is_new = |it: &&Criterion| own.iter().all(|own| own.figure() != it.figure());
        let ties = (table.order)(objective).iter().filter(is_new);
        let criteria: Vec<_> = own.iter().chain(ties).copied().collect();
        let equivalent = table
            .objectives()
            .into_iter()
            .find(|&other| without_count(&criteria).eq(without_count((table.order)(other))));
        Self { objective, criteria, own: own.len(), equivalent, text }
    }

    pub fn own(&self) -> &[Criterion] {
        &self.criteria[..self.own]
    }
}

/// The criteria that tell layouts of one count apart.
pub(super) fn without_count(criteria: &[Criterion]) -> impl Iterator<Item = Criterion> {
    criteria.iter().copied().filter(|criterion| !criterion.is_count())
}

impl fmt::Display for Order {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text)
    }
}
