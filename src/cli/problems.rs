//! `trundle problems`

use std::fmt::Write;

use super::args::{self, Lang};
use super::console::{self, BOLD, Exit, Failure};
use crate::Language;
use crate::puzzles::PUZZLES;
use crate::task::Task;

/// List the judge problems, or state one in full
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  trundle problems\n  trundle problems 13460 --lang ko")]
pub(super) struct Args {
    /// The problem to state
    #[arg(value_parser = args::task())]
    id: Option<&'static Task>,
    #[command(flatten)]
    lang: Lang,
}

pub(super) fn run(args: &Args) -> Result<Exit, Failure> {
    let language = args.lang.language();
    console::print_styled(
        &args.id.map_or_else(|| list(language), |task| task.statement(language, console::wrap)),
    )?;
    Ok(Exit::Answered)
}

fn list(language: Language) -> String {
    let mut text = String::new();
    for entry in PUZZLES {
        _ = writeln!(text, "{BOLD}{}{BOLD:#} ({})", entry.title.of(language), entry.name);
        for task in entry.tasks {
            _ = writeln!(text, "{task:>7}  {}: {}", task.title.of(language), task.summary.of(language));
        }
    }
    text
}
