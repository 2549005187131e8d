//! What `explain` prints: an account for people, or every variant as CSV or JSON.

mod csv;
mod json;
mod row;
mod terminal;
mod verdict;

pub(crate) use self::csv::write as write_csv;
pub(crate) use self::json::write as write_json;
#[cfg(feature = "edit")]
pub(crate) use self::terminal::figure_text;
pub(crate) use self::terminal::text;
