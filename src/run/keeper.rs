//! Keeps a run's checkpoint and its log in step. When either fails, the search goes on.

use std::time::{Duration, Instant};

use super::checkpoint::{Record, Saver};
use super::control::Control;
use super::log::Log;
use crate::scenario::{Error, Result, Scenario};
use crate::search::Row;
use crate::wording::grouped;

/// Saving more rows than this takes long enough to be mentioned.
const MANY_ROWS: usize = 100_000;

pub(super) struct Keeper<'a> {
    saver: Option<Saver>,
    log: Option<Log<'a>>,
    began: Instant,
    earlier_time: Duration,
    is_saving_broken: bool,
    /// A log that has failed is written no further.
    pub log_failure: Option<Error>,
}

impl<'a> Keeper<'a> {
    pub fn new(
        saver: Option<Saver>,
        log: Option<Log<'a>>,
        record: &Record,
        began: Instant,
    ) -> Self {
        let earlier_time = record.elapsed;
        Self { saver, log, began, earlier_time, is_saving_broken: false, log_failure: None }
    }

    pub fn has_checkpoint(&self) -> bool {
        self.saver.is_some()
    }

    pub fn has_log(&self) -> bool {
        self.log.is_some()
    }

    pub fn is_save_due(&self) -> bool {
        self.saver.as_ref().is_some_and(Saver::is_due)
    }

    /// The last of these rows has the number `last`.
    pub fn log(&mut self, scenario: &Scenario, last: u64, rows: &[Row]) {
        if let Some(Err(failure)) = self.log.as_mut().map(|log| log.write(scenario, last, rows)) {
            (self.log, self.log_failure) = (None, Some(failure));
        }
    }

    /// `paused` is when the search stopped for this.
    pub fn save(&mut self, record: &mut Record, paused: Instant, control: &mut Control) -> Result {
        record.elapsed = self.earlier_time + self.began.elapsed();
        let Some(saver) = &mut self.saver else { return Ok(()) };
        let rows: usize = record.parts.iter().map(|part| part.standing.rows.len()).sum();
        if rows > MANY_ROWS && control.stop.is_requested() {
            control.note(format!("Saving {} rows.", grouped(rows as u64)));
        }
        match self.log.as_ref().map(|log| log.sync().map(|()| log.mark)) {
            Some(Ok(mark)) => record.log = Some(mark),
            Some(Err(failure)) => (self.log, self.log_failure) = (None, Some(failure)),
            None => {}
        }
        saver.save(record, paused)
    }

    /// The disk may have room again later.
    pub fn save_or_warn(&mut self, record: &mut Record, paused: Instant, control: &mut Control) {
        let failure = self.save(record, paused, control).err();
        let was_broken = std::mem::replace(&mut self.is_saving_broken, failure.is_some());
        if let Some(failure) = failure.filter(|_| !was_broken) {
            control.warn(failure.message() + "\nThe search goes on, and will try again.");
        }
    }
}
