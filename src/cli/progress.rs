//! A progress bar on a terminal, and a plain line now and then in a log.

use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

use super::command_line::flag;
use super::summary::phrases::{figures, rough_time, rounded};
use super::{signals, stderr};
use crate::report::text::grouped;
use crate::run::{Objective, Observer, Progress};
use crate::scenario::Message;

/// Work that is over sooner shows no bar.
const FIRST_DRAW: Duration = Duration::from_millis(200);
const FIRST_LOG_GAP: Duration = Duration::from_secs(5);
const LONGEST_LOG_GAP: Duration = Duration::from_secs(60);
const STEPS: f64 = 1000.0;
const TEMPLATE: &str = "{prefix:.bold} {wide_bar:.cyan/dim} {percent:>3}% {msg}";

pub(super) struct Meter {
    display: Display,
    due: Instant,
    stage: Stage,
}

enum Display {
    Nothing,
    Bar(ProgressBar),
    Log { gap: Duration },
}

/// A stretch of work with a rate of its own.
struct Stage {
    label: String,
    began: Instant,
    first: Progress,
    deadline: Option<Instant>,
}

impl Meter {
    pub fn new(is_quiet: bool) -> Self {
        let (target, began) = (ProgressDrawTarget::stderr_with_hz(10), Instant::now());
        let (display, wait) = if is_quiet {
            (Display::Nothing, Duration::ZERO)
        } else if target.is_hidden() {
            (Display::Log { gap: FIRST_LOG_GAP }, FIRST_LOG_GAP)
        } else {
            let style = ProgressStyle::with_template(TEMPLATE).expect("the template is valid");
            let bar = ProgressBar::with_draw_target(Some(STEPS as u64), target);
            (Display::Bar(bar.with_style(style.progress_chars("━╸─"))), FIRST_DRAW)
        };
        let first = Progress { evaluated: 0, share_done: Some(0.0), best: None };
        let stage = Stage { label: String::new(), began, first, deadline: None };
        Self { display, due: began + wait, stage }
    }

    /// Prints so that the bar does not overwrite it.
    fn beside_the_bar(&self, print: impl FnOnce()) {
        match &self.display {
            Display::Bar(bar) if !bar.prefix().is_empty() => bar.suspend(print),
            Display::Bar(_) | Display::Nothing | Display::Log { .. } => print(),
        }
    }
}

impl Observer for Meter {
    fn must_stop(&self) -> bool {
        signals::stop_is_asked()
    }

    fn begin(&mut self, label: String, first: Progress, deadline: Option<Instant>) {
        self.stage = Stage { label, began: Instant::now(), first, deadline };
    }

    fn progress(&mut self, objective: Objective, look: &dyn Fn() -> Progress) {
        if matches!(self.display, Display::Nothing) || Instant::now() < self.due {
            return;
        }
        let (progress, label) = (look(), &self.stage.label);
        let (share, left) = self.stage.outlook(&progress);
        let left = left.map_or_else(String::new, |left| format!(", {} left", rough_time(left)));
        let pace = format!("{}/s{left}", rounded(self.stage.rate(&progress)));
        let scored = format!("{} scored", grouped(progress.evaluated));
        let best = progress.best.map(|best| figures(objective, best.outcome));
        let best = best.map_or_else(String::new, |best| format!("; best: {best}"));
        match &mut self.display {
            Display::Nothing => {}
            Display::Bar(bar) => {
                bar.set_prefix(label.clone());
                bar.set_message(format!("{pace:<28}\n{scored}{best}"));
                bar.set_position((share * STEPS) as u64);
            }
            Display::Log { gap } => {
                let percent = (share * 100.0).floor();
                stderr::note(format!("{label}: {percent}%, {scored}, {pace}{best}"));
                self.due = Instant::now() + *gap;
                *gap = LONGEST_LOG_GAP.min(*gap * 2);
            }
        }
    }

    fn note(&mut self, note: Message) {
        if !matches!(self.display, Display::Nothing) {
            self.beside_the_bar(|| stderr::note(note.spelled(Some(flag))));
        }
    }

    fn warn(&mut self, warning: Message) {
        self.beside_the_bar(|| stderr::warn(warning.spelled(Some(flag))));
    }
}

impl Drop for Meter {
    fn drop(&mut self) {
        if let Display::Bar(bar) = &self.display {
            bar.finish_and_clear();
        }
    }
}

impl Stage {
    fn rate(&self, progress: &Progress) -> f64 {
        let scored = progress.evaluated.saturating_sub(self.first.evaluated);
        scored as f64 / self.began.elapsed().as_secs_f64()
    }

    /// The share done and the seconds left, by the work or the clock, whichever ends first.
    fn outlook(&self, progress: &Progress) -> (f64, Option<f64>) {
        let spent = self.began.elapsed().as_secs_f64();
        let share = progress.share_done.unwrap_or(0.0).min(1.0);
        let gained = share - self.first.share_done.unwrap_or(0.0);
        let by_work = (gained > 0.0).then(|| spent * (1.0 - share) / gained);
        let until = |deadline: Instant| deadline.saturating_duration_since(Instant::now());
        match self.deadline.map(|deadline| until(deadline).as_secs_f64()) {
            Some(left) if by_work.is_none_or(|by_work| left < by_work) => {
                (spent / (spent + left), Some(left))
            }
            _ => (share, by_work),
        }
    }
}
