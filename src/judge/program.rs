//! The program being judged, behind a trait so that tests can stand in for it.

use std::fs::{self, File};
use std::io;
use std::path::Path;
use std::time::Duration;

use super::group::Supervisor;
use super::process::Invocation;
use crate::Board;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Limits {
    /// Processor time, plus time asleep.
    pub time: Duration,
    /// Resident bytes.
    pub memory: u64,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Ending {
    Finished,
    /// With a description of the exit status.
    Crashed(String),
    TimeLimit,
    MemoryLimit,
    OutputLimit,
}

#[derive(Clone, Debug)]
pub(crate) struct Run {
    pub ending: Ending,
    pub stdout: String,
    pub stderr: String,
    pub time: Duration,
    pub memory: u64,
    /// Otherwise `memory` is only an upper bound.
    pub memory_is_exact: bool,
}

pub(crate) trait Runner: Sync {
    /// Runs the program on `board`. Each `worker` has one run at a time.
    /// Fails with [`io::ErrorKind::Interrupted`] once `is_cancelled`.
    fn run(
        &self,
        worker: usize,
        board: &Board,
        limits: Limits,
        is_cancelled: &dyn Fn() -> bool,
    ) -> io::Result<Run>;
}

pub(crate) struct Program<'a> {
    pub supervisor: &'a Supervisor,
    pub invocation: Invocation,
    /// A temporary folder of ours.
    pub scratch: &'a Path,
    /// Whether it runs in a folder of its own, where the board is also in `input.txt`.
    pub is_built: bool,
}

/// `text` without the temporary folder in its paths, which would mean nothing to the reader.
pub(super) fn without_folder(text: &str, folder: &Path) -> String {
    text.replace(&format!("{}{}", folder.display(), std::path::MAIN_SEPARATOR), "")
}

impl Runner for Program<'_> {
    fn run(
        &self,
        worker: usize,
        board: &Board,
        limits: Limits,
        is_cancelled: &dyn Fn() -> bool,
    ) -> io::Result<Run> {
        let folder = self.scratch.join(format!("run{worker}"));
        let input = folder.join("input.txt");
        fs::create_dir_all(&folder)?;
        // Truncating a file makes some file systems flush it to disk first.
        _ = fs::remove_file(&input);
        fs::write(&input, board.to_string())?;
        let setting = (File::open(&input)?.into(), self.is_built.then_some(folder.as_path()));
        self.invocation
            .run(self.supervisor, setting, limits, is_cancelled)
            .map(|run| Run { stderr: without_folder(&run.stderr, self.scratch), ..run })
    }
}
