use std::ops::Range;

use crate::grid::{Cell, Grid, Size};

/// One input as data, not yet checked against any rules.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Setup {
    /// The cells. Layers, if there are several, stand one under another.
    pub grid: Grid,
    /// How many layers the grid holds.
    pub layers: usize,
    /// Whatever numbers the input gives besides its size.
    pub numbers: Vec<usize>,
}

impl From<Grid> for Setup {
    fn from(grid: Grid) -> Self {
        Self { grid, layers: 1, numbers: Vec::new() }
    }
}

/// The extent of an input.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Shape {
    pub layers: usize,
    pub rows: usize,
    pub cols: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Axis {
    Layers,
    Rows,
    Cols,
}

impl Axis {
    pub(crate) const ALL: [Self; 3] = [Self::Layers, Self::Rows, Self::Cols];
}

impl From<Size> for Shape {
    fn from(Size { rows, cols }: Size) -> Self {
        Self { layers: 1, rows, cols }
    }
}

impl Shape {
    pub(crate) fn along(self, axis: Axis) -> usize {
        [self.layers, self.rows, self.cols][axis as usize]
    }

    pub(crate) fn with(mut self, axis: Axis, length: usize) -> Self {
        *[&mut self.layers, &mut self.rows, &mut self.cols][axis as usize] = length;
        self
    }

    /// The size of the grid that holds all its layers.
    pub(crate) fn stacked(self) -> Size {
        Size::new(self.layers * self.rows, self.cols)
    }
}

impl Setup {
    pub(crate) fn shape(&self) -> Shape {
        let size = self.grid.size();
        Shape { layers: self.layers, rows: size.rows / self.layers, cols: size.cols }
    }

    /// The same without some layers, rows or columns, which are not all of them.
    pub(crate) fn without(&self, axis: Axis, gap: Range<usize>) -> Self {
        let old = self.shape();
        let new = old.with(axis, old.along(axis) - gap.len());
        let skip = |place, along| if along == axis && place >= gap.start { place + gap.len() } else { place };
        let grid = Grid::from_fn(new.stacked(), |cell| {
            let (layer, row) =
                (skip(cell.row / new.rows, Axis::Layers), skip(cell.row % new.rows, Axis::Rows));
            self.grid[Cell::new(layer * old.rows + row, skip(cell.col, Axis::Cols))]
        });
        Self { grid, layers: new.layers, numbers: self.numbers.clone() }
    }
}
