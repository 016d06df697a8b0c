//! `trundle problems`

use std::fmt::Write;

use super::args::{self, Lang};
use super::console::{self, Exit, Failure};
use crate::problem::Form;
use crate::{Language, Problem};

/// List the six judge problems, or state one in full
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  trundle problems\n  trundle problems 13460 --lang ko")]
pub(super) struct Args {
    /// The problem to state
    #[arg(value_parser = args::problem())]
    id: Option<Problem>,
    #[command(flatten)]
    lang: Lang,
}

pub(super) fn run(args: &Args) -> Result<Exit, Failure> {
    let language = args.lang.language();
    console::print(&args.id.map_or_else(|| list(language), |problem| problem.statement(language)))?;
    Ok(Exit::Answered)
}

fn list(language: Language) -> String {
    let mut text = String::new();
    for problem in Problem::ALL {
        let asks = match problem.form() {
            Form::One => language.pick("whether it can be won", "성공 여부"),
            Form::Length => language.pick("the fewest moves", "최소 동작 수"),
            Form::LengthAndMoves => language.pick("the fewest moves and the moves", "최소 동작 수와 그 순서"),
        };
        let limit = problem.max_moves().map_or_else(String::new, |limit| {
            language.pick(format!(", within {limit}"), format!(", {limit}번 이내"))
        });
        _ = writeln!(
            text,
            "{problem:>5}  {:<7}  {}: {asks}{limit}",
            problem.puzzle(),
            problem.title(language)
        );
    }
    text
}
