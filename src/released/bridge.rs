//! What the tools that still take a [`Board`] need of it.

use std::ops::RangeInclusive;

use crate::rules::{Axis, State};
use crate::{Board, Move, Piece, PieceKind, Position, Problem, Puzzle, Refusal, Rejection, Size, Status};

impl Position {
    fn state(&self) -> State {
        self.0.iter().map(|piece| piece.token()).collect()
    }

    pub(crate) fn on_board(&self) -> impl Iterator<Item = Piece> {
        self.0.iter().copied().filter(|piece| !piece.gone)
    }
}

impl Piece {
    pub(crate) fn new(kind: PieceKind, cell: crate::Cell) -> Self {
        Self { kind, cell, gone: false }
    }
}

impl Board {
    pub(crate) fn start(&self) -> Position {
        Position::of(&self.rules().start())
    }

    pub(crate) fn apply(&self, position: &Position, step: Move) -> Result<(Position, Status), Refusal> {
        let state = self.rules().step(&position.state(), step.action()).reached().ok_or(Refusal::Edge)?;
        Ok((Position::of(&state), self.rules().status(&state)))
    }
}

impl Problem {
    pub(crate) fn sides(self) -> RangeInclusive<usize> {
        self.task.format.extent(Axis::Rows)
    }

    pub(crate) fn admits_size(self, size: Size) -> Result<(), Rejection> {
        self.task.admits_shape(size.into())
    }
}

pub(crate) fn count_moves(puzzle: Puzzle, count: usize) -> String {
    puzzle.ruleset().count(count).en
}
