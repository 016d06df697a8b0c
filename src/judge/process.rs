//! Running one process under limits.

use std::ffi::OsString;
use std::fs::File;
use std::io::{self, Read, Seek};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use wait4::Wait4;

use super::group::{Warden, describe};
use super::program::{Ending, Limits, Run};
use super::usage::{Usage, inherited_peak};
use crate::text::decode_all;

pub(super) const MOST_OUTPUT: u64 = 1 << 20;
/// Debug output is allowed here, so there is more room.
const MOST_ERROR_OUTPUT: u64 = 64 << 20;
const SAMPLING: Duration = Duration::from_millis(20);

/// A program and its arguments. No shell ever sees them.
#[derive(Clone, Debug)]
pub(crate) struct Invocation {
    pub program: PathBuf,
    pub args: Vec<OsString>,
}

impl Invocation {
    pub(crate) fn new(program: impl Into<PathBuf>, args: impl IntoIterator<Item: Into<OsString>>) -> Self {
        Self { program: program.into(), args: args.into_iter().map(Into::into).collect() }
    }

    /// Runs it in `folder`, or else in ours. Fails with [`io::ErrorKind::Interrupted`] once `is_cancelled`.
    ///
    /// Output goes to files rather than pipes, so a child that outlives the program cannot hold us up.
    pub(super) fn run(
        &self,
        warden: &Warden,
        (stdin, folder): (Stdio, Option<&Path>),
        limits: Limits,
        is_cancelled: &dyn Fn() -> bool,
    ) -> io::Result<Run> {
        let (mut stdout, mut stderr) = (tempfile::tempfile()?, tempfile::tempfile()?);
        let mut command = Command::new(&self.program);
        command.args(&self.args).stdin(stdin).stdout(stdout.try_clone()?).stderr(stderr.try_clone()?);
        if let Some(folder) = folder {
            // A compiler that is interrupted then leaves its own temporary files in ours.
            command.current_dir(folder).env("TMPDIR", folder).env("PYTHONIOENCODING", "utf-8");
        }
        let (mut child, mut group) = warden.spawn(&mut command)?;
        let (started, mut usage) = (Instant::now(), Usage::new(child.id()));
        let breach = |time: Duration, memory: u64| -> io::Result<Option<Ending>> {
            Ok(if stdout.metadata()?.len() > MOST_OUTPUT || stderr.metadata()?.len() > MOST_ERROR_OUTPUT {
                Some(Ending::OutputLimit)
            } else if memory > limits.memory {
                Some(Ending::MemoryLimit)
            } else {
                (time > limits.time).then_some(Ending::TimeLimit)
            })
        };
        let (mut stopped_for, mut next_sample) = (None, SAMPLING);
        let ended = loop {
            if let Some(ended) = child.try_wait4()? {
                break ended;
            }
            if started.elapsed() >= next_sample {
                usage.sample()?;
                next_sample = started.elapsed() + SAMPLING;
                stopped_for = breach(started.elapsed().min(usage.cpu + usage.asleep), usage.peak_memory)?;
            }
            if stopped_for.is_some() || is_cancelled() {
                group.kill();
                _ = child.kill();
                break child.wait4()?;
            }
            std::thread::sleep(
                (started.elapsed() / 8).clamp(Duration::from_micros(100), Duration::from_millis(3)),
            );
        };
        group.kill();
        if is_cancelled() {
            return Err(io::ErrorKind::Interrupted.into());
        }
        // A runtime's helper threads can use more processor time than passes, which is not the program's doing.
        let time =
            started.elapsed().min(usage.cpu.max(ended.rusage.utime + ended.rusage.stime) + usage.asleep);
        let peak_is_own = ended.rusage.maxrss > inherited_peak();
        let memory = usage.peak_memory.max(if peak_is_own { ended.rusage.maxrss } else { 0 });
        let exit =
            if ended.status.success() { Ending::Finished } else { Ending::Crashed(describe(ended.status)) };
        Ok(Run {
            ending: stopped_for.or(breach(time, memory)?).unwrap_or(exit),
            stdout: read_text(&mut stdout, MOST_OUTPUT, false)?,
            stderr: read_text(&mut stderr, 64 << 10, true)?,
            time,
            memory: memory.max(ended.rusage.maxrss),
            memory_is_exact: peak_is_own,
        })
    }
}

/// Up to `most` bytes from the start of a file, or from its end.
fn read_text(file: &mut File, most: u64, from_end: bool) -> io::Result<String> {
    let skip = if from_end { file.metadata()?.len().saturating_sub(most) } else { 0 };
    file.seek(io::SeekFrom::Start(skip))?;
    let mut bytes = Vec::new();
    file.take(most).read_to_end(&mut bytes)?;
    Ok(decode_all(&bytes).into_owned())
}
