//! The files through which one worker's runs read and write. They are made once and used again.
//!
//! Being files rather than pipes, they never fill up, and a child that outlives the program cannot hold us up.

use std::fs::{self, File};
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::process::Command;

/// The board, which is standard input as well.
pub(super) const INPUT_FILE: &str = "input.txt";
/// Where a program that writes its answer to a named file is made to write it.
pub(super) const OUTPUT_FILE: &str = "output.txt";

const MOST_OUTPUT: u64 = 1 << 20;
/// Debug output is allowed here, so there is more room.
const MOST_ERROR_OUTPUT: u64 = 64 << 20;
/// Only the end of it is read, where a crash is reported.
const ERROR_OUTPUT_KEPT: u64 = 256 << 10;

pub(super) struct Desk {
    folder: PathBuf,
    input: File,
    stdout: File,
    stderr: File,
    /// Whether [`OUTPUT_FILE`] stands in for an empty standard output.
    has_output_file: bool,
}

/// What a run wrote.
pub(super) struct Output {
    pub stdout: String,
    pub stderr: String,
    pub is_flood: bool,
}

impl Desk {
    pub(super) fn new(folder: PathBuf, has_output_file: bool) -> io::Result<Self> {
        fs::create_dir_all(&folder)?;
        let create = |name| {
            File::options().read(true).write(true).create(true).truncate(false).open(folder.join(name))
        };
        let (input, stdout, stderr) = (create(INPUT_FILE)?, create(".stdout")?, create(".stderr")?);
        Ok(Self { folder, input, stdout, stderr, has_output_file })
    }

    pub(super) fn folder(&self) -> &Path {
        &self.folder
    }

    /// Clears away the last run, and lays out `input` for the next.
    pub(super) fn lay(&mut self, input: &str) -> io::Result<()> {
        // Overwriting is cheaper than emptying, which makes some file systems flush the file when it is closed.
        let old_length = self.input.metadata()?.len();
        self.input.rewind()?;
        self.input.write_all(input.as_bytes())?;
        if old_length > input.len() as u64 {
            self.input.set_len(input.len() as u64)?;
        }
        for file in [&mut self.stdout, &mut self.stderr] {
            if file.seek(SeekFrom::End(0))? > 0 {
                file.set_len(0)?;
                file.rewind()?;
            }
        }
        if self.has_output_file {
            _ = fs::remove_file(self.folder.join(OUTPUT_FILE));
        }
        Ok(())
    }

    /// Makes the files the standard streams of `command`.
    pub(super) fn connect(&self, command: &mut Command) -> io::Result<()> {
        command.stdin(File::open(self.folder.join(INPUT_FILE))?);
        command.stdout(self.stdout.try_clone()?).stderr(self.stderr.try_clone()?);
        Ok(())
    }

    fn output_file(&self) -> Option<File> {
        self.has_output_file.then(|| File::open(self.folder.join(OUTPUT_FILE)).ok())?
    }

    pub(super) fn is_flooded(&self) -> io::Result<bool> {
        let named = self.output_file().as_ref().map_or(Ok(0), length)?;
        Ok(length(&self.stdout)? > MOST_OUTPUT || length(&self.stderr)?.max(named) > MOST_ERROR_OUTPUT)
    }

    pub(super) fn collect(&self) -> io::Result<Output> {
        let (printed, errors) = (length(&self.stdout)?, length(&self.stderr)?);
        let named = self.output_file().filter(|_| printed == 0);
        let printed = named.as_ref().map_or(Ok(printed), length)?;
        let kept = errors.min(ERROR_OUTPUT_KEPT);
        Ok(Output {
            stdout: read_text(named.as_ref().unwrap_or(&self.stdout), 0, printed.min(MOST_OUTPUT))?,
            stderr: read_text(&self.stderr, errors - kept, kept)?,
            is_flood: printed > MOST_OUTPUT || errors > MOST_ERROR_OUTPUT,
        })
    }
}

fn length(file: &File) -> io::Result<u64> {
    Ok(file.metadata()?.len())
}

fn read_text(mut file: &File, start: u64, length: u64) -> io::Result<String> {
    let mut bytes = Vec::with_capacity(length as usize);
    if length > 0 {
        file.seek(SeekFrom::Start(start))?;
        file.take(length).read_to_end(&mut bytes)?;
    }
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}
