//! Results as people and other programs read them, with one module for each format.

mod csv;
pub(crate) mod drawing;
mod explain;
mod goal;
pub(crate) mod html;
mod json;
mod log;
pub(crate) mod margin;
pub(crate) mod outcome;
pub(crate) mod repeat;
mod rows;
pub(crate) mod show;
mod summary;
mod table;

pub use self::csv::{CsvTarget, Separator};
pub use self::show::Showing;
pub use self::summary::Summary;
