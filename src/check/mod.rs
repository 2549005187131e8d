//! Tests a judge solution: makes inputs, runs it, shrinks a failure and names the misread rule.

mod ants;
mod compare;
mod diagnose;
mod drops;
mod input;
mod jury;
mod plan;
mod session;
mod shrink;
mod solution;
#[cfg(test)]
mod tests;

pub(crate) use ants::AntsInput;
pub(crate) use compare::{first_difference, lines};
pub(crate) use drops::DropsInput;
pub(crate) use input::{Input, Misreading, Scale, generate};
pub(crate) use jury::{Error, Fault, Observer, Progress};
pub(crate) use plan::{Plan, Timeout};
pub(crate) use session::{Failure, Verdict, check};
pub(crate) use shrink::EVERY_SECOND_UNTIL;
pub(crate) use solution::{Ending, MOST_OUTPUT, Solution};
