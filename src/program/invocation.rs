//! A program with its arguments and environment. No shell ever sees them.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;

#[derive(Clone, Debug)]
pub(super) struct Invocation {
    program: PathBuf,
    args: Vec<OsString>,
    /// Variables to set, or to remove.
    environment: Vec<(&'static str, Option<&'static str>)>,
}

impl Invocation {
    pub(super) fn new(program: impl Into<PathBuf>) -> Self {
        // It makes Node colour the numbers that it prints, and Python its tracebacks.
        Self { program: program.into(), args: Vec::new(), environment: vec![("FORCE_COLOR", None)] }
    }

    pub(super) fn arg(self, arg: impl Into<OsString>) -> Self {
        self.args([arg])
    }

    pub(super) fn args(mut self, args: impl IntoIterator<Item: Into<OsString>>) -> Self {
        self.args.extend(args.into_iter().map(Into::into));
        self
    }

    pub(super) fn env(mut self, name: &'static str, value: &'static str) -> Self {
        self.environment.push((name, Some(value)));
        self
    }

    pub(super) fn without_env(mut self, names: &[&'static str]) -> Self {
        self.environment.extend(names.iter().map(|&name| (name, None)));
        self
    }

    /// To be run in `folder`, or else in ours.
    pub(super) fn command(&self, folder: Option<&Path>) -> Command {
        let mut command = Command::new(&self.program);
        command.args(&self.args);
        for &(name, value) in &self.environment {
            match value {
                Some(value) => command.env(name, value),
                None => command.env_remove(name),
            };
        }
        if let Some(folder) = folder {
            // A compiler that is interrupted then leaves its own temporary files in ours.
            command.current_dir(folder).env("TMPDIR", folder);
        }
        command
    }
}
