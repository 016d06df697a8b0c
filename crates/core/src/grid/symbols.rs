use std::fmt;
use std::ops::{Index, IndexMut};

use super::{BoardError, Cell, Plane, Size};
use crate::language::message;

/// A rectangle of ASCII symbols that has not been checked against any puzzle.
///
/// It is the form to edit; [`Ruleset::instance`](crate::rules::Ruleset::instance) checks it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Grid {
    size: Size,
    symbols: Vec<u8>,
}

impl Grid {
    /// A grid with one row for each string.
    ///
    /// # Errors
    /// If the rows differ in length, or the size is beyond the limits.
    pub fn from_rows<R: AsRef<[u8]>>(rows: impl IntoIterator<Item = R>) -> Result<Self, BoardError> {
        let (mut size, mut symbols) = (Size::new(0, 0), Vec::new());
        for row in rows {
            let row = row.as_ref();
            if size.rows > 0 && row.len() != size.cols {
                let (found, width) = (row.len(), size.cols);
                let message = message!(
                    "a row has {found} cells, but the first has {width}",
                    "첫 행은 {width}칸인데 {found}칸인 행이 있습니다"
                );
                let end = Cell::new(size.rows, row.len().min(size.cols));
                return Err(BoardError::worded(
                    message,
                    message!("make all rows the same length", "모든 행의 길이를 맞추세요"),
                )
                .at(end));
            }
            size = Size::new(size.rows + 1, row.len());
            symbols.extend_from_slice(row);
        }
        if !size.is_supported() {
            return Err(BoardError::worded(
                message!("a board cannot be {size}", "{size} 크기의 보드는 만들 수 없습니다"),
                Size::LIMITS.into(),
            ));
        }
        Ok(Self { size, symbols })
    }

    pub(crate) fn new(size: Size, symbols: Vec<u8>) -> Self {
        debug_assert_eq!(size.area(), symbols.len());
        Self { size, symbols }
    }

    /// The grid that has `symbol(cell)` on each cell.
    pub fn from_fn(size: Size, symbol: impl FnMut(Cell) -> u8) -> Self {
        Self::new(size, size.cells().map(symbol).collect())
    }

    pub(crate) fn from_plane(size: Size, plane: &Plane, set: u8, clear: u8) -> Self {
        Self::new(size, (0..size.area()).map(|index| if plane.get(index) { set } else { clear }).collect())
    }

    /// The height and width.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The rows, from the top.
    pub fn rows(&self) -> impl Iterator<Item = &[u8]> {
        self.symbols.chunks(self.size.cols)
    }

    pub(crate) fn symbols(&self) -> &[u8] {
        &self.symbols
    }

    /// The cells that hold `symbol`, in reading order.
    pub fn find(&self, symbol: u8) -> impl Iterator<Item = Cell> {
        memchr::memchr_iter(symbol, &self.symbols).map(|index| self.size.cell(index))
    }

    /// How many cells hold `symbol`.
    pub fn count(&self, symbol: u8) -> usize {
        bytecount::count(&self.symbols, symbol)
    }

    fn checked_index(&self, cell: Cell) -> usize {
        assert!(cell.row < self.size.rows && cell.col < self.size.cols, "{cell} is outside the grid");
        self.size.index(cell)
    }
}

impl Index<Cell> for Grid {
    type Output = u8;

    fn index(&self, cell: Cell) -> &u8 {
        &self.symbols[self.checked_index(cell)]
    }
}

impl IndexMut<Cell> for Grid {
    fn index_mut(&mut self, cell: Cell) -> &mut u8 {
        let index = self.checked_index(cell);
        &mut self.symbols[index]
    }
}

/// The rows, each ended by a newline.
impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.rows().try_for_each(|row| writeln!(f, "{}", String::from_utf8_lossy(row)))
    }
}
