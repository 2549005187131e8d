//! The `antmill` binary.

fn main() {}
