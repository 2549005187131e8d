//! One module per output.

pub(crate) mod columns;
pub(crate) mod csv;
pub(crate) mod drawing;
mod findings;
pub(crate) mod html;
pub(crate) mod json;
pub(crate) mod judge;
pub(crate) mod show;
pub(crate) mod table;
pub(crate) mod text;

pub(crate) use findings::{BestOfCount, Findings, Method, Rows, Scored, Work};
