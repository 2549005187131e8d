//! A process with all that it starts: a process group, or on Windows a job.

use std::io;
use std::process::{Command, ExitStatus};
use std::sync::{Mutex, MutexGuard};

use process_wrap::std::{ChildWrapper, CommandWrap};

#[cfg(target_os = "linux")]
use super::strays::Strays;

pub(super) struct Groups(Mutex<Running>);

struct Running {
    /// The process ids of the groups' leaders.
    leaders: Vec<u32>,
    #[cfg(target_os = "linux")]
    strays: Strays,
}

/// Dropping it kills every process in it.
pub(super) struct Group<'a> {
    groups: &'a Groups,
    child: Box<dyn ChildWrapper>,
}

impl Groups {
    pub fn new() -> Self {
        Self(Mutex::new(Running {
            leaders: Vec::new(),
            #[cfg(target_os = "linux")]
            strays: Strays::adopt(),
        }))
    }

    pub fn spawn(&self, command: Command) -> io::Result<Group<'_>> {
        let mut command = CommandWrap::from(command);
        #[cfg(unix)]
        command.wrap(process_wrap::std::ProcessGroup::leader());
        #[cfg(windows)]
        command.wrap(process_wrap::std::JobObject);
        // Locked first, so that no other thread takes the new group for strays.
        let mut running = self.running();
        let child = command.spawn()?;
        running.leaders.push(child.id());
        Ok(Group { groups: self, child })
    }

    fn running(&self) -> MutexGuard<'_, Running> {
        self.0.lock().expect("no worker panics")
    }
}

impl Group<'_> {
    pub fn leader(&self) -> u32 {
        self.child.id()
    }

    /// The status of the first process, if that has ended. The others may still run.
    pub fn leader_status(&mut self) -> io::Result<Option<ExitStatus>> {
        self.child.inner_mut().try_wait()
    }
}

impl Drop for Group<'_> {
    fn drop(&mut self) {
        // These fail only where nothing is left to kill.
        let _ = self.child.start_kill();
        let _ = self.child.wait();
        let running = &mut *self.groups.running();
        running.leaders.retain(|&leader| leader != self.child.id());
        #[cfg(target_os = "linux")]
        running.strays.kill_all_outside(&running.leaders);
    }
}
