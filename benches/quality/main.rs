//! Measures each strategy beside uniform sampling.

fn main() {}
