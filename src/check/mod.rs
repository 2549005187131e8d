//! Tests a judge solution: makes inputs, runs it, shrinks a failure and names the misread rule.

mod ants;
mod compare;
mod diagnose;
mod drops;
mod input;
mod jury;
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
pub(crate) use session::{Failure, Plan, Verdict, check};
pub(crate) use shrink::EVERY_SECOND_UNTIL;
pub(crate) use solution::{Ending, MOST_OUTPUT, Solution};
