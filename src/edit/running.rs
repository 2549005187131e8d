//! The work under way, so that a newer question can stop what it has made stale.

use std::collections::HashMap;
use std::sync::{Mutex, PoisonError};

use super::question::{Question, Topic};
use crate::Stop;

#[derive(Default)]
pub(super) struct Running(Mutex<HashMap<(u32, Topic), Stop>>);

impl Running {
    /// The token of this question's work. Its reply requests it too, when the connection ends.
    pub fn begin(&self, question: &Question) -> Stop {
        let mut running = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        running.retain(|_, stop| !stop.is_requested());
        let stop = Stop::new();
        if let Some(stale) = running.insert((question.tab, question.task.topic()), stop.clone()) {
            stale.request();
        }
        stop
    }
}
