//! Each game's figures, and how each objective ranks by them. Keys, columns, charts and summaries
//! all read these tables.

pub(crate) mod ants;
pub(crate) mod drops;
mod table;
pub(crate) use table::Shown;
pub(crate) use table::Table;
pub(crate) use table::{Criterion, Figure, Form};
