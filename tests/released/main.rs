//! What release 0.1.0 offered, which every later one must too. Nothing here may be changed.

mod api;
#[cfg(feature = "cli")]
#[path = "../common/mod.rs"]
mod common;
#[cfg(feature = "cli")]
mod outputs;
