//! Strict validation of inputs, and checking of outputs.

use super::{Form, Problem};
use crate::board::Board;
use crate::game::Game;
use crate::grid::{Move, Moves};

/// Why an input or an output is not accepted. It displays as one line.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{reason}")]
pub struct Rejection {
    reason: String,
    malformed: bool,
}

impl Rejection {
    pub(super) fn input(reason: String) -> Self {
        Self { reason, malformed: true }
    }

    fn malformed(reason: String) -> Result<(), Self> {
        Err(Self { reason, malformed: true })
    }

    fn wrong(reason: String) -> Result<(), Self> {
        Err(Self { reason, malformed: false })
    }

    /// Whether the text has the wrong form, as opposed to a well-formed wrong answer.
    pub fn is_malformed(&self) -> bool {
        self.malformed
    }
}

/// The start of `text`, quoted and escaped.
fn excerpt(text: &str) -> String {
    const LONGEST: usize = 60;
    let shown: String = text.chars().take(LONGEST).collect();
    format!("{shown:?}{}", if shown.len() < text.len() { "..." } else { "" })
}

impl Problem {
    /// Accepts only an input that the judge could have given, byte for byte.
    ///
    /// # Errors
    /// The first difference from that.
    pub fn validate(self, input: &[u8]) -> Result<Board, Rejection> {
        let text =
            str::from_utf8(input).map_err(|_| Rejection::input("the input is not ASCII text".to_owned()))?;
        let board: Board = text.parse().map_err(|error| Rejection::input(format!("{error}")))?;
        self.admits(&board)?;
        let canonical = board.to_string();
        let mut wanted = canonical.split_inclusive('\n');
        for (found, number) in text.split_inclusive('\n').zip(1..) {
            let reason = match wanted.next() {
                Some(wanted) if wanted == found => continue,
                Some(wanted) => {
                    format!("line {number}: expected {}, found {}", excerpt(wanted), excerpt(found))
                }
                None => format!("line {number}: expected the end of the input, found {}", excerpt(found)),
            };
            return Err(Rejection::input(reason));
        }
        Ok(board)
    }

    /// Checks what a program printed for `board`. White space at the ends of lines and of the output is
    /// ignored, and where moves are asked for, any shortest solution is right.
    ///
    /// # Errors
    /// What is wrong with the output.
    pub fn check(self, board: &Board, output: &str) -> Result<(), Rejection> {
        let answer = self.answer(board);
        let mut expected = answer.lines();
        let mut lines = output.trim_ascii_end().lines().map(str::trim_ascii_end);
        let wanted = expected.next().unwrap_or_default();
        let Some(first) = lines.next() else {
            return Rejection::malformed(format!("expected {wanted}, but nothing was printed"));
        };
        if !first.parse::<i64>().is_ok_and(|number| number.to_string() == first) {
            return Rejection::malformed(format!("expected a number, found {}", excerpt(first)));
        }
        if first != wanted {
            return Rejection::wrong(format!("expected {wanted}, found {first}"));
        }
        if self.form() == Form::LengthAndMoves
            && let Some(shortest) = expected.next()
        {
            check_moves(board, lines.next().unwrap_or_default(), shortest.len())?;
        }
        lines.find(|line| !line.is_empty()).map_or(Ok(()), |surplus| {
            Rejection::malformed(format!("expected nothing after the answer, found {}", excerpt(surplus)))
        })
    }
}

fn check_moves(board: &Board, line: &str, length: usize) -> Result<(), Rejection> {
    let tilt = |letter| Move::DIRECTIONS.into_iter().find(|tilt| tilt.letter() == letter);
    let Some(moves) = line.chars().map(tilt).collect::<Option<Moves>>().filter(|moves| !moves.is_empty())
    else {
        return Rejection::malformed(format!("expected a line of U, D, L and R, found {}", excerpt(line)));
    };
    if moves.len() != length {
        return Rejection::wrong(format!("the count is {length}, but the line of moves has {}", moves.len()));
    }
    Game::new(board.clone())
        .replay(&moves)
        .or_else(|error| Rejection::wrong(format!("with {moves}, {error}")))
}
