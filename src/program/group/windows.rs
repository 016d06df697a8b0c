//! Job objects, which end their processes when they are closed, even if trundle itself is killed.

use std::io;
use std::os::windows::io::AsRawHandle;
use std::process::{Child, Command, ExitStatus};

use win32job::{ExtendedLimitInfo, Job};

/// Starts groups.
pub(crate) struct Supervisor;

/// Ends its processes when it is dropped.
pub(crate) struct Group(Option<Job>);

impl Supervisor {
    pub(crate) fn new() -> Self {
        Self
    }

    pub(crate) fn spawn(&self, command: &mut Command) -> io::Result<(Child, Group)> {
        let job = Job::create_with_limit_info(ExtendedLimitInfo::new().limit_kill_on_job_close())?;
        let child = command.spawn()?;
        // This fails for a child that has already ended, and then there is nothing to hold.
        _ = job.assign_process(child.as_raw_handle() as isize);
        Ok((child, Group(Some(job))))
    }
}

impl Group {
    pub(crate) fn kill(&mut self) {
        drop(self.0.take());
    }
}

/// How a process ended, for one that did not succeed.
pub(crate) fn describe(status: ExitStatus) -> String {
    let hint = match status.code().map(i32::cast_unsigned) {
        Some(0xc000_0005) => ": a bad memory access, such as an index out of range",
        Some(0xc000_00fd) => ": a stack overflow",
        Some(0xc000_0094) => ": a division by zero",
        _ => "",
    };
    format!("{status}{hint}")
}
