//! `trundle judge`

mod json;
mod report;
mod save;

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};
use std::{fs, io};

use super::args::{self, Lang, Threads};
use super::cases;
use super::console::{self, Exit, Failure};
use super::generate::random_seed;
use crate::alarm::with_alarm;
use crate::judge::{
    self, BuildError, Counterexample, Invocation, Limits, Program, Stage, Supervisor, Tally, Toolchain, Trial,
};
use crate::{Case, Monitor, Problem};

/// Judge your program, and show the smallest board it gets wrong
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  trundle judge 13460 Main.java
  trundle judge 1938 log.py --pypy --fuzz 30 --save failed
  trundle judge 16197 -- ./a.out

SOURCE is one file of C, C++, Python, Java, JavaScript or Rust. Python, Java and JavaScript get twice
the problem's time and memory. This is not a sandbox: the program runs with all your rights.")]
pub(super) struct Args {
    /// The problem's number
    #[arg(value_parser = args::problem())]
    problem: Problem,
    /// The program's source file
    #[arg(required_unless_present = "command", conflicts_with = "command")]
    source: Option<PathBuf>,
    /// A command to run instead, in this folder
    #[arg(last = true)]
    command: Vec<OsString>,
    /// The time for each board [default: the problem's]
    #[arg(long, value_name = "SECS", value_parser = args::seconds)]
    time_limit: Option<Duration>,
    /// The resident memory for each board [default: the problem's]
    #[arg(long, value_name = "SIZE", value_parser = args::byte_size)]
    memory_limit: Option<usize>,
    /// After the suite, go on with fresh boards for this long
    #[arg(long, value_name = "SECS", value_parser = args::seconds)]
    fuzz: Option<Duration>,
    /// Run your own boards first, from a file or a folder
    #[arg(long, value_name = "PATH")]
    cases: Vec<PathBuf>,
    /// Keep counterexamples in this folder, and run those already there first
    #[arg(long, value_name = "DIR")]
    save: Option<PathBuf>,
    /// Run a Python source with PyPy
    #[arg(long, conflicts_with = "command")]
    pypy: bool,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    lang: Lang,
    #[command(flatten)]
    threads: Threads,
}

/// How a trial came out.
enum Finding {
    Accepted,
    Failed(Box<Counterexample>),
    /// With the compiler's text.
    DidNotCompile(String),
}

struct Report {
    problem: Problem,
    finding: Finding,
    tally: Tally,
    limits: Limits,
    /// Whether the limits include an allowance for a slower language.
    has_allowance: bool,
}

impl Args {
    fn source(&self, path: &Path) -> Result<(Toolchain, Vec<u8>), Failure> {
        let toolchain = match (Toolchain::of(path), self.pypy) {
            (Some(Toolchain::Python), true) => Toolchain::PyPy,
            (Some(toolchain), false) => toolchain,
            (Some(_), true) => return Err(Failure::new("--pypy needs a Python source")),
            (None, _) => {
                let known =
                    "sources end in .c, .cpp, .py, .java, .js or .rs; put any other command after `--`";
                return Err(Failure::new(format!("cannot tell the language of {}; {known}", path.display())));
            }
        };
        Ok((toolchain, fs::read(path).map_err(|error| Failure::file("read", path, &error))?))
    }

    fn all_cases(&self) -> Result<Vec<Case>, Failure> {
        let mut all =
            self.save.as_deref().map_or(Ok(Vec::new()), |folder| save::earlier(self.problem, folder))?;
        for path in &self.cases {
            all.extend(cases::read(self.problem, path)?);
        }
        all.extend(self.problem.suite());
        Ok(all)
    }
}

pub(super) fn run(args: &Args) -> Result<Exit, Failure> {
    let source = args.source.as_deref().map(|path| args.source(path)).transpose()?;
    let cases = args.all_cases()?;
    let interrupt = Monitor::new();
    let handled = interrupt.clone();
    ctrlc::set_handler(move || handled.cancel()).map_err(Failure::new)?;

    let allowance = source.as_ref().map_or(1, |(toolchain, _)| toolchain.allowance());
    let limits = Limits {
        time: args.time_limit.unwrap_or(args.problem.limits().time * allowance),
        memory: args.memory_limit.unwrap_or((args.problem.limits().megabytes() << 20) * allowance as usize)
            as u64,
    };
    let mut tally = Tally::default();
    let finding = match hold_trial(args, source, &cases, limits, &interrupt, &mut tally) {
        _ if interrupt.is_cancelled() => return Ok(Exit::Interrupted),
        Ok(found) => found.map_or(Finding::Accepted, |found| Finding::Failed(Box::new(found))),
        Err(BuildError::Rejected(text)) => Finding::DidNotCompile(text),
        Err(BuildError::Io(error)) => {
            let what =
                args.command.first().map_or("the program".to_owned(), |name| format!("`{}`", name.display()));
            return Err(Failure::new(format!("cannot run {what}: {error}")));
        }
        Err(missing) => return Err(Failure::new(missing)),
    };
    let has_allowance = allowance > 1 && (args.time_limit.is_none() || args.memory_limit.is_none());
    let report = Report { problem: args.problem, finding, tally, limits, has_allowance };
    let printed = match args.json {
        true => console::print(&json::render(&report, args.lang.language())),
        false => console::print_styled(&report::render(&report, args.lang.language())),
    };
    if let (Some(folder), Finding::Failed(found)) = (&args.save, &report.finding) {
        save::keep(args.problem, folder, &found.seen.board)?;
    }
    match printed {
        // The verdict stands even if nobody read it.
        Ok(()) | Err(Failure::ClosedPipe) => {
            Ok(if matches!(report.finding, Finding::Accepted) { Exit::Answered } else { Exit::Rejected })
        }
        Err(failure) => Err(failure),
    }
}

fn hold_trial(
    args: &Args,
    source: Option<(Toolchain, Vec<u8>)>,
    cases: &[Case],
    limits: Limits,
    interrupt: &Monitor,
    tally: &mut Tally,
) -> Result<Option<Counterexample>, BuildError> {
    let language = args.lang.language();
    let bar = console::progress_bar("{spinner} [{bar:30}] {pos}/{len} {msg}");
    bar.set_length(cases.len() as u64);
    bar.enable_steady_tick(Duration::from_millis(100));
    // The supervisor is dropped first, so that no process is left in the folder when that is removed.
    let folder = tempfile::Builder::new().prefix("trundle-").tempdir()?;
    let (scratch, supervisor) = (std::path::absolute(folder.path())?, Supervisor::new());
    let invocation = match &source {
        Some((toolchain, text)) => {
            bar.set_message(language.pick("building", "빌드 중"));
            judge::build(*toolchain, text, (&supervisor, &scratch), limits.memory, &|| {
                interrupt.is_cancelled()
            })?
        }
        None => Invocation::new(&args.command[0], &args.command[1..]),
    };
    let on_stage = |stage| match stage {
        Stage::Running(done) => {
            bar.set_length(cases.len().max(done) as u64);
            bar.set_position(done as u64);
            bar.set_message(if done > cases.len() {
                language.pick("fresh boards", "새 입력")
            } else {
                ""
            });
        }
        Stage::Confirming => bar.set_message(language.pick("confirming a timeout", "시간 초과 확인 중")),
        Stage::Shrinking => bar.set_message(
            language.pick("looking for a smaller board and the cause", "더 작은 반례와 원인을 찾는 중"),
        ),
    };
    let runner =
        &Program { supervisor: &supervisor, invocation, scratch: &scratch, is_built: source.is_some() };
    let trial = Trial {
        problem: args.problem,
        runner,
        limits,
        workers: args.threads.count(),
        interrupt,
        on_stage: &on_stage,
    };
    match (trial.run(cases, tally)?, args.fuzz) {
        (None, Some(time)) => Ok(fuzz(&trial, time, tally)?),
        (found, _) => Ok(found),
    }
}

fn fuzz(trial: &Trial, time: Duration, tally: &mut Tally) -> io::Result<Option<Counterexample>> {
    with_alarm(Instant::now() + time, |alarm| {
        let mut fresh = judge::fresh_cases(trial.problem, random_seed(), alarm);
        loop {
            let batch: Vec<Case> = fresh.by_ref().take(8 * trial.workers).collect();
            match trial.run(&batch, tally)? {
                None if !batch.is_empty() => {}
                found => return Ok(found),
            }
        }
    })
}
