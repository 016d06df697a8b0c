//! `trundle validate` and `trundle check`, which other judges call and so speak testlib's exit codes.

use std::io::Read;
use std::path::{Path, PathBuf};

use encoding_rs::UTF_8;

use super::console::{self, Exit};
use super::{args, input};
use crate::Problem;
use crate::text::Reader;

const WRONG: u8 = 1;
const MALFORMED: u8 = 2;
const FAULT: u8 = 3;

/// Check that an input is exactly as the judge would give it
#[derive(clap::Args)]
#[command(after_help = "Example:\n  trundle validate 13460 < 1.in\n\nExit codes: 0 valid, 3 not.")]
pub(super) struct ValidateArgs {
    /// The problem's number
    #[arg(value_parser = args::problem())]
    problem: Problem,
    /// The input; `-` is standard input
    #[arg(default_value = "-")]
    file: PathBuf,
}

/// Check a program's output for one input
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  trundle check 15644 1.in mine.out
  oj test -c ./a.out --judge-command 'trundle check 15644'

Exit codes: 0 accepted, 1 wrong, 2 badly formed output, 3 a fault in INPUT or ANSWER.")]
pub(super) struct CheckArgs {
    /// The problem's number
    #[arg(value_parser = args::problem())]
    problem: Problem,
    /// The board
    input: PathBuf,
    /// What the program printed; `-` is standard input
    output: PathBuf,
    /// The expected output, which is itself checked
    answer: Option<PathBuf>,
}

/// An exit code and its reason.
type Ruling = (u8, String);

/// Reads a file, which is at fault with `code` if it is far too long.
fn read(path: &Path, code: u8) -> Result<Vec<u8>, Ruling> {
    const LONGEST: usize = 16 << 20;
    let mut bytes = Vec::new();
    let read = input::open(path).and_then(|source| source.take(LONGEST as u64 + 1).read_to_end(&mut bytes));
    match read.map_err(|error| (FAULT, format!("cannot read {}: {error}", input::name(path))))? {
        ..=LONGEST => Ok(bytes),
        _ => Err((code, format!("{} is longer than 16 MiB", input::name(path)))),
    }
}

fn announce(ruling: Result<&str, Ruling>, fault: &str) -> Exit {
    let (code, reason) = ruling.map_or_else(|ruling| ruling, |reason| (0, reason.to_owned()));
    let label = ["ok", "wrong answer", "wrong output format", fault][usize::from(code)];
    console::tell(&format!("{label}: {reason}"));
    Exit::Testlib(code)
}

pub(super) fn validate(args: &ValidateArgs) -> Exit {
    let validate =
        |bytes: Vec<u8>| args.problem.validate(&bytes).map_err(|rejection| (FAULT, rejection.to_string()));
    announce(read(&args.file, FAULT).and_then(validate).map(|_| "the input is valid"), "invalid")
}

pub(super) fn check(args: &CheckArgs) -> Exit {
    announce(judge_output(args).map(|()| "the output is right"), "judge fault")
}

fn judge_output(args: &CheckArgs) -> Result<(), Ruling> {
    let fault = |path: &Path, reason: String| (FAULT, format!("{}: {reason}", input::name(path)));
    let board = Reader::new(&read(&args.input, FAULT)?[..])
        .only_board()
        .map_err(|error| fault(&args.input, error.to_string()))?;
    if board.puzzle() != args.problem.puzzle() {
        args.problem.admits(&board).map_err(|rejection| fault(&args.input, rejection.to_string()))?;
    }
    // `decode` obeys a byte-order mark, such as PowerShell's `>` writes.
    if let Some(answer) = &args.answer {
        let checked = args.problem.check(&board, &UTF_8.decode(&read(answer, FAULT)?).0);
        checked.map_err(|rejection| fault(answer, rejection.to_string()))?;
    }
    let checked = args.problem.check(&board, &UTF_8.decode(&read(&args.output, MALFORMED)?).0);
    checked.map_err(|rejection| {
        (if rejection.is_malformed() { MALFORMED } else { WRONG }, rejection.to_string())
    })
}
