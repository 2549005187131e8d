//! Each game's figures, and how each objective ranks by them. Keys, columns, charts and summaries
//! all read these tables.

pub(crate) mod ants;
pub(crate) mod drops;
mod table;

#[cfg(feature = "html")]
pub(crate) use table::Form;
pub(crate) use table::Table;
#[cfg(feature = "cli")]
pub(crate) use table::{Figure, Shown};
