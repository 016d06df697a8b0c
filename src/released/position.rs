use smallvec::SmallVec;

use crate::grid::Cell;
use crate::puzzles::{coins, log, marbles};
use crate::rules::{State, Token};

/// What a piece is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum PieceKind {
    /// A marble that must drop.
    Red,
    /// A marble that must not drop.
    Blue,
    /// A coin.
    Coin,
    /// The log, which stands on its centre cell.
    #[non_exhaustive]
    Log {
        /// The number of cells it covers.
        length: u16,
        /// Whether it lies along a column.
        upright: bool,
    },
}

/// Something that moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub struct Piece {
    /// What it is.
    pub kind: PieceKind,
    /// Where it is, or where it left the board.
    pub cell: Cell,
    /// Whether it has dropped into a hole or fallen off the edge.
    pub gone: bool,
}

impl Piece {
    pub(crate) fn of(&Token { symbol, cell, length, upright, gone }: &Token) -> Self {
        let kind = match symbol {
            _ if length > 1 => PieceKind::Log { length, upright },
            marbles::RED => PieceKind::Red,
            marbles::BLUE => PieceKind::Blue,
            _ => PieceKind::Coin,
        };
        Self { kind, cell, gone }
    }

    pub(crate) fn token(self) -> Token {
        let plain = |symbol| Token { gone: self.gone, ..Token::new(symbol, self.cell) };
        match self.kind {
            PieceKind::Red => plain(marbles::RED),
            PieceKind::Blue => plain(marbles::BLUE),
            PieceKind::Coin => plain(coins::COIN),
            PieceKind::Log { length, upright } => Token { length, upright, ..plain(log::LOG) },
        }
    }

    /// The cells that it covers.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        self.token().cells()
    }
}

/// Where all pieces are. A piece keeps its place in the list from move to move.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Position(pub(crate) SmallVec<[Piece; 2]>);

impl Position {
    pub(crate) fn of(state: &State) -> Self {
        Self(state.iter().map(Piece::of).collect())
    }

    /// The pieces, including those that are gone.
    pub fn pieces(&self) -> &[Piece] {
        &self.0
    }
}
