//! `trundle play`

mod adviser;
mod screen;
mod view;

use std::io::{self, IsTerminal};
use std::path::PathBuf;
use std::time::{Duration, Instant};

use crossterm::event::{self, Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers};

use self::adviser::Adviser;
use self::screen::Screen;
use super::console::{Exit, Failure};
use super::generate::random_seed;
use super::input;
use crate::alarm::with_alarm;
use crate::generate::{Order, Target};
use crate::{Board, Game, Move, Puzzle, Refusal, Size};

/// Play a board in the terminal
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  trundle play
  trundle play --puzzle log --moves 20..30
  trundle play board.txt

Keys: arrows move, T or Space turns the log, U undoes, R restarts, H hints, N deals a new board, Q quits.")]
pub(super) struct Args {
    /// A file with one board [default: a fresh board]
    file: Option<PathBuf>,
    /// The puzzle to deal: marbles, log or coins
    #[arg(long, default_value = "marbles", conflicts_with = "file")]
    puzzle: Puzzle,
    /// The optimum of dealt boards
    #[arg(long, value_name = "N|A..B", default_value = "6..12")]
    moves: Target,
}

struct Table {
    game: Game,
    /// The search from the start, and the one from the current position.
    optimum: Adviser,
    onward: Adviser,
    wants_hint: bool,
    refusal: Option<Refusal>,
}

#[derive(Clone, Copy)]
enum Action {
    Play(Move),
    Undo,
    Restart,
    Hint,
    Deal,
    Quit,
}

fn action(key: KeyEvent) -> Option<Action> {
    let letter = match key.code {
        KeyCode::Up => return Some(Action::Play(Move::Up)),
        KeyCode::Down => return Some(Action::Play(Move::Down)),
        KeyCode::Left => return Some(Action::Play(Move::Left)),
        KeyCode::Right => return Some(Action::Play(Move::Right)),
        KeyCode::Backspace => 'u',
        KeyCode::Esc => 'q',
        KeyCode::Char('c' | 'd') if key.modifiers.contains(KeyModifiers::CONTROL) => 'q',
        KeyCode::Char(letter) => letter.to_ascii_lowercase(),
        _ => return None,
    };
    // Each Korean letter is on the same key.
    Some(match letter {
        't' | 'ㅅ' | ' ' => Action::Play(Move::Turn),
        'u' | 'ㅕ' => Action::Undo,
        'r' | 'ㄱ' => Action::Restart,
        'h' | 'ㅗ' | '?' => Action::Hint,
        'n' | 'ㅜ' => Action::Deal,
        'q' | 'ㅂ' => Action::Quit,
        _ => return None,
    })
}

fn deal(puzzle: Puzzle, target: &Target) -> Result<Board, Failure> {
    let mut order = Order::for_puzzle(puzzle).target(target.clone()).seed(random_seed());
    if !matches!(target, Target::Moves(range) if *range.start() > 25) {
        order = order.size(Size::new(9, 9));
    }
    with_alarm(Instant::now() + Duration::from_secs(8), |alarm| {
        let board = order.monitor(alarm).boards().map_err(Failure::new)?.next();
        board.ok_or_else(|| Failure::new("found no board with that optimum; try a smaller --moves"))
    })
}

impl Table {
    fn new(board: Board) -> Self {
        let game = Game::new(board);
        Self {
            optimum: Adviser::new(&game),
            onward: Adviser::new(&game),
            game,
            wants_hint: false,
            refusal: None,
        }
    }

    fn change(&mut self, change: impl FnOnce(&mut Game) -> Option<Refusal>) {
        self.refusal = change(&mut self.game);
        if self.refusal.is_none() {
            (self.onward, self.wants_hint) = (Adviser::new(&self.game), false);
        }
    }
}

pub(super) fn run(args: &Args) -> Result<Exit, Failure> {
    let board = args.file.as_deref().map_or_else(|| deal(args.puzzle, &args.moves), input::only_board)?;
    if !io::stdout().is_terminal() {
        return Err(Failure::new("play needs a terminal; `trundle show` draws a solution anywhere"));
    }
    // The handler cannot leave this to the loop, which never wakes once its terminal has closed.
    let end = || {
        let _no_more_drawing = io::stdout().lock();
        screen::restore();
        std::process::exit(Exit::Interrupted.code().into())
    };
    ctrlc::set_handler(end).map_err(Failure::new)?;
    let terminal_failed = |error| Failure::new(format!("cannot use the terminal: {error}"));
    let (mut table, mut screen) = (Table::new(board), Screen::enter().map_err(terminal_failed)?);
    loop {
        screen.show(|size| view::lines(&table, size)).map_err(terminal_failed)?;
        if !event::poll(Duration::from_millis(50)).map_err(terminal_failed)? {
            continue;
        }
        let action = match event::read().map_err(terminal_failed)? {
            Event::Key(key) if key.kind != KeyEventKind::Release => action(key),
            _ => None,
        };
        match action {
            Some(Action::Play(step)) => table.change(|game| game.play_unless_idle(step).err()),
            Some(Action::Undo) => table.change(|game| game.undo().and(None)),
            Some(Action::Restart) => table.change(|game| {
                game.restart();
                None
            }),
            Some(Action::Hint) => (table.wants_hint, table.refusal) = (true, None),
            Some(Action::Deal) => table = Table::new(deal(table.game.board().puzzle(), &args.moves)?),
            Some(Action::Quit) => return Ok(Exit::Answered),
            None => {}
        }
    }
}
