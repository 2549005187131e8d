//! The two games as problems.

mod ants;
mod drops;

pub(crate) use self::ants::AntsProblem;
pub(crate) use self::drops::DropsProblem;
