//! A second worth watching.

use serde::Serialize;

#[derive(Clone, Copy, Serialize)]
pub(crate) struct Moment {
    pub second: u32,
    pub title: &'static str,
}

impl Moment {
    /// Those that happened, in order of time.
    pub(super) fn in_order<const N: usize>(moments: [(Option<u32>, &'static str); N]) -> Vec<Self> {
        let happened = |(second, title)| Some(Self { second: second?, title });
        let mut moments: Vec<_> = moments.into_iter().filter_map(happened).collect();
        moments.sort_by_key(|moment| moment.second);
        moments
    }
}
