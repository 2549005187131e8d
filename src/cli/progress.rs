//! A progress bar on a terminal, and a plain line now and then in a log.

use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

use super::stderr;
use crate::wording::{grouped, rough_time, rounded};
use crate::{Progress, Update};

/// Work that is over sooner shows no bar.
const FIRST_DRAW: Duration = Duration::from_millis(200);
const FIRST_LOG_GAP: Duration = Duration::from_secs(5);
const LONGEST_LOG_GAP: Duration = Duration::from_secs(60);
const STEPS: f64 = 1000.0;
const TEMPLATE: &str = "{prefix:.bold} {wide_bar:.cyan/dim} {percent:>3}% {msg}";

pub(super) struct Meter {
    display: Display,
    due: Instant,
}

enum Display {
    Nothing,
    Bar(ProgressBar),
    Log { gap: Duration },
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
        Self { display, due: began + wait }
    }

    /// Prints so that the bar does not overwrite it.
    fn beside_the_bar(&self, print: impl FnOnce()) {
        match &self.display {
            Display::Bar(bar) if !bar.prefix().is_empty() => bar.suspend(print),
            Display::Bar(_) | Display::Nothing | Display::Log { .. } => print(),
        }
    }

    pub fn show(&mut self, update: Update) {
        match update {
            Update::Warning(it) => self.beside_the_bar(|| stderr::warn(it.text_with_flags())),
            _ if matches!(self.display, Display::Nothing) => {}
            Update::Note(it) => self.beside_the_bar(|| stderr::note(it.text_with_flags())),
            Update::Progress(_) if Instant::now() < self.due => {}
            Update::Progress(progress) => self.draw(progress),
        }
    }

    fn draw(&mut self, progress: Progress) {
        let Progress { goal, stage: label, share_done: share, .. } = progress;
        let left = progress.time_left.map(|it| format!(", {} left", rough_time(it.as_secs_f64())));
        let pace = format!("{}/s{}", rounded(progress.per_second), left.unwrap_or_default());
        let scored = format!("{} scored", grouped(progress.evaluated));
        let best = progress.best.map(|best| goal.describe(best.outcome));
        let best = best.map_or_else(String::new, |best| format!("; best: {best}"));
        match &mut self.display {
            Display::Nothing => {}
            Display::Bar(bar) => {
                bar.set_prefix(label);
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
}

impl Drop for Meter {
    fn drop(&mut self) {
        if let Display::Bar(bar) = &self.display {
            bar.finish_and_clear();
        }
    }
}
