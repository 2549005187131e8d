//! Each game's figures, and how each objective ranks by them. Goals, keys, columns, charts and
//! summaries all read these tables.

pub(crate) mod ants;
mod criterion;
pub(crate) mod drops;
mod figure;
mod table;

pub(crate) use criterion::Criterion;
pub use figure::Value;
pub(crate) use figure::{Extent, Figure, Form, Shown};
pub(crate) use table::Table;
pub(super) use table::spelled;
