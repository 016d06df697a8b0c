//! The command line: one module a command.

mod allocator;
mod args;
mod cases;
mod console;
mod export;
mod files;
mod generate;
mod input;
mod judge;
mod language;
mod new;
mod play;
mod problem;
mod problems;
mod programs;
mod show;
mod signals;
mod solve;
mod step;
mod testlib;
mod usage;

use std::error::Error as _;
use std::ffi::OsString;
use std::process::ExitCode;

use clap::{CommandFactory, FromArgMatches, Parser, Subcommand};
use trundle_core::language::{Text, printable};

use self::console::{Exit, Failure, say};
use self::usage::examples;

const OVERVIEW: Text = Text::new(
    "\
Examples:
  trundle judge pg1844 solution.py    a small board that your function gets wrong
  trundle judge 13460 Main.java       the same for a whole program
  trundle problems                    the problems that it knows
  trundle solve board.txt             the fewest moves, and the moves
  trundle play                        a fresh board to play

Exit codes: 0 answered, 1 rejected, 2 bad input or usage, 3 gave up at a budget.",
    "\
예:
  trundle judge pg1844 solution.py    내 함수가 틀리는 작은 입력
  trundle judge 13460 Main.java       내 프로그램이 틀리는 작은 입력
  trundle problems                    다루는 문제의 목록
  trundle solve board.txt             최소 동작 수와 그 순서
  trundle play                        새 보드로 직접 해 보기

종료 코드: 0 성공, 1 오답, 2 잘못된 입력이나 사용법, 3 한도에서 멈춤.",
);

#[derive(Parser)]
#[command(about = say(Text::new(
    "Solves, shows, generates and judges fewest-moves puzzles on grids",
    "격자 위의 최소 동작 퍼즐을 풀고, 보여 주고, 만들고, 채점합니다"
)))]
#[command(version, after_help = say(OVERVIEW))]
#[command(name = "trundle", bin_name = "trundle")]
struct Cli {
    #[command(subcommand)]
    command: Command,
    #[arg(help = say(Text::new(
        "English or Korean [default: from the locale]",
        "영어 또는 한국어 [기본값: 시스템 언어]"
    )))]
    #[arg(long, global = true, value_parser = ["en", "ko"], display_order = 100)]
    lang: Option<String>,
}

// Describing only the command that is run saves time that one small board would notice.
#[derive(Subcommand)]
#[command(defer = true)]
enum Command {
    Solve(solve::Args),
    Problems(problems::Args),
    Gen(generate::Args),
    Validate(testlib::ValidateArgs),
    Check(testlib::CheckArgs),
    Export(export::Args),
    Judge(judge::Args),
    New(new::Args),
    Show(show::Args),
    Play(play::Args),
    #[command(about = say(Text::new(
        "Print a completion script for a shell",
        "셸의 자동 완성 스크립트를 출력합니다"
    )))]
    #[command(after_help = examples(&[
        "source <(trundle completions bash)",
        "trundle completions powershell | Out-String | Invoke-Expression",
    ]) + "\n" + say(Text::new(
        "Each is a line for the shell's start-up file (~/.bashrc, $PROFILE).",
        "셸의 시작 파일(~/.bashrc, $PROFILE)에 넣을 한 줄입니다."
    )))]
    Completions {
        #[arg(help = say(Text::new("The shell to complete for", "사용할 셸")))]
        shell: clap_complete::Shell,
    },
}

/// Runs the command that the process was started with.
pub(crate) fn main() -> ExitCode {
    let result = Cli::try_parse()
        // Help and clap's own errors need every command described, and in the user's language.
        .or_else(|error| if failure_in(&error).is_some() { Err(error) } else { parse(std::env::args_os()) })
        .map_or_else(answer_usage, |cli| run(cli.command));
    result.unwrap_or_else(Failure::report).code().into()
}

fn parse(words: impl Iterator<Item: Into<OsString> + Clone>) -> Result<Cli, clap::Error> {
    Cli::from_arg_matches(&usage::localised(Cli::command()).try_get_matches_from(words)?)
}

/// What was wrong with a problem, if that is what stopped the parsing.
fn failure_in(error: &clap::Error) -> Option<&Failure> {
    error.source()?.downcast_ref()
}

fn run(command: Command) -> Result<Exit, Failure> {
    match command {
        Command::Solve(args) => solve::run(&args),
        Command::Problems(args) => problems::run(&args),
        Command::Gen(args) => generate::run(&args),
        Command::Validate(args) => Ok(testlib::validate(&args)),
        Command::Check(args) => Ok(testlib::check(&args)),
        Command::Export(args) => export::run(&args),
        Command::Judge(args) => judge::run(&args),
        Command::New(args) => new::run(&args),
        Command::Show(args) => show::run(&args),
        Command::Play(args) => play::run(&args),
        Command::Completions { shell } => completions(shell),
    }
}

/// Prints the help or the version, or else what is wrong with the arguments.
fn answer_usage(error: clap::Error) -> Result<Exit, Failure> {
    if !error.use_stderr() {
        return console::print_styled(&usage::rendered(&error)).map(|()| Exit::Answered);
    }
    // clap quotes arguments as they are, among escape codes of its own. So it is asked about harmless ones.
    let words: Vec<String> = std::env::args_os().map(|word| printable(&word.to_string_lossy())).collect();
    match failure_in(&error) {
        Some(failure) => _ = failure.clone().report(),
        None => console::tell_styled(&usage::rendered(&parse(words.iter()).err().unwrap_or(error))),
    }
    // To a judge that calls `check`, exit code 2 would blame the contestant's output.
    let speaks_testlib = words
        .iter()
        .find(|word| Cli::command().find_subcommand(word).is_some())
        .is_some_and(|name| name == "check" || name == "validate");
    Ok(if speaks_testlib { Exit::Testlib(testlib::FAULT) } else { Exit::BadInput })
}

fn completions(shell: clap_complete::Shell) -> Result<Exit, Failure> {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::command(), "trundle", &mut script);
    console::print(&String::from_utf8_lossy(&script))?;
    Ok(Exit::Answered)
}
