//! What release 0.1.0 offered, which every later one must too. Nothing here may be changed.

mod api;
mod outputs;
