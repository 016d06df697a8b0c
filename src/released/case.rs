use super::board::Board;
use super::problem::Problem;
use crate::puzzles::entry_of;

/// A board, with a name that says what it tests.
#[derive(Clone, Debug)]
pub struct Case {
    name: String,
    board: Board,
}

impl Case {
    pub(crate) fn new(name: String, board: Board) -> Self {
        Self { name, board }
    }

    /// The name, which can be part of a file name.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The board.
    pub fn board(&self) -> &Board {
        &self.board
    }
}

impl Problem {
    /// A few hundred boards that cover every rule in every direction and every bound, likeliest failures first.
    pub fn suite(self) -> Vec<Case> {
        let tests = (entry_of(self.task()).suite)(self.task()).into_iter();
        tests.map(|test| Case::new(test.name, Board::of(&test.input.cases()[0]))).collect()
    }
}
