//! `trundle show`

use std::path::{Path, PathBuf};

use super::console::{self, BAD, Exit, Failure, GOOD};
use super::{files, input};
use crate::draw::{gif, svg, terminal};
use crate::released::bridge::count_moves;
use crate::{Game, Moves, Options, Outcome};

/// Draw the shortest solution step by step, or replay your own moves
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  trundle show board.txt
  trundle show board.txt --moves LDRDL
  trundle show board.txt -o solution.gif")]
pub(super) struct Args {
    /// A file with one board; `-` is standard input
    #[arg(default_value = "-")]
    file: PathBuf,
    /// Replay these moves; the exit code is 1 unless the last one wins
    #[arg(long)]
    moves: Option<Moves>,
    /// Write an animation to a new file instead
    #[arg(short, long, value_name = "FILE.svg|FILE.gif")]
    output: Option<PathBuf>,
    /// Replace the output file if it exists
    #[arg(long, requires = "output")]
    force: bool,
}

/// The budget of commands that have no flag for one.
pub(super) fn search_options() -> Options {
    Options::new().max_memory(2 << 30)
}

type Encode = fn(&Game) -> Result<Vec<u8>, Failure>;

fn encoder(path: &Path, force: bool) -> Result<Encode, Failure> {
    if !force && path.symlink_metadata().is_ok() {
        return Err(Failure::new(format!(
            "{} exists; give another name, or --force to replace it",
            path.display()
        )));
    }
    match path.extension().map(|ending| ending.to_ascii_lowercase()) {
        Some(ending) if ending == "svg" => Ok(|game| Ok(svg::animation(game).into_bytes())),
        Some(ending) if ending == "gif" => Ok(|game| gif::animation(game).map_err(Failure::new)),
        _ => Err(Failure::new(format!(
            "cannot tell the format of {}; end the name in .svg or .gif",
            path.display()
        ))),
    }
}

pub(super) fn run(args: &Args) -> Result<Exit, Failure> {
    let output = args
        .output
        .as_deref()
        .map(|path| encoder(path, args.force).map(|encode| (path, encode)))
        .transpose()?;
    let mut game = Game::new(input::only_board(&args.file)?);
    let (summary, exit) = match &args.moves {
        Some(moves) => replay(&mut game, moves),
        None => solve(&mut game),
    };
    match output {
        Some((path, encode)) if args.force => files::replace(path, &encode(&game)?)?,
        Some((path, encode)) => files::create(path, &encode(&game)?)?,
        None => draw(&game)?,
    }
    console::print_styled(&(summary + "\n"))?;
    Ok(exit)
}

fn solve(game: &mut Game) -> (String, Exit) {
    match game.solve(&search_options()) {
        Outcome::Solved(moves) => {
            game.replay(&moves).expect("a solution wins");
            (format!("{}: {moves}", count_moves(game.board().puzzle(), moves.len())), Exit::Answered)
        }
        Outcome::GaveUp(gave_up) => (gave_up.to_string(), Exit::GaveUp),
        Outcome::Impossible | Outcome::OverLimit => ("no solution".to_owned(), Exit::Answered),
    }
}

fn replay(game: &mut Game, moves: &Moves) -> (String, Exit) {
    if let Err(error) = game.replay(moves) {
        return (format!("{BAD}fails{BAD:#}: {error}"), Exit::Rejected);
    }
    let comparison = match game.board().fewest_moves(&search_options()) {
        Outcome::Solved(fewest) if fewest < moves.len() => format!("; the fewest is {fewest}"),
        Outcome::Solved(_) => ", the fewest possible".to_owned(),
        _ => String::new(),
    };
    (
        format!("{GOOD}wins{GOOD:#} in {}{comparison}", count_moves(game.board().puzzle(), moves.len())),
        Exit::Answered,
    )
}

fn draw(game: &Game) -> Result<(), Failure> {
    let (width, cols) = (console::width(), game.board().size().cols);
    if cols > width {
        console::tell(&format!("note: the board is wider than these {width} columns; -o FILE.svg draws it"));
        return Ok(());
    }
    terminal::steps(game, width, 2 * cols <= width).try_for_each(|band| console::print_styled(&(band + "\n")))
}
