//! Measures each engine beside a plain simulator.

fn main() {}
