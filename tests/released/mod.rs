//! What the releases offered, which every later one must too. Nothing here may be changed.

mod api;
mod outputs;
mod second_api;
