//! A game's figures and objectives, and their names.

use strum::VariantArray;

use super::criterion::Criterion;
use super::figure::{Figure, Shown};
use crate::parse::{is_space, narrowed};
use crate::search::objective::Objective;
use crate::wording::{alternatives, excerpt, nearest};

pub(crate) struct Table {
    /// In the order of their columns.
    pub figures: &'static [&'static Figure],
    /// Each criterion breaks the ties of those before it. There is none if the objective is
    /// another game's.
    pub order: fn(Objective) -> &'static [Criterion],
}

impl Table {
    pub fn objectives(&self) -> Vec<Objective> {
        let is_own = |&objective: &Objective| !(self.order)(objective).is_empty();
        Objective::VARIANTS.iter().copied().filter(is_own).collect()
    }

    pub fn objective(&self, typed: &str) -> Option<Objective> {
        self.objectives().into_iter().find(|objective| objective.to_string() == spelled(typed))
    }

    /// The name of an objective that is no figure stands for the figure that it leads with.
    pub fn figure(&self, typed: &str) -> Result<&'static Figure, String> {
        let name = spelled(typed);
        let figures = || self.figures.iter().copied().filter(|it| it.shown != Shown::IfRobust);
        let leading = || self.objective(typed).map(|it| (self.order)(it)[0].figure());
        figures().find(|figure| figure.name == name).or_else(leading).ok_or_else(|| {
            let names: Vec<_> = figures().map(|figure| figure.name).collect();
            let objectives: Vec<_> = self.objectives().iter().map(Objective::to_string).collect();
            let known = names.iter().copied().chain(objectives.iter().map(String::as_str));
            let guess = nearest(&name, known).map(|name| format!("did you mean `{name}`? "));
            let (guess, names) = (guess.unwrap_or_default(), alternatives(&names));
            match &*name {
                "" => format!("a name is missing: expected {names}"),
                _ => format!("there is no figure `{}`: {guess}expected {names}", excerpt(&name)),
            }
        })
    }

    /// Reads `kills,min:carried`. Each criterion comes with its name as it was typed.
    pub(in crate::search) fn criteria(
        &self,
        text: &str,
    ) -> Result<Vec<(Criterion, String)>, String> {
        let mut criteria: Vec<(Criterion, String)> = Vec::new();
        for term in narrowed(text).split(',') {
            let (direction, name) = term.split_once(':').unwrap_or(("", term));
            let figure = self.figure(name)?;
            let criterion = match &*spelled(direction) {
                "" => Criterion::natural(figure),
                "max" => Criterion::Most(figure),
                "min" => Criterion::Least(figure),
                other => {
                    return Err(format!("expected `min:` or `max:`, not `{}:`", excerpt(other)));
                }
            };
            if criteria.iter().any(|(earlier, _)| earlier.figure() == figure) {
                return Err(format!("`{}` is named twice", figure.name));
            }
            criteria.push((criterion, spelled(name)));
        }
        Ok(criteria)
    }
}

/// A name as the tables have it.
pub(in crate::search) fn spelled(typed: &str) -> String {
    let name = narrowed(typed.trim_matches(is_space)).to_lowercase();
    name.replace('-', "_").replace("defense", "defence")
}
