//! The six judge problems, as rows of data.

mod check;
mod statement;
#[cfg(test)]
mod tests;

use std::fmt::{self, Write};
use std::ops::RangeInclusive;
use std::str::FromStr;

pub use check::Rejection;

use crate::board::{Board, Kind, Puzzle};
use crate::grid::{Moves, Size};
use crate::language::Language;
use crate::search::{Options, Outcome};

/// One of the judge problems. Parse its number to get it: `"13460".parse()`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Problem(&'static Row);

#[derive(Debug, PartialEq, Eq)]
struct Row {
    id: u32,
    titles: [&'static str; 2],
    puzzle: Puzzle,
    sides: RangeInclusive<usize>,
    max_moves: Option<usize>,
    form: Form,
    /// What is printed when there is no solution.
    unsolved: &'static str,
    megabytes: usize,
}

/// What is printed for a solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Form {
    One,
    Length,
    LengthAndMoves,
}

const fn marbles(id: u32, titles: [&'static str; 2], max_moves: Option<usize>, form: Form) -> Row {
    let unsolved = if matches!(form, Form::One) { "0" } else { "-1" };
    Row { id, titles, puzzle: Puzzle::Marbles, sides: 3..=10, max_moves, form, unsolved, megabytes: 512 }
}

impl Problem {
    /// All six.
    pub const ALL: &'static [Self] = &[
        Self(&marbles(13459, ["Marble Escape", "구슬 탈출"], Some(10), Form::One)),
        Self(&marbles(13460, ["Marble Escape 2", "구슬 탈출 2"], Some(10), Form::Length)),
        Self(&marbles(15644, ["Marble Escape 3", "구슬 탈출 3"], Some(10), Form::LengthAndMoves)),
        Self(&marbles(15653, ["Marble Escape 4", "구슬 탈출 4"], None, Form::Length)),
        Self(&Row {
            id: 1938,
            titles: ["Moving a Log", "통나무 옮기기"],
            puzzle: Puzzle::Log,
            sides: 4..=50,
            max_moves: None,
            form: Form::Length,
            unsolved: "0",
            megabytes: 128,
        }),
        Self(&Row {
            id: 16197,
            titles: ["Two Coins", "두 동전"],
            puzzle: Puzzle::Coins,
            sides: 1..=20,
            max_moves: Some(10),
            form: Form::Length,
            unsolved: "-1",
            megabytes: 512,
        }),
    ];

    pub(crate) const SECONDS: u64 = 2;

    /// Its number.
    pub fn id(self) -> u32 {
        self.0.id
    }

    /// Its title.
    pub fn title(self, language: Language) -> &'static str {
        language.pick(self.0.titles[0], self.0.titles[1])
    }

    /// The puzzle that it asks about.
    pub fn puzzle(self) -> Puzzle {
        self.0.puzzle
    }

    /// The most moves that count as a solution.
    pub fn max_moves(self) -> Option<usize> {
        self.0.max_moves
    }

    pub(crate) fn sides(self) -> RangeInclusive<usize> {
        self.0.sides.clone()
    }

    pub(crate) fn form(self) -> Form {
        self.0.form
    }

    pub(crate) fn unsolved(self) -> &'static str {
        self.0.unsolved
    }

    pub(crate) fn megabytes(self) -> usize {
        self.0.megabytes
    }

    /// Its move limit, and no other.
    pub fn options(self) -> Options {
        Options { max_moves: self.max_moves(), ..Options::new() }
    }

    /// Exactly what a right program prints for `board`, which is taken to be of this problem's puzzle.
    pub fn answer(self, board: &Board) -> String {
        let mut output = String::new();
        _ = self.write_answer(&mut output, board, &self.options());
        output
    }

    /// Searches as `options` say, and appends the answer unless the search gave up.
    #[inline]
    pub(crate) fn write_answer(
        self,
        output: &mut String,
        board: &Board,
        options: &Options,
    ) -> Outcome<usize> {
        let outcome = match self.form() {
            Form::LengthAndMoves => board.solve_with(options).map(|moves| (moves.len(), moves)),
            _ => board.fewest_moves(options).map(|length| (length, Moves::default())),
        };
        match &outcome {
            Outcome::Solved((length, moves)) => self.write_output(output, Some((*length, moves))),
            Outcome::Impossible | Outcome::OverLimit => self.write_output(output, None),
            Outcome::GaveUp(_) => {}
        }
        outcome.map(|(length, _)| length)
    }

    /// Appends what is printed for a solution's length and moves, or for none.
    #[inline]
    pub(crate) fn write_output(self, output: &mut String, solution: Option<(usize, &Moves)>) {
        match (solution, self.form()) {
            (None, _) => output.push_str(self.unsolved()),
            (Some(_), Form::One) => output.push('1'),
            (Some((length, _)), Form::Length) => output.push_str(itoa::Buffer::new().format(length)),
            (Some((length, moves)), Form::LengthAndMoves) => _ = write!(output, "{length}\n{moves}"),
        }
        output.push('\n');
    }

    /// Checks `board` against the problem's constraints.
    ///
    /// # Errors
    /// The first constraint that it breaks.
    pub fn admits(self, board: &Board) -> Result<(), Rejection> {
        if board.puzzle() != self.puzzle() {
            return Err(Rejection::input(format!(
                "this is a {} board, but {self} is about {}",
                board.puzzle(),
                self.puzzle()
            )));
        }
        self.admits_size(board.size())?;
        let broken = match &board.0 {
            Kind::Marbles(marbles) if marbles.census() != [1; 3] => {
                "one red marble, one blue marble and one hole"
            }
            Kind::Marbles(marbles) if !marbles.has_outer_wall() => "a wall all round",
            Kind::Log(forest) if forest.log_length() != 3 => "a log of 3 cells",
            _ => return Ok(()),
        };
        Err(Rejection::input(format!("boards of {self} have {broken}")))
    }

    pub(crate) fn admits_size(self, size: Size) -> Result<(), Rejection> {
        let sides = self.sides();
        if !sides.contains(&size.rows) || !sides.contains(&size.cols) {
            let (least, most) = sides.into_inner();
            Err(Rejection::input(format!("boards of {self} have {least} to {most} cells a side, not {size}")))
        } else if self.puzzle() == Puzzle::Log && size.rows != size.cols {
            Err(Rejection::input(format!("boards of {self} are square, not {size}")))
        } else {
            Ok(())
        }
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.id().fmt(f)
    }
}

/// A number that is no problem's.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0:?} is not a known problem; they are 13459, 13460, 15644, 15653, 1938 and 16197")]
pub struct UnknownProblem(String);

impl FromStr for Problem {
    type Err = UnknownProblem;

    fn from_str(id: &str) -> Result<Self, UnknownProblem> {
        let known = Self::ALL.iter().find(|problem| id.parse() == Ok(problem.id()));
        known.copied().ok_or_else(|| UnknownProblem(id.to_owned()))
    }
}
