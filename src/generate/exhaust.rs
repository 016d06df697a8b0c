//! Every board of a tiny size, which settles an order that random search does not meet.

use super::plan::Plan;
use super::sketch::line;
use crate::{Board, Cell, Grid, Puzzle};

const MOST_BOARDS: u64 = 4_000_000;

impl Plan {
    pub(super) fn can_be_exhausted(&self) -> bool {
        self.order.size.is_some_and(|size| {
            let places =
                self.inside(size).area() as u64 * if self.order.puzzle == Puzzle::Log { 2 } else { 1 };
            let placements = places.saturating_pow(self.pieces.len() as u32);
            placements.saturating_mul(2_u64.saturating_pow(self.spare_cells(size) as u32)) <= MOST_BOARDS
        })
    }

    /// Passes every board and its optimum to `visit`, or returns `None` if that was cut short.
    pub(super) fn exhaust(&self, visit: &mut impl FnMut(Board, Option<usize>)) -> Option<()> {
        self.place_pieces(&self.blank(self.largest()), &self.pieces, visit)
    }

    fn place_pieces(
        &self,
        grid: &Grid,
        pieces: &[u8],
        visit: &mut impl FnMut(Board, Option<usize>),
    ) -> Option<()> {
        let (size, floor, length) = (grid.size(), self.terrain[1], self.piece_length());
        let Some((&piece, rest)) = pieces.split_first() else { return self.place_walls(grid.clone(), visit) };
        // Like pieces go down in reading order, so that no board comes up twice.
        let last_alike = grid.find(piece).last();
        for first in grid.find(floor).filter(|&first| Some(first) > last_alike) {
            for upright in [false, true].into_iter().take(length) {
                let cells = line(first, length, upright);
                if cells.clone().all(|cell| size.offset(cell, (0, 0)).is_some_and(|cell| grid[cell] == floor))
                {
                    let mut placed = grid.clone();
                    cells.for_each(|cell| placed[cell] = piece);
                    self.place_pieces(&placed, rest, visit)?;
                }
            }
        }
        Some(())
    }

    fn place_walls(&self, mut grid: Grid, visit: &mut impl FnMut(Board, Option<usize>)) -> Option<()> {
        let spare: Vec<Cell> = grid.find(self.terrain[1]).collect();
        let wanted = self.walls(grid.size());
        for walls in (0..1_u32 << spare.len())
            .filter(|walls| wanted.is_none_or(|count| walls.count_ones() as usize == count))
        {
            for (place, &cell) in spare.iter().enumerate() {
                grid[cell] = self.terrain[usize::from(walls >> place & 1 == 0)];
            }
            let (board, optimum) = self.measure(&grid).filter(|_| !self.order.monitor.is_cancelled())?;
            visit(board, optimum);
        }
        Some(())
    }
}
