//! What many runs of one method achieved, relative to uniform sampling.

use std::fmt;

#[derive(Clone, Default)]
pub struct Tally {
    /// The logarithm of each run's best survival over uniform sampling's.
    gains: Vec<f64>,
    found_best: usize,
}

impl Tally {
    pub fn add(&mut self, survival: u32, uniform: f64, best: u32) {
        self.gains.push((f64::from(survival) / uniform).ln());
        self.found_best += usize::from(survival == best);
    }

    pub fn absorb(&mut self, other: &Self) {
        self.gains.extend(&other.gains);
        self.found_best += other.found_best;
    }
}

/// The geometric mean, the geometric standard deviation, and how often the true best was found.
impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let runs = self.gains.len() as f64;
        let mean = self.gains.iter().sum::<f64>() / runs;
        let variance = self.gains.iter().map(|gain| (gain - mean).powi(2)).sum::<f64>() / runs;
        let found = 100.0 * self.found_best as f64 / runs;
        write!(f, "{:5.2} ±{:4.2} {found:3.0}%", mean.exp(), variance.sqrt().exp())
    }
}

/// The geometric mean of the best of `draws` uniform draws from the ascending `survivals`.
pub fn uniform_best(survivals: &[u32], draws: u64) -> f64 {
    let all_among_first = |count: usize| (count as f64 / survivals.len() as f64).powf(draws as f64);
    let weighted = survivals.iter().enumerate().map(|(index, &survival)| {
        (all_among_first(index + 1) - all_among_first(index)) * f64::from(survival).ln()
    });
    weighted.sum::<f64>().exp()
}
