//! From one source file to something that can be run. Only a copy is ever compiled.

use std::ffi::OsString;
use std::path::Path;
use std::process::Stdio;
use std::time::Duration;
use std::{fs, io};

use super::group::Supervisor;
use super::java;
use super::process::Invocation;
use super::{Ending, without_folder};
use crate::language::{Message, message};
use crate::task::Limits;
use crate::text::decode;

const COMPILER_LIMITS: Limits = Limits { time: Duration::from_secs(60), memory: 4 << 30 };
/// What a Java runtime needs beside its heap, in MiB.
const JAVA_OVERHEAD: u64 = 64;
const SMALLEST_JAVA_HEAP: u64 = 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Toolchain {
    C,
    Cpp,
    Python,
    PyPy,
    Java,
    JavaScript,
    Rust,
}

#[derive(Debug, thiserror::Error)]
pub(crate) enum BuildError {
    #[error("{0}")]
    Toolchain(Message),
    /// With the compiler's text.
    #[error("{0}")]
    Rejected(String),
    #[error(transparent)]
    Io(#[from] io::Error),
}

impl Toolchain {
    pub(crate) fn of(source: &Path) -> Option<Self> {
        Some(match source.extension()?.to_ascii_lowercase().to_str()? {
            "c" => Self::C,
            "cpp" | "cc" | "cxx" | "c++" => Self::Cpp,
            "py" => Self::Python,
            "java" => Self::Java,
            "js" | "cjs" | "mjs" => Self::JavaScript,
            "rs" => Self::Rust,
            _ => return None,
        })
    }

    pub(crate) fn limits(self, problem: Limits) -> Limits {
        let (times, seconds, memories, megabytes) = match self {
            Self::C | Self::Cpp | Self::Rust => (1, 0, 1, 0),
            Self::Java => (2, 1, 2, 16),
            Self::Python => (3, 2, 2, 32),
            Self::PyPy => (3, 2, 2, 128),
            Self::JavaScript => (3, 2, 2, 0),
        };
        Limits {
            time: problem.time * times + Duration::from_secs(seconds),
            memory: problem.memory * memories + (megabytes << 20),
        }
    }

    /// The names to look for, and what provides them.
    fn tools(self) -> (&'static [&'static str], &'static str) {
        match self {
            Self::C => (&["gcc", "clang", "cc"], "GCC or Clang (on Windows, MinGW-w64 from MSYS2)"),
            Self::Cpp => (&["g++", "clang++", "c++"], "G++ or Clang (on Windows, MinGW-w64 from MSYS2)"),
            Self::Python => (&["python3", "python", "py"], "Python 3"),
            Self::PyPy => (&["pypy3", "pypy"], "PyPy 3"),
            Self::Java => (&["javac"], "a JDK, such as OpenJDK 17"),
            Self::JavaScript => (&["node", "nodejs"], "Node.js"),
            Self::Rust => (&["rustc"], "Rust, with rustup"),
        }
    }
}

struct Builder<'a> {
    toolchain: Toolchain,
    supervisor: &'a Supervisor,
    folder: &'a Path,
    is_cancelled: &'a dyn Fn() -> bool,
}

/// Builds `source` in `folder`, for a program that may use `memory` bytes.
pub(crate) fn build(
    toolchain: Toolchain,
    source: &[u8],
    (supervisor, folder): (&Supervisor, &Path),
    memory: u64,
    is_cancelled: &dyn Fn() -> bool,
) -> Result<Invocation, BuildError> {
    let builder = Builder { toolchain, supervisor, folder, is_cancelled };
    // Standard input has no such path on Windows, and the relative ones worked only on the old judge.
    let paths = ["/dev/stdin", "./dev/stdin", "dev/stdin"];
    let quoted = paths.into_iter().flat_map(|path| {
        ['"', '\'', '`'].map(|quote| (format!("{quote}{path}{quote}"), format!("{quote}input.txt{quote}")))
    });
    let text = quoted.fold(decode(source).into_owned(), |text, (from, to)| text.replace(&from, &to));
    match toolchain {
        Toolchain::C => builder.native("main.c", &text, &["-std=gnu11"]),
        // Old programs break under new standards as often as the reverse.
        Toolchain::Cpp => builder.native("main.cpp", &text, &["-std=gnu++17", "-std=gnu++20"]),
        Toolchain::Rust => builder.native("main.rs", &text, &["--edition=2021", "--edition=2024"]),
        Toolchain::Python | Toolchain::PyPy => builder.python(&text),
        Toolchain::Java => builder.java(&text, memory),
        Toolchain::JavaScript => builder.javascript(&text),
    }
}

impl Builder<'_> {
    /// Runs `tool` in the folder, and returns what it printed.
    fn call(&self, tool: &Path, args: &[&str]) -> Result<String, BuildError> {
        let run = Invocation::new(tool, args).run(
            self.supervisor,
            (Stdio::null(), Some(self.folder)),
            COMPILER_LIMITS,
            self.is_cancelled,
        )?;
        match run.ending {
            Ending::Finished => Ok(run.stdout),
            Ending::Crashed(_) => {
                Err(BuildError::Rejected(without_folder((run.stderr + &run.stdout).trim_end(), self.folder)))
            }
            _ => Err(BuildError::Rejected("the compiler needed too much time, memory or output".to_owned())),
        }
    }

    /// The result of `attempt` with the first of the toolchain's tools that exists.
    fn with_tool<T>(&self, attempt: impl Fn(&Path) -> Result<T, BuildError>) -> Result<T, BuildError> {
        let (tools, advice) = self.toolchain.tools();
        let is_absent = |result: &Result<T, _>| matches!(result, Err(BuildError::Io(error)) if error.kind() == io::ErrorKind::NotFound);
        let found = tools.iter().map(|tool| attempt(Path::new(tool))).find(|result| !is_absent(result));
        found.unwrap_or(Err(BuildError::Toolchain({
            let tool = tools[0];
            message!(
                "cannot find `{tool}`; install {advice}",
                "`{tool}`을(를) 찾을 수 없습니다. 설치하세요: {advice}"
            )
        })))
    }

    /// Tries each of the `standards`, and reports the errors of the first.
    fn native(&self, name: &str, text: &str, standards: &[&str]) -> Result<Invocation, BuildError> {
        fs::write(self.folder.join(name), text)?;
        let program = format!("main{}", std::env::consts::EXE_SUFFIX);
        let flags: &[&str] = match self.toolchain {
            Toolchain::Rust => &["-O", "-Awarnings"],
            // Windows gives a stack too small for the recursion that the judge allowed.
            _ if cfg!(windows) => {
                &["-O2", "-w", "-DONLINE_JUDGE", "-DBOJ", "-static", "-Wl,--stack,67108864"]
            }
            _ => &["-O2", "-w", "-DONLINE_JUDGE", "-DBOJ", "-lm"],
        };
        let compile = |standard| {
            self.with_tool(|tool| self.call(tool, &[&[standard, name, "-o", &program], flags].concat()))
        };
        if let Err(first) = compile(standards[0])
            && !standards[1..].iter().any(|standard| compile(standard).is_ok())
        {
            return Err(first);
        }
        Ok(Invocation::new(self.folder.join(program), [""; 0]))
    }

    fn python(&self, text: &str) -> Result<Invocation, BuildError> {
        // The copy is UTF-8, whatever the original declared.
        let mut lines: Vec<&str> = text.split('\n').collect();
        let declarations =
            lines.iter_mut().take(2).filter(|line| line.starts_with('#') && line.contains("coding"));
        declarations.for_each(|line| *line = "#");
        let source = self.folder.join("main.py");
        fs::write(&source, lines.join("\n"))?;
        // Asking skips a version manager's slow launcher, and the stand-in that Windows has for Python.
        let interpreter = self.with_tool(|tool| {
            match self.call(tool, &["-c", "import sys; sys.stdout.buffer.write(sys.executable.encode())"]) {
                Err(BuildError::Rejected(_)) => Err(io::Error::from(io::ErrorKind::NotFound).into()),
                result => result,
            }
        })?;
        self.call(Path::new(&interpreter), &["-m", "py_compile", "main.py"])?;
        Ok(Invocation::new(interpreter, [source]))
    }

    fn javascript(&self, text: &str) -> Result<Invocation, BuildError> {
        let is_module = text.lines().any(|line| line.starts_with("import "));
        let name = if is_module { "main.mjs" } else { "main.cjs" };
        fs::write(self.folder.join(name), text)?;
        self.with_tool(|tool| {
            self.call(tool, &["--check", name]).map(|_| Invocation::new(tool, [self.folder.join(name)]))
        })
    }

    fn java(&self, text: &str, memory: u64) -> Result<Invocation, BuildError> {
        let unit = java::Unit::new(text);
        let name = format!("{}.java", unit.file_stem);
        fs::write(self.folder.join(&name), unit.text)?;
        // Java writes its messages in the system's encoding unless it is told otherwise.
        let utf8 = ["-J-Dfile.encoding=UTF-8", "-J-Dstderr.encoding=UTF-8", "-encoding", "UTF-8"];
        self.with_tool(|tool| self.call(tool, &[utf8, ["-nowarn", "-d", ".", &name]].concat()))?;
        let main =
            unit.main_class.ok_or_else(|| BuildError::Rejected("no class has a `main` method".to_owned()))?;
        // A heap under the limit makes the collector run before garbage can count against the program.
        let heap = format!("-Xmx{}m", (memory >> 20).saturating_sub(JAVA_OVERHEAD).max(SMALLEST_JAVA_HEAP));
        let flags = [
            &heap,
            "-Xss64m",
            "-XX:+UseSerialGC",
            "-XX:-UsePerfData",
            "-Dfile.encoding=UTF-8",
            "-Dstdout.encoding=UTF-8",
            "-Dstderr.encoding=UTF-8",
            "-DONLINE_JUDGE=1",
            "-cp",
        ];
        Ok(Invocation::new(
            "java",
            flags.map(OsString::from).into_iter().chain([self.folder.into(), main.into()]),
        ))
    }
}
