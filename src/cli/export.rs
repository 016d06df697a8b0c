//! `trundle export`

use std::path::PathBuf;
use std::{fs, io};

use super::console::{self, Exit, Failure};
use super::{args, cases, files};
use crate::{Problem, export};

/// Write a problem's suite for another judge
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  trundle export 13460 marbles && cd marbles && oj test -c ./a.out
  trundle export 15644 escape3 --format kattis --cases mine.txt")]
pub(super) struct Args {
    /// The problem's number
    #[arg(value_parser = args::problem())]
    problem: Problem,
    /// A new or empty folder
    dir: PathBuf,
    /// The layout to write
    #[arg(long, value_enum, default_value = "oj")]
    format: Format,
    /// Add your own boards, from a file or a folder
    #[arg(long, value_name = "PATH")]
    cases: Vec<PathBuf>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    /// test/NAME.in and test/NAME.out, for online-judge-tools
    Oj,
    /// A Kattis problem package, in the legacy version
    Kattis,
}

pub(super) fn run(args: &Args) -> Result<Exit, Failure> {
    match fs::read_dir(&args.dir).map(|mut entries| entries.next().is_some()) {
        Ok(true) => {
            return Err(Failure::new(format!(
                "{} already has files; give a new or empty folder",
                args.dir.display()
            )));
        }
        Err(error) if error.kind() != io::ErrorKind::NotFound => {
            return Err(Failure::file("write into", &args.dir, &error));
        }
        _ => {}
    }
    let mut all = Vec::new();
    for path in &args.cases {
        all.extend(cases::read(args.problem, path)?);
    }
    all.extend(args.problem.suite());
    let mut seen = std::collections::HashSet::new();
    all.retain(|case| seen.insert(case.board().clone()));
    let contents = match args.format {
        Format::Oj => export::oj(args.problem, &all),
        Format::Kattis => export::kattis(args.problem, &all),
    };
    for (name, text) in contents {
        files::create(&args.dir.join(name), text.as_bytes())?;
    }
    console::tell(&format!("note: wrote {} cases to {}", all.len(), args.dir.display()));
    if matches!(args.format, Format::Oj) && args.problem.task.form == crate::task::Form::CountAndMoves {
        console::tell(&format!(
            "note: any shortest path is right; give oj --judge-command 'trundle check {}'",
            args.problem
        ));
    }
    Ok(Exit::Answered)
}
