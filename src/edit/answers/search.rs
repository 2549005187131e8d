//! A search from the layout on the board, with its progress.

use std::time::{Duration, Instant};

use serde_json::json;

use super::outcome::ToldRow;
use crate::edit::reply::Reply;
use crate::run::explain::Workpiece;
use crate::run::{Objective, Observer, Progress};
use crate::scenario::{Result, Scenario};

const NEWS_EVERY: Duration = Duration::from_millis(120);

pub(super) fn run(piece: Workpiece, seconds: u32, seed: u32, reply: &Reply) -> Result {
    let (scenario, time) = (piece.scenario(), Duration::from_secs(seconds.into()));
    let began = Instant::now();
    let mut follower = Follower { scenario, reply, began, time, due: began };
    let record = piece.search_on(time, seed.into(), &mut follower)?.record;
    let findings = record.findings(String::new());
    let row = |row| ToldRow::new(scenario, findings.layout(row), findings.outcome(row));
    reply.send(json!({
        "rows": (0..findings.len()).map(row).collect::<Vec<_>>(),
        "evaluated": findings.work.evaluated,
        "share": 1,
        "proved": findings.proved,
    }));
    Ok(())
}

struct Follower<'a> {
    scenario: &'a Scenario,
    reply: &'a Reply,
    began: Instant,
    time: Duration,
    due: Instant,
}

impl Observer for Follower<'_> {
    fn must_stop(&self) -> bool {
        self.reply.must_stop()
    }

    fn progress(&mut self, _objective: Objective, look: &dyn Fn() -> Progress) {
        if Instant::now() < self.due {
            return;
        }
        self.due = Instant::now() + NEWS_EVERY;
        let Progress { evaluated, best, share_done } = look();
        let share = self.began.elapsed().div_duration_f64(self.time).max(share_done.unwrap_or(0.0));
        let rows = best.iter().map(|best| ToldRow::new(self.scenario, &best.layout, best.outcome));
        self.reply.send(json!({
            "rows": rows.collect::<Vec<_>>(),
            "evaluated": evaluated,
            "share": share.min(1.0),
            "proved": false,
        }));
    }
}
