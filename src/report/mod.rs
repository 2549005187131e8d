//! One module per output. The HTML report is the only one that needs no command line.

#[cfg(feature = "cli")]
pub(crate) mod check;
#[cfg(feature = "cli")]
pub(crate) mod columns;
#[cfg(feature = "cli")]
pub(crate) mod csv;
#[cfg(feature = "cli")]
pub(crate) mod drawing;
#[cfg(feature = "cli")]
pub(crate) mod explain;
pub(crate) mod html;
#[cfg(feature = "cli")]
pub(crate) mod json;
#[cfg(feature = "cli")]
pub(crate) mod judge;
#[cfg(feature = "cli")]
pub(crate) mod log;
pub(crate) mod show;
#[cfg(feature = "cli")]
pub(crate) mod table;
pub(crate) mod text;
