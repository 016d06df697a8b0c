use super::Pose;
use crate::grid::{BoardError, Cell};

/// The cells of the log or of its goal, checked as they are met in reading order.
pub(super) struct Line {
    name: &'static str,
    symbol: char,
    first: Cell,
    upright: bool,
    length: usize,
}

impl Line {
    pub(super) fn new(name: &'static str, symbol: char) -> Self {
        Self { name, symbol, first: Cell::new(0, 0), upright: false, length: 0 }
    }

    fn cell(&self, along: usize) -> Cell {
        let Cell { row, col } = self.first;
        if self.upright { Cell::new(row + along, col) } else { Cell::new(row, col + along) }
    }

    #[inline]
    pub(super) fn extend(&mut self, cell: Cell) -> Result<(), BoardError> {
        match self.length {
            0 => self.first = cell,
            1 => self.upright = cell.row != self.first.row,
            _ => {}
        }
        if cell != self.cell(self.length) {
            let help = format!("put all `{}` cells side by side in one row or one column", self.symbol);
            return Err(BoardError::new(format!("the {} is bent or broken", self.name), help).at(cell));
        }
        self.length += 1;
        Ok(())
    }

    pub(super) fn log_length(&self) -> Result<u16, BoardError> {
        match u16::try_from(self.length) {
            Ok(length) if length >= 3 && length % 2 == 1 => Ok(length),
            _ => Err(self.wrong_length("3, 5 or another odd number of")),
        }
    }

    pub(super) fn require_length(&self, length: u16) -> Result<(), BoardError> {
        if self.length == usize::from(length) {
            Ok(())
        } else {
            Err(self.wrong_length(&format!("the log's {length}")))
        }
    }

    #[cold]
    fn wrong_length(&self, wanted: &str) -> BoardError {
        let Self { name, symbol, length, .. } = self;
        let help = format!("mark {wanted} cells in a line with `{symbol}`");
        match length {
            0 => BoardError::new(format!("the forest has no {name}"), help),
            _ => BoardError::new(format!("the {name} has length {length}"), help).at(self.first),
        }
    }

    pub(super) fn pose(&self) -> Pose {
        Pose { centre: self.cell(self.length / 2), upright: self.upright }
    }
}
