//! Files that hold a run, so that it can be resumed or merged.

mod difference;
mod format;
mod lock;
mod record;
mod saver;

pub(super) use difference::Differences;
pub(super) use format::{read, refusal, to_text};
pub(crate) use record::{Arguments, Part, Record};
pub(super) use saver::{CheckpointFile, Saver};
