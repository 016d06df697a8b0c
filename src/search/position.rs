use smallvec::SmallVec;

use super::State;
use crate::grid::Cell;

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
    pub(crate) fn new(kind: PieceKind, cell: Cell) -> Self {
        Self { kind, cell, gone: false }
    }

    /// The cells that it covers.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        let (length, upright) = match self.kind {
            _ if self.gone => (0, false),
            PieceKind::Log { length, upright } => (usize::from(length), upright),
            _ => (1, false),
        };
        let Cell { row, col } = self.cell;
        (0..length).map(move |along| match upright {
            true => Cell::new(row + along - length / 2, col),
            false => Cell::new(row, col + along - length / 2),
        })
    }
}

/// Where all pieces are. A piece keeps its place in the list from move to move.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Position(pub(crate) SmallVec<[Piece; 2]>);

impl Position {
    /// The pieces, including those that are gone.
    pub fn pieces(&self) -> &[Piece] {
        &self.0
    }

    pub(crate) fn on_board(&self) -> impl Iterator<Item = Piece> {
        self.0.iter().copied().filter(|piece| !piece.gone)
    }

    /// The same position with like pieces interchangeable, as a search compares them.
    pub(crate) fn canonical(mut self) -> Self {
        self.0.retain(|piece| !piece.gone);
        self.0.sort_unstable();
        self
    }
}

impl State for Position {
    fn heap_bytes(&self) -> usize {
        self.0.heap_bytes()
    }
}
