//! An answer, sent as one line of JSON at a time while the work goes on.

use std::convert::Infallible;
use std::pin::Pin;
use std::task::{Context, Poll};

use hyper::body::{Body, Bytes, Frame};
use serde::Serialize;
use tokio::sync::mpsc;

use crate::Stop;

/// With more lines than this unread, the work waits.
const BACKLOG: usize = 16;

/// The worker's end.
pub(super) struct Reply {
    lines: mpsc::Sender<Bytes>,
    /// Requested when a newer question replaces this one, or nobody is listening.
    pub stop: Stop,
}

/// The connection's end.
pub(super) struct Lines(mpsc::Receiver<Bytes>, Stop);

pub(super) fn channel(stop: Stop) -> (Reply, Lines) {
    let (sender, receiver) = mpsc::channel(BACKLOG);
    (Reply { lines: sender, stop: stop.clone() }, Lines(receiver, stop))
}

impl Reply {
    pub fn send(&self, message: impl Serialize) {
        let mut line = serde_json::to_vec(&message).expect("an answer is plain data");
        line.push(b'\n');
        // If the page has gone, `stop` says so.
        let _ = self.lines.blocking_send(line.into());
    }
}

impl Drop for Lines {
    fn drop(&mut self) {
        self.1.request();
    }
}

impl Body for Lines {
    type Data = Bytes;
    type Error = Infallible;

    fn poll_frame(
        mut self: Pin<&mut Self>,
        context: &mut Context<'_>,
    ) -> Poll<Option<Result<Frame<Bytes>, Infallible>>> {
        self.0.poll_recv(context).map(|line| line.map(|line| Ok(Frame::data(line))))
    }
}
