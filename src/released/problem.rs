use std::fmt;
use std::str::FromStr;

use super::board::{Board, Puzzle};
use crate::grid::Moves;
use crate::language::{Language, message};
use crate::puzzles::{coins, log, marbles};
use crate::search::{GaveUp, Options};
use crate::task::{Form, Input, Limits, Rejection, Task};

/// One of the six judge problems whose inputs are [`Board`]s. Parse its number to get it: `"13460".parse()`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Problem(usize);

/// A problem is its place in this list, so that a constant one can be a pattern.
static PROBLEMS: [(&Task, Puzzle); 6] = [
    (&marbles::tasks::WHETHER, Puzzle::Marbles),
    (&marbles::tasks::FEWEST, Puzzle::Marbles),
    (&marbles::tasks::WITH_MOVES, Puzzle::Marbles),
    (&marbles::tasks::UNLIMITED, Puzzle::Marbles),
    (&log::tasks::FEWEST, Puzzle::Log),
    (&coins::tasks::FEWEST, Puzzle::Coins),
];

impl Problem {
    /// All six.
    pub const ALL: &'static [Self] = &[Self(0), Self(1), Self(2), Self(3), Self(4), Self(5)];

    pub(crate) fn of(task: &Task) -> Option<Self> {
        PROBLEMS.iter().position(|&(known, _)| known == task).map(Self)
    }

    #[inline]
    pub(crate) fn task(self) -> &'static Task {
        PROBLEMS[self.0].0
    }

    /// Its number.
    pub fn id(self) -> u32 {
        self.task().id
    }

    /// Its title.
    pub fn title(self, language: Language) -> &'static str {
        self.task().title.of(language)
    }

    /// The puzzle that it asks about.
    pub fn puzzle(self) -> Puzzle {
        PROBLEMS[self.0].1
    }

    /// The most moves that count as a solution.
    pub fn max_moves(self) -> Option<usize> {
        self.task().max_moves
    }

    /// The time and memory that a program gets.
    pub fn limits(self) -> Limits {
        self.task().limits
    }

    /// Its move limit, and no other.
    pub fn options(self) -> Options {
        self.task().options()
    }

    /// The board that the statement gives as its example.
    pub fn example(self) -> Board {
        Board::of(&self.task().example().cases()[0])
    }

    /// The whole problem as plain text, a paragraph a line: rules, input, output, limits and an example.
    pub fn statement(self, language: Language) -> String {
        self.task().statement(language, str::to_owned)
    }

    /// Exactly what a right program prints for `board`, which is taken to be of this problem's puzzle.
    pub fn answer(self, board: &Board) -> String {
        let mut output = String::new();
        _ = self.write_answer(&mut output, board, &self.options());
        output
    }

    /// Searches as `options` say, and appends the answer. Unlike an instance, a board allocates nothing.
    #[inline]
    pub(crate) fn write_answer(
        self,
        output: &mut String,
        board: &Board,
        options: &Options,
    ) -> Result<(), GaveUp> {
        let outcome = match self.task().form {
            Form::CountAndMoves => board.solve_with(options).map(|moves| (moves.len(), moves)),
            _ => board.fewest_moves(options).map(|length| (length, Moves::default())),
        };
        self.task().write_outcome(output, outcome)
    }

    /// Checks `board` against the problem's constraints.
    ///
    /// # Errors
    /// The first constraint that it breaks.
    #[inline]
    pub fn admits(self, board: &Board) -> Result<(), Rejection> {
        let (found, wanted) = (board.puzzle(), self.puzzle());
        if found != wanted {
            return Err(Rejection::malformed(message!(
                "this is a {found} board, but {self} is about {wanted}",
                "이것은 {found} 보드인데 {self}번은 {wanted} 문제입니다"
            )));
        }
        self.task().admits_shape(board.size().into())?;
        if board.has_usual_cells() { Ok(()) } else { self.task().admits(&board.to_instance()) }
    }

    /// Accepts only an input that the judge could have given, byte for byte.
    ///
    /// # Errors
    /// The first difference from that.
    pub fn validate(self, input: &[u8]) -> Result<Board, Rejection> {
        self.task().validate(input).map(|input| Board::of(&input.cases()[0]))
    }

    /// Checks what a program printed for `board`. White space at the ends of lines and of the output is
    /// ignored, and where moves are asked for, any shortest solution is right.
    ///
    /// # Errors
    /// What is wrong with the output.
    pub fn check(self, board: &Board, output: &str) -> Result<(), Rejection> {
        self.task().check(&Input::from(board.to_instance()), &self.answer(board), output)
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.id().fmt(f)
    }
}

impl fmt::Debug for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Problem({self})")
    }
}

/// A number that is no [`Problem`]'s.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0:?} is not a known problem; they are 13459, 13460, 15644, 15653, 1938 and 16197")]
pub struct UnknownProblem(String);

impl FromStr for Problem {
    type Err = UnknownProblem;

    fn from_str(id: &str) -> Result<Self, UnknownProblem> {
        crate::puzzles::task(id).and_then(Self::of).ok_or_else(|| UnknownProblem(id.to_owned()))
    }
}
