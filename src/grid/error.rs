use super::Cell;

/// Why a grid is not a board of any puzzle.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}{}", .0.message, .0.cell.map(|cell| format!(" ({cell})")).unwrap_or_default())]
pub struct BoardError(Box<Details>);

#[derive(Clone, Debug, PartialEq, Eq)]
struct Details {
    message: String,
    help: String,
    cell: Option<Cell>,
}

impl BoardError {
    #[cold]
    pub(crate) fn new(message: impl Into<String>, help: impl Into<String>) -> Self {
        Self(Box::new(Details { message: message.into(), help: help.into(), cell: None }))
    }

    #[cold]
    pub(crate) fn stray_symbol(symbol: u8, board: &str, help: &str) -> Self {
        Self::new(format!("`{}` is not a cell of {board}", symbol.escape_ascii()), help)
    }

    pub(crate) fn at(mut self, cell: Cell) -> Self {
        self.0.cell = Some(cell);
        self
    }

    /// The cause, without its place.
    pub fn message(&self) -> &str {
        &self.0.message
    }

    /// How to mend the board.
    pub fn help(&self) -> &str {
        &self.0.help
    }

    /// The cell at fault, if it is one cell.
    pub fn cell(&self) -> Option<Cell> {
        self.0.cell
    }
}
