//! The work under way, so that a newer question can stop what it has made stale.

use std::collections::HashMap;
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Mutex, PoisonError};

use serde_json::Value;

use super::question::{Question, Topic};
use crate::Stop;

#[derive(Default)]
pub(super) struct Running {
    stops: Mutex<HashMap<(u32, Topic), Stop>>,
    /// By tab. A browser has few connections, so a page stops a search by hanging up, and then asks
    /// for its result.
    searches: Mutex<HashMap<u32, Receiver<Value>>>,
}

impl Running {
    /// The token of this question's work. Its reply requests it too, when the connection ends.
    pub fn begin(&self, question: &Question) -> Stop {
        let mut running = self.stops.lock().unwrap_or_else(PoisonError::into_inner);
        running.retain(|_, stop| !stop.is_requested());
        let stop = Stop::new();
        if let Some(stale) = running.insert((question.tab, question.task.topic()), stop.clone()) {
            stale.request();
        }
        stop
    }

    /// Where the tab's new search leaves its result.
    pub fn expect_result(&self, tab: u32) -> Sender<Value> {
        let (sender, receiver) = mpsc::channel();
        self.searches.lock().unwrap_or_else(PoisonError::into_inner).insert(tab, receiver);
        sender
    }

    /// Waits for the tab's search to end.
    pub fn take_result(&self, tab: u32) -> Option<Value> {
        let receiver = self.searches.lock().unwrap_or_else(PoisonError::into_inner).remove(&tab)?;
        receiver.recv().ok()
    }
}
