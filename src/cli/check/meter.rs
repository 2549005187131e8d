//! A check's progress: a bar on a terminal, and a plain line now and then in a log.

use std::sync::Mutex;
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use crate::check::{Plan, Step};
use crate::cli::stderr;
use crate::wording::{counted, grouped};

const LOG_GAP: Duration = Duration::from_secs(10);
const STEPS: f64 = 1000.0;
const TEMPLATE: &str = "{prefix:.bold} {wide_bar:.cyan/dim} {msg:40}";

pub(super) struct Meter<'a> {
    plan: &'a Plan,
    is_quiet: bool,
    bar: ProgressBar,
    last_logged: Mutex<Instant>,
}

impl<'a> Meter<'a> {
    pub fn new(plan: &'a Plan, is_quiet: bool) -> Self {
        let style = ProgressStyle::with_template(TEMPLATE).expect("the template is valid");
        let bar = ProgressBar::new(STEPS as u64).with_style(style.progress_chars("━╸─"));
        let bar = bar.with_finish(ProgressFinish::AndClear);
        Self { plan, is_quiet, bar, last_logged: Mutex::new(Instant::now()) }
    }

    /// By the cases or the clock, whichever ends first.
    fn share_done(&self, passed: u64) -> f64 {
        let by_cases = self.plan.cases.map_or(0.0, |cases| passed as f64 / cases as f64);
        self.plan.time.map_or(0.0, |time| self.bar.elapsed().div_duration_f64(time)).max(by_cases)
    }

    pub fn show(&self, step: Step) {
        if self.is_quiet {
            return;
        }
        let (label, share, state) = match step {
            Step::Testing { passed } => {
                ("Testing", self.share_done(passed), counted(passed, "case") + " passed")
            }
            Step::Failed { case } => {
                let news = format!(
                    "Case {} failed. Shrinking it; Ctrl-C reports the smallest input so far.",
                    grouped(case)
                );
                return self.bar.suspend(|| stderr::note(news));
            }
            Step::Shrinking { tried, bytes } => {
                let (tried, bytes) = (counted(tried, "run"), counted(bytes as u64, "byte"));
                ("Shrinking", 1.0, format!("down to {bytes} after {tried}"))
            }
            Step::Diagnosing => ("Explaining", 1.0, "trying the known misreadings".into()),
        };
        let mut last_logged = self.last_logged.lock().expect("no worker panics");
        if !self.bar.is_hidden() {
            self.bar.set_prefix(label);
            self.bar.set_message(state);
            self.bar.set_position((share * STEPS) as u64);
        } else if last_logged.elapsed() >= LOG_GAP {
            stderr::note(format!("{label}: {state}"));
            *last_logged = Instant::now();
        }
    }
}
