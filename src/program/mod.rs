//! Building and running a learner's program. Nothing here knows a puzzle.

mod build;
mod group;
mod java;
mod process;
mod run;
mod usage;

use std::ffi::OsString;
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

pub(crate) use build::{BuildError, Toolchain};
pub(crate) use run::{Ending, Run, Runner, Start};

use self::group::Supervisor;
use self::process::Invocation;
use crate::explain::crash::Crash;
use crate::language::Message;
use crate::task::Limits;

/// The user's file, decoded.
pub(crate) struct Source {
    pub path: PathBuf,
    pub toolchain: Toolchain,
    pub text: String,
    /// Further files of the same program.
    pub companions: Vec<PathBuf>,
}

impl Source {
    pub(crate) fn read(path: &Path, toolchain: Toolchain) -> io::Result<Self> {
        let text = crate::text::decode(&fs::read(path)?).into_owned();
        Ok(Self { path: path.to_owned(), toolchain, text, companions: Vec::new() })
    }
}

/// Something for the report.
pub(crate) struct Note {
    pub topic: Option<&'static str>,
    pub text: Message,
    pub line: Option<usize>,
}

pub(crate) struct Program {
    supervisor: Supervisor,
    invocation: Invocation,
    folder: tempfile::TempDir,
    is_built: bool,
    notes: Vec<Note>,
}

fn without_folder(text: &str, folder: &Path) -> String {
    text.replace(&format!("{}{}", folder.display(), std::path::MAIN_SEPARATOR), "")
}

impl Program {
    pub(crate) fn build(
        source: &Source,
        limits: Limits,
        is_cancelled: &dyn Fn() -> bool,
    ) -> Result<Self, BuildError> {
        let (folder, supervisor) =
            (tempfile::Builder::new().prefix("trundle-").tempdir()?, Supervisor::new());
        let place = (&supervisor, folder.path());
        let invocation = build::build(
            source.toolchain,
            source.text.as_bytes(),
            place,
            limits.memory as u64,
            is_cancelled,
        )?;
        Ok(Self { supervisor, invocation, folder, is_built: true, notes: Vec::new() })
    }

    pub(crate) fn command(words: &[OsString]) -> io::Result<Self> {
        let (folder, supervisor) =
            (tempfile::Builder::new().prefix("trundle-").tempdir()?, Supervisor::new());
        let invocation = Invocation::new(&words[0], &words[1..]);
        Ok(Self { supervisor, invocation, folder, is_built: false, notes: Vec::new() })
    }

    pub(crate) fn notes(&self) -> &[Note] {
        &self.notes
    }
}

impl Runner for Program {
    fn run(
        &self,
        worker: usize,
        input: &str,
        _: Start,
        limits: Limits,
        is_cancelled: &dyn Fn() -> bool,
    ) -> io::Result<Run> {
        let folder = self.folder.path().join(format!("run{worker}"));
        let file = folder.join("input.txt");
        fs::create_dir_all(&folder)?;
        _ = fs::remove_file(&file);
        fs::write(&file, input)?;
        let setting = (File::open(&file)?.into(), self.is_built.then_some(folder.as_path()));
        self.invocation
            .run(&self.supervisor, setting, limits, is_cancelled)
            .map(|run| Run { stderr: without_folder(&run.stderr, self.folder.path()), ..run })
    }

    fn inspect(&self, _: &str, _: &dyn Fn() -> bool) -> Option<Crash> {
        None
    }
}
