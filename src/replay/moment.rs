//! A second worth watching.

use serde::Serialize;

#[derive(Clone, Copy, Serialize)]
pub(crate) struct Moment {
    pub second: u64,
    pub title: &'static str,
}

impl Moment {
    /// Those that happened, in order of time.
    pub(super) fn in_order<Second: Into<u64>, const N: usize>(
        moments: [(Option<Second>, &'static str); N],
    ) -> Vec<Self> {
        let happened =
            |(second, title): (Option<Second>, _)| Some(Self { second: second?.into(), title });
        let mut moments: Vec<_> = moments.into_iter().filter_map(happened).collect();
        moments.sort_by_key(|moment| moment.second);
        moments
    }
}
