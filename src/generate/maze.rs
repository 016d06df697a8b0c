//! Mazes, as a head start toward long solutions. Single random changes seldom open a detour wide
//! enough for a log.

use super::Dice;
use super::plan::Plan;
use super::sketch::line;
use crate::{Cell, Grid, Move, Puzzle, Size};

impl Plan {
    /// A maze with the first piece at one end of a long passage and the second at the other. `winding`
    /// is how often, in percent, the passage keeps to the walls, which makes it longer.
    pub(super) fn maze(&self, size: Size, winding: usize, dice: &mut Dice) -> Option<Grid> {
        let symmetry = dice.below(8);
        let size = if symmetry < 4 { size } else { Size::new(size.cols, size.rows) };
        let ([wall, floor], length) = (self.terrain, self.piece_length());
        // In square rooms the log must turn at every bend. In flat ones it slides sideways.
        let room = Size::new(if winding < 50 && dice.chance(50) { length } else { 1 }, length);
        // A table needs a rim of walls, or a coin would fall off anywhere.
        let rim = usize::from(self.order.puzzle == Puzzle::Coins);
        let count = |side: usize, room: usize| (side + 1).saturating_sub(2 * rim) / (room + 1);
        let rooms = Size::new(count(size.rows, room.rows), count(size.cols, room.cols));
        if rooms.area() < 3 {
            return None;
        }
        let corner = |at: Cell| Cell::new(rim + at.row * (room.rows + 1), rim + at.col * (room.cols + 1));
        let mut grid = Grid::from_fn(size, |_| wall);
        let mut visited = vec![false; rooms.area()];
        let first = Cell::new(0, dice.below(rooms.cols));
        let (mut trail, mut deepest) = (vec![first], (0, first));
        while let Some(&at) = trail.last() {
            visited[rooms.index(at)] = true;
            deepest = deepest.max((trail.len(), at));
            let onward = |from| {
                let neighbours =
                    Move::DIRECTIONS.into_iter().filter_map(move |step| rooms.neighbour(from, step));
                neighbours.filter(|&next| !visited[rooms.index(next)])
            };
            let hugs = dice.chance(winding);
            let Some(next) =
                onward(at).min_by_key(|&next| (hugs.then(|| onward(next).count()), dice.below(100)))
            else {
                trail.pop();
                continue;
            };
            let (near, far) = (corner(at.min(next)), corner(at.max(next)));
            let door = match (near.row == far.row, room.rows) {
                (true, _) => line(Cell::new(near.row + room.rows / 2, far.col - 1), 1, false),
                (false, 1) => line(Cell::new(far.row - 1, near.col), length, false),
                (false, _) => line(Cell::new(far.row - 1, near.col + length / 2), 1, false),
            };
            let inside = |corner: Cell| {
                room.cells().map(move |cell| Cell::new(corner.row + cell.row, corner.col + cell.col))
            };
            inside(near).chain(inside(far)).chain(door).for_each(|cell| grid[cell] = floor);
            trail.push(next);
        }
        let end = corner(deepest.1);
        if self.order.puzzle == Puzzle::Coins {
            grid[Cell::new(0, corner(first).col)] = floor;
            let beside = Move::DIRECTIONS
                .into_iter()
                .filter_map(|step| size.neighbour(end, step))
                .find(|&cell| grid[cell] == floor)?;
            (grid[end], grid[beside]) = (b'o', b'o');
        } else {
            line(corner(first), length, false).for_each(|cell| grid[cell] = b'E');
            line(end, length, false).for_each(|cell| grid[cell] = b'B');
        }
        Some(grid.transformed(symmetry))
    }

    pub(super) fn may_use_mazes(&self) -> bool {
        self.order.puzzle != Puzzle::Marbles && self.order.wall_percent.is_none()
    }
}
