//! A suite from the bounds, with the inputs that only a puzzle itself can think of.

use super::{Test, from_bounds};
use crate::grid::{Cell, Grid, Size};
use crate::rules::{Axis, Setup, Shape};
use crate::task::{Input, Task};

pub(crate) struct Design {
    task: &'static Task,
    tests: Vec<Test>,
}

impl Design {
    pub(crate) fn new(task: &'static Task) -> Self {
        Self { task, tests: from_bounds(task) }
    }

    pub(crate) fn largest(&self) -> Shape {
        let [layers, rows, cols] = Axis::ALL.map(|axis| *self.task.format.extent(axis).end());
        Shape { layers, rows, cols }
    }

    /// Adds a test of the rules, unless the suite has it already.
    ///
    /// # Panics
    /// If a case is not legal.
    pub(crate) fn light(&mut self, name: &str, cases: impl IntoIterator<Item: Into<Setup>>) {
        self.add(name, cases, false);
    }

    /// The same, for a test of time or memory.
    pub(crate) fn heavy(&mut self, name: &str, cases: impl IntoIterator<Item: Into<Setup>>) {
        self.add(name, cases, true);
    }

    fn add(&mut self, name: &str, cases: impl IntoIterator<Item: Into<Setup>>, is_heavy: bool) {
        let legal =
            |setup| self.task.legal(setup).unwrap_or_else(|| panic!("{name} is not legal in {}", self.task));
        let input: Input = cases.into_iter().map(Into::into).map(legal).collect();
        if self.tests.iter().all(|test| test.input != input) {
            let is_namesake = |test: &&Test| test.name.rsplit_once('-').is_some_and(|(stem, _)| stem == name);
            let number = 1 + self.tests.iter().filter(is_namesake).count();
            self.tests.push(Test { name: format!("{name}-{number}"), input, is_heavy });
        }
    }

    /// The tests, with the heavy ones last.
    pub(crate) fn finish(mut self) -> Vec<Test> {
        self.tests.sort_by_key(|test| test.is_heavy);
        self.tests
    }
}

/// A grid from rows joined by `/`.
pub(crate) fn drawn(rows: &str) -> Grid {
    Grid::from_rows(rows.split('/')).expect("a design's rows are of one length")
}

/// The cells of a passage that starts at the top left, and runs to and fro along every other row.
pub(crate) fn winding(Size { rows, cols }: Size) -> impl Iterator<Item = Cell> {
    (0..rows).flat_map(move |row| {
        let along = if row % 2 == 0 { 0..cols } else { cols - 1..cols };
        along.map(move |along| Cell::new(row, if row / 2 % 2 == 0 { along } else { cols - 1 - along }))
    })
}

/// A grid of `wall`, but for a `passage` of `floor`.
pub(crate) fn carved(size: Size, wall: u8, floor: u8, passage: impl IntoIterator<Item = Cell>) -> Grid {
    let mut grid = Grid::new(size, vec![wall; size.area()]);
    passage.into_iter().for_each(|cell| grid[cell] = floor);
    grid
}
