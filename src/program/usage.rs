//! The time and memory of a running process and its descendants.

use std::io;
use std::time::{Duration, Instant};

use sysinfo::{Pid, Process, ProcessRefreshKind, ProcessStatus, ProcessesToUpdate, System};

/// Listing all processes is slow, so new descendants are looked for only this often.
const DISCOVERY: Duration = Duration::from_millis(200);
/// Only Linux tells a sleeping thread from one that waits its turn. Elsewhere a stall this long has to do.
const STALL: Duration = Duration::from_millis(300);
/// On a busy machine samples come late, and one instant says little about a longer gap than this.
const LONGEST_GAP: Duration = Duration::from_millis(50);

pub(super) struct Usage {
    system: Option<System>,
    family: Vec<Pid>,
    discovered: Instant,
    sampled: Instant,
    progressed: Instant,
    pub cpu: Duration,
    /// Time spent sleeping or blocked. Waiting for a busy processor does not count.
    pub asleep: Duration,
    pub peak_memory: u64,
}

impl Usage {
    pub(super) fn new(process: u32) -> Self {
        let now = Instant::now();
        let (cpu, asleep) = (Duration::ZERO, Duration::ZERO);
        let family = vec![Pid::from_u32(process)];
        Self {
            system: None,
            family,
            discovered: now,
            sampled: now,
            progressed: now,
            cpu,
            asleep,
            peak_memory: 0,
        }
    }

    pub(super) fn sample(&mut self) -> io::Result<()> {
        let system = match &mut self.system {
            Some(system) => system,
            unset => unset.insert(System::new().map_err(|error| io::Error::other(error.to_string()))?),
        };
        if self.discovered.elapsed() >= DISCOVERY {
            system.refresh_processes_specifics(
                ProcessesToUpdate::All,
                true,
                ProcessRefreshKind::nothing().without_tasks(),
            );
            let is_new_child = |family: &[Pid], found: &Process| {
                found.thread_kind().is_none()
                    && !family.contains(&found.pid())
                    && found.parent().is_some_and(|parent| family.contains(&parent))
            };
            while let Some(child) =
                system.processes().values().find(|found| is_new_child(&self.family, found))
            {
                self.family.push(child.pid());
            }
            self.discovered = Instant::now();
        }
        let wanted = ProcessRefreshKind::nothing().with_cpu().with_memory();
        system.refresh_processes_specifics(ProcessesToUpdate::Some(&self.family), true, wanted);
        let family: Vec<&Process> = self.family.iter().filter_map(|&pid| system.process(pid)).collect();
        self.peak_memory = self.peak_memory.max(family.iter().map(|member| member.memory()).sum());
        let cpu = Duration::from_millis(family.iter().map(|member| member.accumulated_cpu_time()).sum());
        let now = Instant::now();
        if cpu > self.cpu {
            (self.cpu, self.progressed) = (cpu, now);
        }
        let is_asleep = if cfg!(target_os = "linux") {
            let threads: Vec<Pid> = family
                .iter()
                .flat_map(|member| member.tasks().into_iter().flatten().copied().chain([member.pid()]))
                .collect();
            system.refresh_processes_specifics(
                ProcessesToUpdate::Some(&threads),
                true,
                ProcessRefreshKind::nothing().without_tasks(),
            );
            let is_ready = |thread: &Process| {
                matches!(thread.status(), ProcessStatus::Run | ProcessStatus::UninterruptibleDiskSleep)
            };
            !threads.iter().filter_map(|&pid| system.process(pid)).any(is_ready)
        } else {
            now - self.progressed > STALL
        };
        if is_asleep {
            self.asleep += (now - self.sampled).min(LONGEST_GAP);
        }
        self.sampled = now;
        Ok(())
    }
}

/// A child's reported peak memory starts from this process's own, on Linux.
pub(super) fn inherited_peak() -> u64 {
    let status =
        if cfg!(target_os = "linux") { std::fs::read_to_string("/proc/self/status").ok() } else { None };
    let kilobytes = status
        .and_then(|status| status.split_once("VmHWM:")?.1.split_whitespace().next()?.parse::<u64>().ok());
    kilobytes.unwrap_or(0) << 10
}
