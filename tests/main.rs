//! Every test outside `src/`, as one program, since each program takes seconds to build and link.
#![cfg(feature = "edit")]

mod architecture;
#[cfg(unix)]
mod check;
#[cfg(unix)]
mod checkpoints;
mod commands;
mod common;
#[cfg(unix)]
mod docs;
mod edit;
mod explain;
mod inputs;
mod judge;
mod library;
mod reference;
mod released;
mod search;
mod show;
mod signature;
