//! The one way to end work early.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, OnceLock};
use std::time::{Duration, Instant};

/// Asks running work to end soon, with what it has so far. Its clones are the same token, so any
/// thread can use one. Once requested, it stays so.
#[derive(Clone, Debug, Default)]
pub struct Stop {
    flag: Arc<AtomicBool>,
    deadline: Option<Instant>,
    parent: Option<Arc<Parent>>,
}

#[derive(Debug)]
struct Parent {
    stop: Stop,
    /// How long after its request was first noticed the child stops too.
    grace: Duration,
    noticed: OnceLock<Instant>,
}

impl Stop {
    /// A token that nothing has requested yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// Asks for the stop.
    pub fn request(&self) {
        self.flag.store(true, Ordering::Relaxed);
    }

    /// Whether the work should end.
    pub fn is_requested(&self) -> bool {
        let has_passed = |parent: &Parent| {
            parent.stop.is_requested()
                && parent.noticed.get_or_init(Instant::now).elapsed() >= parent.grace
        };
        self.flag.load(Ordering::Relaxed)
            || self.deadline.is_some_and(|deadline| Instant::now() >= deadline)
            || self.parent.as_deref().is_some_and(has_passed)
    }

    /// A token that follows this one, and also stops at `deadline` or on a request of its own.
    pub(crate) fn or_at(&self, deadline: Option<Instant>) -> Self {
        Self { deadline, ..self.with_grace(Duration::ZERO) }
    }

    /// A token that follows this one a little later.
    pub(crate) fn with_grace(&self, grace: Duration) -> Self {
        let parent = Parent { stop: self.clone(), grace, noticed: OnceLock::new() };
        Self { parent: Some(Arc::new(parent)), ..Self::default() }
    }
}

/// For a flag that a signal handler sets.
impl From<Arc<AtomicBool>> for Stop {
    fn from(flag: Arc<AtomicBool>) -> Self {
        Self { flag, ..Self::default() }
    }
}
