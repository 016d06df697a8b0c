//! Calling compilers. Only a copy of a source is ever compiled, in a temporary folder.

use std::ffi::OsString;
use std::path::{MAIN_SEPARATOR, Path, PathBuf};
use std::process::Command;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;
use std::{fs, io};

use trundle_core::language::{Message, Text, message};
use trundle_core::problem::Limits;
use trundle_judge::runner::BuildError;
use trundle_judge::source::{Bundle, Source};

use super::confine::{Access, Confinement};
use super::files::{Output, RunFiles};
use super::fresh::Launcher;
use super::group::Supervisor;
use super::invocation::Invocation;
use super::temporary::TemporaryFolder;
use super::watch::RunLimits;

const COMPILER_LIMITS: Limits = Limits::new(60, 3072);

/// A temporary folder, and the means to run tools in it.
pub(super) struct BuildDir {
    /// How many tools have been run. Each has files of its own, so that two can run at once.
    calls: AtomicUsize,
    pub supervisor: Supervisor,
    pub confinement: Confinement,
    /// The compiler may write here, and the program only read.
    pub folder: PathBuf,
    /// Last, so that no process is left in the folder when it is removed.
    temporary: TemporaryFolder,
}

/// A compiler or an interpreter.
pub(super) struct Tool {
    /// The names to look for.
    pub names: &'static [&'static str],
    /// What provides it.
    pub package: Text,
}

/// One build of one source.
pub(super) struct Builder<'a> {
    pub build_dir: &'a BuildDir,
    pub source: &'a Source,
    pub limits: Limits,
    pub is_cancelled: &'a dyn Fn() -> bool,
}

impl BuildDir {
    pub(super) fn new(confinement: Confinement) -> io::Result<Self> {
        let temporary = TemporaryFolder::new()?;
        let folder = temporary.path().join("build");
        fs::create_dir(&folder)?;
        Ok(Self {
            calls: 0.into(),
            supervisor: Supervisor::new(confinement)?,
            confinement,
            folder,
            temporary,
        })
    }

    pub(super) fn files(&self, number: usize) -> io::Result<RunFiles> {
        RunFiles::new(&self.temporary.path().join(format!("run{number}")))
    }

    /// Writes the file `name`, and returns its whole path.
    pub(super) fn write(&self, name: &str, text: &str) -> io::Result<PathBuf> {
        let path = self.folder.join(name);
        fs::create_dir_all(path.parent().unwrap_or(&self.folder))?;
        fs::write(&path, text)?;
        Ok(path)
    }

    /// Runs `tool` in the folder, and returns what it printed.
    pub(super) fn call(
        &self,
        tool: &Invocation,
        is_cancelled: &dyn Fn() -> bool,
    ) -> Result<Output, BuildError> {
        let access =
            Access { home: &self.folder, readable: Vec::new(), writable: &[], may_set_permissions: true };
        self.run(
            tool.command(Some(&self.folder), (self.confinement == Confinement::On).then_some(access))?,
            is_cancelled,
        )
    }

    fn run(&self, tool: Command, is_cancelled: &dyn Fn() -> bool) -> Result<Output, BuildError> {
        let files =
            RunFiles::new(&self.temporary.path().join(format!("tool{}", self.calls.fetch_add(1, Relaxed))))?;
        let run_limits = RunLimits { limits: COMPILER_LIMITS, is_cancelled };
        let outcome = Launcher::new()?.run(&self.supervisor, tool, &files, run_limits)?;
        let output = outcome.output;
        match outcome.exit {
            Ok(status) if status.success() => Ok(output),
            Ok(_) => Err(BuildError::Rejected(Message::untranslated(
                (output.stderr + &output.stdout).trim_end().to_owned(),
            ))),
            Err(_) => Err(BuildError::Rejected(message!(
                "the compiler needed too much time, memory or output",
                "컴파일러가 시간, 메모리, 출력 중 하나를 너무 많이 썼습니다"
            ))),
        }
    }

    /// The place of the first of `attempts` that succeeds, or else the complaint of the first.
    pub(super) fn call_any(
        &self,
        attempts: &[Invocation],
        is_cancelled: &dyn Fn() -> bool,
    ) -> Result<usize, BuildError> {
        let mut first_complaint = None;
        for (place, attempt) in attempts.iter().enumerate() {
            match self.call(attempt, is_cancelled) {
                Err(BuildError::Rejected(complaint)) => _ = first_complaint.get_or_insert(complaint),
                result => return result.map(|_| place),
            }
        }
        Err(BuildError::Rejected(first_complaint.unwrap_or_default()))
    }
}

impl Tool {
    pub(super) fn candidates(&self) -> impl Iterator<Item = PathBuf> {
        self.names.iter().filter_map(|name| std::path::absolute(which::which(name).ok()?).ok())
    }

    pub(super) fn find(&self) -> Result<PathBuf, BuildError> {
        self.candidates().next().ok_or_else(|| self.missing())
    }

    pub(super) fn missing(&self) -> BuildError {
        let name = self.names[0];
        BuildError::Toolchain(message!(
            "cannot find `{name}`; install {package}, or give a command of your own after `--`",
            "`{name}`을(를) 찾을 수 없습니다. {package}을(를) 설치하거나 `--` 뒤에 실행할 명령을 적으세요",
            package = self.package
        ))
    }

    pub(super) fn broken(&self, complaint: Message) -> BuildError {
        let name = self.names[0];
        BuildError::Toolchain(message!(
            "`{name}` fails even on an empty program, so the fault is not the source's. It said:\n{complaint}",
            "`{name}` 명령이 빈 프로그램에서도 실패하므로 소스의 잘못이 아닙니다. 출력:\n{complaint}",
            complaint
        ))
    }
}

impl Builder<'_> {
    pub(super) fn call(&self, tool: &Invocation) -> Result<(), BuildError> {
        self.build_dir.call(tool, self.is_cancelled).map(drop)
    }

    /// Asks the first of `tool`'s names that answers where it is really installed. That skips a version manager's
    /// launcher, which is slow and needs the user's files. No source is involved, so the question is not confined.
    pub(super) fn ask<T>(
        &self,
        tool: &Tool,
        question: &[&str],
        read: impl Fn(Output) -> Option<T>,
    ) -> Result<T, BuildError> {
        let mut complaint = None;
        for candidate in tool.candidates() {
            let folder = self.build_dir.temporary.path();
            match self.build_dir.run(
                Invocation::new(candidate).args(question).command(Some(folder), None)?,
                self.is_cancelled,
            ) {
                Ok(output) => match read(output) {
                    Some(answer) => return Ok(answer),
                    None => continue,
                },
                Err(BuildError::Io(error)) if error.kind() == io::ErrorKind::Interrupted => {
                    return Err(error.into());
                }
                Err(BuildError::Rejected(said)) => _ = complaint.get_or_insert(said),
                Err(_) => {}
            }
        }
        Err(complaint.map_or_else(|| tool.missing(), |complaint| tool.broken(complaint)))
    }

    pub(super) fn call_any(&self, attempts: &[Invocation]) -> Result<usize, BuildError> {
        self.build_dir.call_any(attempts, self.is_cancelled)
    }

    /// Writes the source as `file`, with all that it needs. Returns the file to compile or run, and its arguments.
    pub(super) fn write_bundle(&self, file: &'static str) -> io::Result<Vec<OsString>> {
        let Bundle { files, entries, arguments } = self.source.bundle(file);
        files.iter().try_for_each(|(name, text)| self.build_dir.write(name, text).map(drop))?;
        let paths = entries.into_iter().map(|name| self.path(name).into());
        Ok(paths.chain(arguments.into_iter().map(OsString::from)).collect())
    }

    pub(super) fn path(&self, name: impl AsRef<Path>) -> PathBuf {
        self.build_dir.folder.join(name)
    }

    /// Lays the blame for `error` on the file `copy`, unless `tool` fails the `probe`, which any sound one passes.
    pub(super) fn blame(&self, error: BuildError, copy: &str, tool: &Tool, probe: &Invocation) -> BuildError {
        let BuildError::Rejected(complaint) = error else { return error };
        match self.call(probe) {
            Ok(_) => {
                let users_name = self.source.file_name();
                BuildError::Rejected(
                    complaint.map(|text| in_users_terms(&text, &self.build_dir.folder, copy, &users_name)),
                )
            }
            Err(BuildError::Rejected(complaint)) => tool.broken(complaint),
            Err(other) => other,
        }
    }
}

/// `text` with the user's name for the file that we call `copy`, and without our `folder`.
pub(super) fn in_users_terms(text: &str, folder: &Path, copy: &str, users_name: &str) -> String {
    let folder = format!("{}{MAIN_SEPARATOR}", folder.display());
    let url = format!("file:///{}", folder.replace('\\', "/").trim_start_matches('/'));
    text.replace(&url, "").replace(&folder, "").replace(copy, users_name)
}
