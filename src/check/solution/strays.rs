//! Processes that leave their group, as those under `timeout` or `setsid` do.
//!
//! Linux can hand them to this process when their parents die, so they can be found and killed.

use std::collections::HashMap;
use std::{fs, process};

use rustix::process::{
    Pid, Signal, WaitOptions, getpgid, getpid, kill_process, set_child_subreaper, waitpid,
};

pub(super) struct Strays {
    /// Children from before the check, such as the `tee` in a shell's `> >(tee log)`.
    inherited: Vec<Pid>,
    /// For each stray, the leaders of the running groups that it may have come from.
    origins: HashMap<Pid, Vec<u32>>,
}

impl Strays {
    pub fn adopt() -> Self {
        let _ = set_child_subreaper(Some(getpid()));
        Self { inherited: children(), origins: HashMap::new() }
    }

    /// Spares the groups that these processes lead, and each stray that one of them may still need.
    pub fn kill_all_outside(&mut self, leaders: &[u32]) {
        let is_running = |group: Pid| leaders.contains(&group.as_raw_pid().unsigned_abs());
        let is_stray = |&child: &Pid| {
            !self.inherited.contains(&child) && !getpgid(Some(child)).is_ok_and(is_running)
        };
        // Each death may hand over more.
        loop {
            let mut killed = children();
            killed.retain(is_stray);
            killed.retain(|&stray| {
                let origins = self.origins.entry(stray).or_insert_with(|| leaders.into());
                origins.retain(|origin| leaders.contains(origin));
                origins.is_empty() && kill_process(stray, Signal::KILL).is_ok()
            });
            if killed.is_empty() {
                return;
            }
            for child in killed {
                let _ = waitpid(Some(child), WaitOptions::empty());
                self.origins.remove(&child);
            }
        }
    }
}

/// The children of the main thread, which is the one that orphans go to.
fn children() -> Vec<Pid> {
    let list = fs::read_to_string(format!("/proc/self/task/{}/children", process::id()));
    let list = list.unwrap_or_default();
    list.split_whitespace().filter_map(|id| Pid::from_raw(id.parse().ok()?)).collect()
}
