//! Random grids, and small random changes to them.

use super::Dice;
use super::plan::Plan;
use crate::{Cell, Grid, Puzzle, Size};

/// The cells of a piece whose first cell is `first`.
pub(super) fn line(first: Cell, length: usize, upright: bool) -> impl Iterator<Item = Cell> + Clone {
    (0..length).map(move |along| match upright {
        true => Cell::new(first.row + along, first.col),
        false => Cell::new(first.row, first.col + along),
    })
}

impl Plan {
    fn random_cell(&self, size: Size, dice: &mut Dice) -> Cell {
        let inside = self.inside(size);
        Cell::new(self.rim() + dice.below(inside.rows), self.rim() + dice.below(inside.cols))
    }

    /// Puts a piece on random cells that no other piece has, unless none turn up.
    fn place(&self, grid: &mut Grid, piece: u8, dice: &mut Dice) -> Option<()> {
        let (size, length) = (grid.size(), self.piece_length());
        let is_free = |cell| size.offset(cell, (0, 0)).is_some_and(|cell| self.terrain.contains(&grid[cell]));
        let lines = std::iter::repeat_with(|| line(self.random_cell(size, dice), length, dice.chance(50)));
        let cells = lines.take(20 * size.area()).find(|cells| cells.clone().all(is_free))?;
        cells.for_each(|cell| grid[cell] = piece);
        Some(())
    }

    /// Adds or removes random walls until there are `wanted` inside the rim.
    fn set_wall_count(&self, grid: &mut Grid, wanted: usize, dice: &mut Dice) {
        let ([wall, floor], size) = (self.terrain, grid.size());
        let walls = self.spare_cells(size) - grid.find(floor).count();
        let (from, to) = if walls < wanted { (floor, wall) } else { (wall, floor) };
        for _ in 0..walls.abs_diff(wanted) {
            let mut cell = self.random_cell(size, dice);
            while grid[cell] != from {
                cell = self.random_cell(size, dice);
            }
            grid[cell] = to;
        }
    }

    pub(super) fn random_grid(&self, size: Size, dice: &mut Dice) -> Option<Grid> {
        let mut grid = self.blank(size);
        self.pieces.iter().try_for_each(|&piece| self.place(&mut grid, piece, dice))?;
        let usual_percent = match self.order.puzzle {
            Puzzle::Marbles => dice.within(10..=35),
            Puzzle::Coins => dice.within(15..=50),
            Puzzle::Log => dice.within(12..=60) / self.order.log_length,
        };
        self.set_wall_count(
            &mut grid,
            self.walls(size).unwrap_or(self.spare_cells(size) / 10 * usual_percent / 10),
            dice,
        );
        Some(grid)
    }

    /// Changes one or two cells, or moves a piece.
    pub(super) fn mutate(&self, grid: &mut Grid, dice: &mut Dice) -> Option<()> {
        let ([wall, floor], size) = (self.terrain, grid.size());
        if dice.chance(15) {
            let piece = dice.pick(&self.pieces);
            let cells: Vec<Cell> = grid.find(piece).collect();
            let lifted =
                cells.chunks(self.piece_length()).nth(dice.below(cells.len() / self.piece_length()))?;
            lifted.iter().for_each(|&cell| grid[cell] = floor);
            self.place(grid, piece, dice)?;
        } else {
            let first = self.random_cell(size, dice);
            let nearby = size.offset(first, (dice.pick(&[-1, 0, 1]), dice.pick(&[-1, 0, 1])));
            let second = nearby.filter(|&cell| {
                dice.chance(40) && cell != first && (self.rim() == 0 || !size.is_on_edge(cell))
            });
            for cell in [first].into_iter().chain(second) {
                if self.terrain.contains(&grid[cell]) {
                    grid[cell] = if grid[cell] == wall { floor } else { wall };
                }
            }
        }
        if let Some(walls) = self.walls(size) {
            self.set_wall_count(grid, walls, dice);
        }
        Some(())
    }
}
