use std::fmt::{self, Write};
use std::ops::Deref;
use std::str::FromStr;

/// A move in one of the four directions, or a turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Move {
    /// `U`, toward the first row.
    Up,
    /// `D`, toward the last row.
    Down,
    /// `L`, toward the first column.
    Left,
    /// `R`, toward the last column.
    Right,
    /// `T`, a quarter turn on the spot.
    Turn,
}

impl Move {
    pub(crate) const ALL: [Self; 5] = [Self::Up, Self::Down, Self::Left, Self::Right, Self::Turn];
    pub(crate) const DIRECTIONS: [Self; 4] = [Self::Up, Self::Down, Self::Left, Self::Right];

    /// The letter that stands for this move.
    pub fn letter(self) -> char {
        char::from(b"UDLRT"[self as usize])
    }

    /// The move that a letter of either case stands for.
    pub fn from_letter(letter: char) -> Option<Self> {
        Self::ALL.into_iter().find(|known| known.letter() == letter.to_ascii_uppercase())
    }

    /// Rows down and columns right.
    pub(crate) fn delta(self) -> (isize, isize) {
        [(-1, 0), (1, 0), (0, -1), (0, 1), (0, 0)][self as usize]
    }

    pub(crate) fn opposite(self) -> Self {
        [Self::Down, Self::Up, Self::Right, Self::Left, Self::Turn][self as usize]
    }

    pub(crate) fn is_vertical(self) -> bool {
        matches!(self, Self::Up | Self::Down)
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_char(self.letter())
    }
}

/// A sequence of moves, written as letters: `LDRDL`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Moves(Vec<Move>);

impl Deref for Moves {
    type Target = [Move];

    fn deref(&self) -> &[Move] {
        &self.0
    }
}

impl From<Vec<Move>> for Moves {
    fn from(moves: Vec<Move>) -> Self {
        Self(moves)
    }
}

impl From<Moves> for Vec<Move> {
    fn from(moves: Moves) -> Self {
        moves.0
    }
}

// Not also by value: that would change what `moves.into_iter()` yields in programs that already call it.
impl<'a> IntoIterator for &'a Moves {
    type Item = &'a Move;
    type IntoIter = std::slice::Iter<'a, Move>;

    fn into_iter(self) -> Self::IntoIter {
        self.0.iter()
    }
}

impl FromIterator<Move> for Moves {
    fn from_iter<I: IntoIterator<Item = Move>>(moves: I) -> Self {
        Self(moves.into_iter().collect())
    }
}

impl fmt::Display for Moves {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.iter().map(|step| step.letter()).collect::<String>())
    }
}

/// A character that stands for no move.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{found:?} (character {place}) is not a move; moves are U, D, L, R and T")]
pub struct ParseMovesError {
    found: char,
    place: usize,
}

impl FromStr for Moves {
    type Err = ParseMovesError;

    /// Reads letters of either case; white space and commas between them are skipped.
    fn from_str(text: &str) -> Result<Self, Self::Err> {
        (text.chars().zip(1..))
            .filter(|&(found, _)| !found.is_whitespace() && found != ',')
            .map(|(found, place)| Move::from_letter(found).ok_or(ParseMovesError { found, place }))
            .collect()
    }
}
