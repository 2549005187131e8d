//! One module per output.

pub(crate) mod drawing;
pub(crate) mod html;
pub(crate) mod judge;
pub(crate) mod show;
pub(crate) mod text;
