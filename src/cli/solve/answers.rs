//! Solving one board and wording its answer.

use std::fmt::Write;
use std::path::Path;

use serde::Serialize;

use super::Args;
use crate::cli::console::Exit;
use crate::cli::input;
use crate::text::{ParseError, Sheet, printable};
use crate::{Board, BoardError, GaveUp, Options, Outcome, Puzzle, Reason};

/// What a chunk of boards prints.
#[derive(Default)]
pub(super) struct Answers {
    pub text: String,
    /// Messages for standard error, each with the length of the `text` that comes before it.
    pub messages: Vec<(usize, String)>,
    pub exit: Exit,
    pub boards: usize,
}

/// Where a board came from.
#[derive(Clone, Copy)]
pub(super) struct Origin<'a> {
    pub path: &'a Path,
    pub line: usize,
}

impl std::fmt::Display for Origin<'_> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{}:{}", input::name(self.path), self.line)
    }
}

#[derive(Default, Serialize)]
struct Record<'a> {
    file: std::borrow::Cow<'a, str>,
    line: usize,
    puzzle: Option<&'static str>,
    status: &'static str,
    length: Option<usize>,
    moves: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    ruled_out: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    message: Option<String>,
}

impl<'a> Record<'a> {
    fn new(origin: Origin<'a>, puzzle: Option<Puzzle>, status: &'static str) -> Self {
        let (file, puzzle) = (origin.path.to_string_lossy(), puzzle.map(Puzzle::name));
        Self { file, line: origin.line, puzzle, status, ..Self::default() }
    }
}

impl Answers {
    pub(super) fn tell(&mut self, message: String) {
        self.messages.push((self.text.len(), message));
    }

    /// Validates `sheet`, also against the problem if there is one.
    #[inline]
    pub(super) fn admit(&mut self, args: &Args, origin: Origin, sheet: &Sheet) -> Result<Board, ParseError> {
        let board = sheet.to_board()?;
        if let Some(problem) = args.problem
            && let Err(breach) = problem.admits(&board)
        {
            if board.puzzle() != problem.puzzle() {
                let help = "leave out --problem, or see `trundle problems` for the right one";
                return Err(sheet.locate(&BoardError::new(breach.to_string(), help)));
            }
            self.tell(format!("warning: {origin}: {breach}; answering all the same"));
        }
        Ok(board)
    }

    /// Appends the answer, unless the search gives up.
    #[inline]
    pub(super) fn solve(
        &mut self,
        args: &Args,
        origin: Origin,
        board: &Board,
        options: &Options,
    ) -> Result<(), GaveUp> {
        if let (Some(problem), false) = (args.problem, args.json) {
            return problem.write_answer(&mut self.text, board, options);
        }
        let puzzle = board.puzzle();
        let (status, moves) = match board.solve_with(options) {
            Outcome::Solved(moves) => ("solved", Some(moves)),
            Outcome::Impossible => ("impossible", None),
            Outcome::OverLimit => ("over-limit", None),
            Outcome::GaveUp(gave_up) => return Err(gave_up),
        };
        if args.json {
            let (length, moves) = moves.map(|moves| (moves.len(), moves.to_string())).unzip();
            self.push_json(&Record { length, moves, ..Record::new(origin, Some(puzzle), status) });
            return Ok(());
        }
        if args.files.len() > 1 {
            _ = write!(self.text, "{}: ", printable(&origin.to_string()));
        }
        _ = match (moves, args.max_moves) {
            (Some(moves), _) => writeln!(self.text, "{}: {moves}", puzzle.ruleset().count(moves.len())),
            (None, Some(limit)) => {
                writeln!(self.text, "no solution within {}", puzzle.ruleset().count(limit))
            }
            (None, None) => writeln!(self.text, "no solution"),
        };
        Ok(())
    }

    pub(super) fn give_up(&mut self, args: &Args, origin: Origin, puzzle: Option<Puzzle>, gave_up: GaveUp) {
        let flag = if gave_up.reason == Reason::Memory { "--max-memory" } else { "--timeout" };
        self.tell(format!("warning: {origin}: {gave_up} (try a larger {flag})"));
        let record = Record { ruled_out: Some(gave_up.ruled_out), ..Record::new(origin, puzzle, "gave-up") };
        self.unanswered(args, &record, Exit::GaveUp);
    }

    pub(super) fn refuse(&mut self, args: &Args, path: &Path, error: &ParseError) {
        let origin = Origin { path, line: error.board_line() };
        if error.is_over_budget() {
            return self.give_up(args, origin, None, GaveUp { reason: Reason::Memory, ruled_out: 0 });
        }
        self.tell(error.report(&input::name(path)));
        let record = Record { message: Some(error.to_string()), ..Record::new(origin, None, "error") };
        self.unanswered(args, &record, Exit::BadInput);
    }

    fn unanswered(&mut self, args: &Args, record: &Record, exit: Exit) {
        self.exit = self.exit.max(exit);
        if args.json { self.push_json(record) } else { self.text.push_str("?\n") }
    }

    fn push_json(&mut self, record: &Record) {
        self.text += &serde_json::to_string(record).expect("a record is plain data");
        self.text.push('\n');
    }
}
