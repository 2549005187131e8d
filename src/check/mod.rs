//! Tests a judge solution: runs it on inputs, shrinks a failure and names the misread rule.

mod compare;
mod diagnose;
mod jury;
mod plan;
pub(crate) mod report;
mod session;
mod shrink;
mod solution;

pub(crate) use jury::{Error, Step};
pub(crate) use plan::{Plan, Timeout};
pub(crate) use session::{Conclusion, Failure, check};
pub(crate) use solution::Solution;

pub(crate) use crate::judge::inputs::{AntsInput, DropsInput};
