//! `trundle gen`

use std::hash::{BuildHasher, RandomState};
use std::num::NonZeroUsize;
use std::sync::Mutex;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use super::args::{self, Threads};
use super::console::{self, Exit, Failure};
use crate::generate::{Boards, Order, Target};
use crate::parallel::in_order;
use crate::released::bridge::count_moves;
use crate::{Board, Monitor, Problem, Puzzle, Size};

const PATIENCE: Duration = Duration::from_secs(8);
const HARDEST_TIME: Duration = Duration::from_secs(10);

/// Make boards to order
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  trundle gen 13460 --moves 11 --count 50 --seed 1
  trundle gen log --size 20x30 --moves 80..100
  trundle gen marbles --size 5x5 --no-outer-wall --reds 2 --blues 2 --moves 15 --unique
  trundle gen 15653 --hardest --time 40")]
pub(super) struct Args {
    /// A problem's number, or marbles, log or coins
    #[arg(value_name = "PROBLEM|PUZZLE", value_parser = subject)]
    subject: (Puzzle, Option<Problem>),
    /// Rows and columns, outer wall included [default: varies]
    #[arg(long, value_name = "RxC", value_parser = size)]
    size: Option<Size>,
    /// The true optimum, whatever the problem's limit
    #[arg(long, value_name = "N|A..B|impossible")]
    moves: Option<Target>,
    /// Search for the longest optimum, and print the best board found
    #[arg(long, conflicts_with_all = ["moves", "count"])]
    hardest: bool,
    /// How long --hardest searches [default: 10], or else how long to try for each board [default: 8]
    #[arg(long, value_name = "SECS", value_parser = args::seconds)]
    time: Option<Duration>,
    /// How many boards
    #[arg(long, value_name = "N", default_value = "1", value_parser = args::count)]
    count: NonZeroUsize,
    /// Gives the same boards on every machine [default: random]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Only boards with exactly one shortest solution
    #[arg(long)]
    unique: bool,
    /// The share of walls or trees among the cells without a piece [default: varies]
    #[arg(long, value_name = "PERCENT")]
    walls: Option<usize>,
    /// Red marbles
    #[arg(long, value_name = "N", default_value_t = 1)]
    reds: usize,
    /// Blue marbles
    #[arg(long, value_name = "N", default_value_t = 1)]
    blues: usize,
    /// Holes
    #[arg(long, value_name = "N", default_value_t = 1)]
    holes: usize,
    /// Leave out the wall round a marble board
    #[arg(long)]
    no_outer_wall: bool,
    /// The log's length, an odd number
    #[arg(long, value_name = "N", default_value_t = 3)]
    log_length: usize,
    #[command(flatten)]
    threads: Threads,
}

fn subject(text: &str) -> Result<(Puzzle, Option<Problem>), String> {
    if text.starts_with(|first: char| first.is_ascii_digit()) {
        text.parse::<Problem>()
            .map(|problem| (problem.puzzle(), Some(problem)))
            .map_err(|error| error.to_string())
    } else {
        text.parse::<Puzzle>().map(|puzzle| (puzzle, None)).map_err(|error| error.to_string())
    }
}

fn size(text: &str) -> Result<Size, &'static str> {
    let (rows, cols) = text.split_once(['x', 'X']).unwrap_or((text, text));
    let size = rows.parse().ok().zip(cols.parse().ok()).ok_or("give rows and columns, such as 10x10")?;
    Some(Size::new(size.0, size.1)).filter(|size| size.is_supported()).ok_or(Size::LIMITS)
}

pub(super) fn random_seed() -> u64 {
    RandomState::new().hash_one(0) % 1_000_000_000
}

pub(super) fn run(args: &Args) -> Result<Exit, Failure> {
    let (puzzle, problem) = args.subject;
    let (seed, monitor) = (args.seed.unwrap_or_else(random_seed), Monitor::new());
    let mut order = (problem.map_or_else(|| Order::for_puzzle(puzzle), Order::for_problem))
        .target(args.moves.clone().unwrap_or_default())
        .reds(args.reds)
        .blues(args.blues)
        .holes(args.holes)
        .outer_wall(!args.no_outer_wall)
        .log_length(args.log_length)
        .unique_solution(args.unique)
        .seed(seed)
        .monitor(&monitor);
    if let Some(size) = args.size {
        order = order.size(size);
    }
    if let Some(percent) = args.walls {
        order = order.wall_percent(percent);
    }
    let boards = order.boards().map_err(Failure::new)?;
    if args.hardest { hardest(args, &order, seed, &monitor) } else { fill_order(args, boards, &monitor) }
}

fn fill_order(args: &Args, mut boards: Boards, monitor: &Monitor) -> Result<Exit, Failure> {
    let (plan, count, patience) = (boards.plan(), args.count.get(), args.time.unwrap_or(PATIENCE));
    let attempt = |_, number| Some(plan.attempt(number));
    let made = in_order(args.threads.count(), 64, attempt, |attempts| {
        // Messages alternate: the search for a board has begun, and it has ended.
        let (searching, changes) = mpsc::channel();
        let watched = monitor.clone();
        // Cancels when a board takes too long, and when this closure returns. Time spent printing does not
        // count, since a pager can hold that up.
        thread::spawn(move || {
            while changes.recv().is_ok() && changes.recv_timeout(patience).is_ok() {}
            watched.cancel();
        });
        for made in 0..count {
            _ = searching.send(());
            let Some(board) = boards.next_from(|_, _| attempts.next().unwrap_or_default()) else {
                return Ok(made);
            };
            _ = searching.send(());
            console::print(&format!("{}{board}", if made == 0 { "" } else { "\n" }))?;
        }
        Ok(count)
    })?;
    if made == count {
        return Ok(Exit::Answered);
    }
    let nearest = match boards.nearest().filter(|_| made == 0) {
        Some(moves) => format!("; the nearest optimum found was {}", count_moves(args.subject.0, moves)),
        None => String::new(),
    };
    if boards.is_exhausted() {
        return Err(Failure::new(format!(
            "every board of this size was tried; the order is met by {made}{nearest}"
        )));
    }
    console::tell(&format!(
        "warning: gave up after {made} of {count} boards{nearest} (try a larger --size or --time)"
    ));
    Ok(Exit::GaveUp)
}

fn hardest(args: &Args, order: &Order, seed: u64, monitor: &Monitor) -> Result<Exit, Failure> {
    let (interrupt, interrupted) = mpsc::channel();
    ctrlc::set_handler(move || _ = interrupt.send(())).map_err(Failure::new)?;
    let (puzzle, time, started) = (args.subject.0, args.time.unwrap_or(HARDEST_TIME), Instant::now());
    let best = Mutex::new(None::<(Board, usize)>);
    let bar = console::progress_bar("[{bar:30}] {pos}/{len} s  {msg}");
    bar.set_length(time.as_secs());
    let keep = |board, moves| {
        let mut best = best.lock().expect("no worker panics");
        if best.as_ref().is_none_or(|&(_, most)| moves > most) {
            bar.set_message(format!("best so far: {}", count_moves(puzzle, moves)));
            *best = Some((board, moves));
        }
    };
    thread::scope(|scope| {
        for worker in 0..args.threads.count() as u64 {
            scope.spawn(move || order.clone().seed(seed ^ (worker << 40)).hardest(keep));
        }
        while let Some(left) = time.checked_sub(started.elapsed())
            && interrupted.recv_timeout(left.min(Duration::from_millis(200)))
                == Err(RecvTimeoutError::Timeout)
        {
            bar.set_position(started.elapsed().as_secs());
        }
        monitor.cancel();
    });
    bar.finish_and_clear();
    let Some((board, moves)) = best.into_inner().expect("no worker panics") else {
        console::tell("warning: gave up without a solvable board (try a larger --time)");
        return Ok(Exit::GaveUp);
    };
    console::print(&board.to_string())?;
    console::tell(&format!("note: best found: {}", count_moves(puzzle, moves)));
    Ok(Exit::Answered)
}
