//! Mazes, as a head start toward long solutions. Single random changes seldom open a detour wide
//! enough for a long piece.

use super::Dice;
use super::plan::Piece;
use super::sketch::{Area, Sketch, line};
use crate::grid::{Cell, Grid, Move, Size, Symmetry};
use crate::rules::{Maze, Setup};

const FEWEST_ROOMS: usize = 3;

/// The ends of a maze's longest passage from its first row.
struct Ends {
    entrance: Cell,
    deepest: Cell,
}

impl Sketch<'_> {
    /// A maze with a token at one end of a long passage and a goal at the other. `winding` is how often, in
    /// percent, the passage keeps to the walls, which makes it longer.
    pub(super) fn maze(&self, winding: usize, dice: &mut Dice) -> Option<Setup> {
        let (plan, kind) = (self.plan, self.plan.habits.maze);
        let is_wanted = kind != Maze::Never && plan.request.wall_percent.is_none() && self.shape.layers == 1;
        let wall = plan.wall.filter(|_| is_wanted)?;
        let symmetry = dice.pick(&Symmetry::ALL);
        let mut grid = Grid::from_fn(symmetry.resize(self.shape.stacked()), |_| wall);
        let rim = plan.rim().max(usize::from(kind == Maze::WithOneExit));
        let Ends { entrance, deepest } = self.carve(&mut grid, rim, winding, dice)?;
        if rim > plan.rim() {
            grid[Cell::new(0, entrance.col)] = plan.floor;
        }
        let size = grid.size();
        let mut neighbours = Move::DIRECTIONS.into_iter().filter_map(|step| size.neighbour(deepest, step));
        let beside = neighbours.find(|&cell| grid[cell] == plan.floor).filter(|_| plan.longest_piece() == 1);
        let (mut starts, mut goals) = ([deepest].into_iter().chain(beside), [entrance].into_iter());
        let mut others = Vec::new();
        let stand_in = plan.extras.first().filter(|_| plan.pieces.is_empty());
        let stand_in = stand_in.map(|extra| Piece { byte: extra.byte, length: extra.length, is_token: true });
        for piece in plan.pieces.iter().copied().chain(stand_in) {
            match if piece.is_token { starts.next() } else { goals.next() } {
                Some(first) => line(first, piece.length, false).for_each(|cell| grid[cell] = piece.byte),
                None => others.push(piece),
            }
        }
        let mut grid = grid.transformed(symmetry);
        others.into_iter().try_for_each(|piece| self.place(&mut grid, piece, dice))?;
        self.finish(grid, dice)
    }

    /// Joins rooms that the longest piece fits by a depth-first walk.
    fn carve(&self, grid: &mut Grid, rim: usize, winding: usize, dice: &mut Dice) -> Option<Ends> {
        let (size, length) = (grid.size(), self.plan.longest_piece());
        // In square rooms a long piece must turn at every bend. In flat ones it slides sideways.
        let room = Size::new(if winding < 50 && dice.chance(50) { length } else { 1 }, length);
        let count = |side: usize, room: usize| (side + 1).saturating_sub(2 * rim) / (room + 1);
        let rooms = Size::new(count(size.rows, room.rows), count(size.cols, room.cols));
        if rooms.area() < FEWEST_ROOMS {
            return None;
        }
        let corner = |at: Cell| Cell::new(rim + at.row * (room.rows + 1), rim + at.col * (room.cols + 1));
        let mut visited = vec![false; rooms.area()];
        let first = Cell::new(0, dice.below(rooms.cols));
        let (mut trail, mut deepest) = (vec![first], (0, first));
        while let Some(&at) = trail.last() {
            if self.plan.is_cancelled() {
                return None;
            }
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
            let inside = |corner| Area { corner, size: room }.cells();
            inside(near).chain(inside(far)).chain(door).for_each(|cell| grid[cell] = self.plan.floor);
            trail.push(next);
        }
        if rim == 0 && length == 1 {
            // An even side leaves a last line of walls, which would cut off a start or goal in its corner.
            let last = corner(Cell::new(rooms.rows - 1, rooms.cols - 1));
            *grid =
                Grid::from_fn(size, |cell| grid[Cell::new(cell.row.min(last.row), cell.col.min(last.col))]);
        }
        Some(Ends { entrance: corner(first), deepest: corner(deepest.1) })
    }
}
