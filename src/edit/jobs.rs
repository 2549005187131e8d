//! The work under way, so that a newer question can cancel what it has made stale.

use std::collections::HashMap;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, PoisonError, Weak};

use super::question::{Question, Topic};

#[derive(Default)]
pub(super) struct Jobs(Mutex<HashMap<(u32, Topic), Weak<AtomicBool>>>);

pub(super) struct Job {
    is_stale: Arc<AtomicBool>,
}

impl Jobs {
    pub fn begin(&self, question: &Question) -> Job {
        let mut jobs = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        jobs.retain(|_, job| job.strong_count() > 0);
        let is_stale = Arc::default();
        let older = jobs.insert((question.tab, question.task.topic()), Arc::downgrade(&is_stale));
        if let Some(older) = older.and_then(|older| older.upgrade()) {
            older.store(true, Ordering::Relaxed);
        }
        Job { is_stale }
    }
}

impl Job {
    pub fn is_stale(&self) -> bool {
        self.is_stale.load(Ordering::Relaxed)
    }
}
