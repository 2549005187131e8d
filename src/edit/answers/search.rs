//! A search from the layout on the board, with its progress.

use std::time::{Duration, Instant};

use serde_json::{Value, json};

use super::outcome::{is_possible, shown_rows};
use super::{Context, Result};
use crate::{Error, Row, Update};

const NEWS_EVERY: Duration = Duration::from_millis(120);

impl Context<'_> {
    /// It keeps the layout's size, unless the scenario has a count. It sends the news, and returns
    /// the last line.
    pub(super) fn search(&self, seconds: u32, seed: u32) -> Result<Value> {
        let scenario = match self.scenario.count() {
            Some(_) => self.scenario.clone(),
            None if self.layout.is_empty() => {
                return Err(Error::new("place as many towers as the search should have"));
            }
            None => self.scenario.with_count(self.layout.len() as u64)?,
        };
        let (own, is_possible) = (self.outcome()?, is_possible(self.scenario, self.layout));
        let news = |rows: &[Row], evaluated: u64, share: f64, proved: bool| {
            let beats = |best: &Row| {
                !is_possible
                    || own.is_some_and(|own| scenario.goal().compare(best.outcome, own).is_gt())
            };
            json!({
                "rows": shown_rows(&scenario, rows), "beatsBoard": rows.first().is_some_and(beats),
                "seed": seed,
                "evaluated": evaluated, "share": share, "proved": proved,
            })
        };
        let mut due = Instant::now();
        let control = self.control().on_update(|update| {
            if let Update::Progress(progress) = update
                && Instant::now() >= due
            {
                due = Instant::now() + NEWS_EVERY;
                let best = progress.best.as_slice();
                self.reply.send(news(best, progress.evaluated, progress.share_done, false));
            }
        });
        // The time alone ends it, whatever budget the scenario's file has.
        let search = scenario.search().strategy(scenario.auto_strategy()?).evals(u64::MAX);
        let search = search.time(Duration::from_secs(seconds.into())).seed(seed.into());
        let ranking = search.begin_from([self.layout.clone()]).run_with(control)?;
        Ok(news(&ranking.rows, ranking.evaluated, 1.0, ranking.proved))
    }
}
