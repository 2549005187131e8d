//! Each game's figures, and how each objective ranks by them. Keys, columns, charts and summaries
//! all read these tables.

pub(crate) mod ants;
pub(crate) mod drops;
mod table;
pub use table::Value;
pub(crate) use table::{Criterion, Figure, Form, Shown, Table};
