//! A solution's memory, as a judge allows and measures it.

use std::fs;

/// Judges let the stack grow as far as the memory limit, which is seldom more than this.
#[cfg(unix)]
const STACK_BYTES: u64 = 512 << 20;

/// For the processes that this one starts from now on.
pub(super) fn allow_a_large_stack() {
    #[cfg(unix)]
    {
        use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};

        let Rlimit { current, maximum } = getrlimit(Resource::Stack);
        let wanted = maximum.map_or(STACK_BYTES, |most| most.min(STACK_BYTES));
        let current = current.map(|bytes| bytes.max(wanted));
        let _ = setrlimit(Resource::Stack, Rlimit { current, maximum });
    }
}

/// The most bytes that a process has had in RAM, with those of its descendants. Only Linux tells.
pub(super) fn peak(process: u32) -> u64 {
    let status = fs::read_to_string(format!("/proc/{process}/status")).unwrap_or_default();
    let line = status.lines().find_map(|line| line.strip_prefix("VmHWM:"));
    let kibibytes = line.and_then(|line| line.split_whitespace().next()?.parse().ok());
    let threads = fs::read_dir(format!("/proc/{process}/task")).into_iter().flatten().flatten();
    let children: String =
        threads.filter_map(|it| fs::read_to_string(it.path().join("children")).ok()).collect();
    let children = children.split_whitespace().filter_map(|id| id.parse().ok());
    (kibibytes.unwrap_or(0_u64) << 10) + children.map(peak).sum::<u64>()
}
