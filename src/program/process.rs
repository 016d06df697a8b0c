//! Running one process under limits.

use std::ffi::OsString;
use std::fs::File;
use std::io::{self, Read, Seek};
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use wait4::Wait4;

use super::group::{Supervisor, describe};
use super::usage::{Usage, inherited_peak};
use super::{Ending, Run};
use crate::explain::crash::Crash;
use crate::language::Message;
use crate::task::Limits;

pub(super) const MOST_OUTPUT: u64 = 1 << 20;
/// Debug output is allowed here, so there is more room.
const MOST_ERROR_OUTPUT: u64 = 64 << 20;
/// Only the end of it is read, where a crash is reported.
const ERROR_OUTPUT_KEPT: u64 = 64 << 10;
const SAMPLING: Duration = Duration::from_millis(20);
const SHORTEST_PAUSE: Duration = Duration::from_micros(100);
const LONGEST_PAUSE: Duration = Duration::from_millis(3);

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
        supervisor: &Supervisor,
        (stdin, folder): (Stdio, Option<&Path>),
        limits: Limits,
        is_cancelled: &dyn Fn() -> bool,
    ) -> io::Result<Run> {
        let (stdout, stderr) = (tempfile::tempfile()?, tempfile::tempfile()?);
        let mut command = Command::new(&self.program);
        command.args(&self.args).stdin(stdin).stdout(stdout.try_clone()?).stderr(stderr.try_clone()?);
        if let Some(folder) = folder {
            // A compiler that is interrupted then leaves its own temporary files in ours.
            command.current_dir(folder).env("TMPDIR", folder).env("PYTHONIOENCODING", "utf-8");
        }
        let (mut child, mut group) = supervisor.spawn(&mut command)?;
        let (started, mut usage) = (Instant::now(), Usage::new(child.id()));
        let breach = |time: Duration, memory: u64| -> io::Result<Option<Ending>> {
            Ok(if stdout.metadata()?.len() > MOST_OUTPUT || stderr.metadata()?.len() > MOST_ERROR_OUTPUT {
                Some(Ending::OutputLimit)
            } else if memory > limits.memory as u64 {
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
            std::thread::sleep((started.elapsed() / 8).clamp(SHORTEST_PAUSE, LONGEST_PAUSE));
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
        let exit = if ended.status.success() {
            Ending::Finished
        } else {
            Ending::Crashed(Crash {
                line: None,
                message: Message::untranslated(describe(ended.status)),
                is_recursion: false,
            })
        };
        let error_length = stderr.metadata()?.len();
        Ok(Run {
            ending: stopped_for.or(breach(time, memory)?).unwrap_or(exit),
            stdout: read_text(&stdout, 0..MOST_OUTPUT)?,
            stderr: read_text(&stderr, error_length.saturating_sub(ERROR_OUTPUT_KEPT)..error_length)?,
            time,
            memory: memory.max(ended.rusage.maxrss) as usize,
            is_warm: false,
            memory_is_exact: peak_is_own,
        })
    }
}

fn read_text(mut file: &File, part: Range<u64>) -> io::Result<String> {
    file.seek(io::SeekFrom::Start(part.start))?;
    let mut bytes = Vec::new();
    file.take(part.end - part.start).read_to_end(&mut bytes)?;
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}
