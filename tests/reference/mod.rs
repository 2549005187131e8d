//! Plain simulators of both games, written straight from the rules. They share no code with the engines.

pub mod ants;
pub mod drops;
