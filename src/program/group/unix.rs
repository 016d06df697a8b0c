//! Process groups. On Linux, descendants that leave their group are adopted and ended as well.

use std::collections::HashSet;
use std::io;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Child, Command, ExitStatus};
use std::sync::{Mutex, MutexGuard};

use rustix::process::{self, Pid, Resource, Rlimit, Signal, WaitOptions};
use sysinfo::{ProcessRefreshKind, ProcessesToUpdate, System};

/// Starts groups, and sees that nothing outlives them.
pub(crate) struct Supervisor(Mutex<State>);

struct State {
    /// The groups that are running, and those that are not ours to end.
    spared: HashSet<Pid>,
    started: usize,
}

/// Ends its processes when it is dropped.
pub(crate) struct Group<'a> {
    supervisor: &'a Supervisor,
    leader: Pid,
}

impl Supervisor {
    pub(crate) fn new() -> Self {
        // Both are conveniences: without them strays go unnoticed, and crashes leave core files.
        #[cfg(target_os = "linux")]
        let _ = process::set_child_subreaper(Some(process::getpid()));
        _ = process::setrlimit(
            Resource::Core,
            Rlimit { current: Some(0), ..process::getrlimit(Resource::Core) },
        );
        // A shell that replaces itself with this process hands down its own children.
        let spared = children().into_iter().map(|(_, group)| group).collect();
        Self(Mutex::new(State { spared, started: 0 }))
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.0.lock().unwrap_or_else(std::sync::PoisonError::into_inner)
    }

    pub(crate) fn spawn(&self, command: &mut Command) -> io::Result<(Child, Group<'_>)> {
        // Listing all processes is slow, so strays are looked for at the start and then now and again.
        const RUNS_BETWEEN_SWEEPS: usize = 64;
        let mut state = self.state();
        state.started += 1;
        if state.started.is_power_of_two() || state.started.is_multiple_of(RUNS_BETWEEN_SWEEPS) {
            state.end_strays();
        }
        let child = command.process_group(0).spawn()?;
        let leader = Pid::from_child(&child);
        state.spared.insert(leader);
        Ok((child, Group { supervisor: self, leader }))
    }
}

/// This process's children, with their groups. Only Linux adopts any, so elsewhere none are listed.
fn children() -> Vec<(Pid, Pid)> {
    let Some(Ok(mut system)) = cfg!(target_os = "linux").then(System::new) else { return Vec::new() };
    system.refresh_processes_specifics(
        ProcessesToUpdate::All,
        true,
        ProcessRefreshKind::nothing().without_tasks(),
    );
    let us = sysinfo::Pid::from_u32(std::process::id());
    let children = system.processes().values().filter(|found| found.parent() == Some(us));
    let ids = children.filter_map(|child| Pid::from_raw(child.pid().as_u32() as i32));
    ids.filter_map(|child| Some((child, process::getpgid(Some(child)).ok()?))).collect()
}

impl State {
    /// Ends the adopted processes, and tells whether there were any. Their own children are adopted next.
    fn end_strays(&self) -> bool {
        let is_stray =
            |(child, group): &(Pid, Pid)| !self.spared.contains(child) && !self.spared.contains(group);
        let end = |&(stray, _): &(Pid, Pid)| {
            process::kill_process(stray, Signal::KILL).is_ok()
                && process::waitpid(Some(stray), WaitOptions::empty()).is_ok()
        };
        children().into_iter().filter(is_stray).filter(end).count() > 0
    }
}

impl Drop for Supervisor {
    fn drop(&mut self) {
        while self.state().end_strays() {}
    }
}

impl Group<'_> {
    pub(crate) fn kill(&mut self) {
        _ = process::kill_process_group(self.leader, Signal::KILL);
    }
}

impl Drop for Group<'_> {
    fn drop(&mut self) {
        self.kill();
        self.supervisor.state().spared.remove(&self.leader);
    }
}

/// How a process ended, for one that did not succeed.
pub(crate) fn describe(status: ExitStatus) -> String {
    let hint = match status.signal().and_then(Signal::from_named_raw) {
        Some(Signal::SEGV | Signal::BUS) => {
            ": a bad memory access, such as an index out of range or endless recursion"
        }
        Some(Signal::FPE) => ": a division by zero",
        _ => "",
    };
    format!("{status}{hint}")
}
