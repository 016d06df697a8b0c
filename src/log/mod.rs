//! Moving a log through a forest.
//!
//! Both fast searches use one fact. Every move changes the parity of row + column + heading, so after
//! an even number of moves a centre cell implies one heading, and after an odd number the other. A
//! whole layer of the search is therefore one bit a cell, and one move is a few shifts. And the log can
//! always step back, so the states reached in exactly `n` moves include those reached in `n - 2`: the
//! layers only grow, and no separate visited set is needed.

mod band;
mod large;
mod layer;
mod line;
mod small;
#[cfg(test)]
mod tests;

use fearless_simd::Level;
use smallvec::smallvec;

use self::line::Line;
use crate::grid::{BoardError, Cell, Grid, Move, Plane, Size};
use crate::search::{Meter, Piece, PieceKind, Position, Refusal, Rules, Searched, Status, Terrain};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Forest {
    size: Size,
    trees: Plane,
    length: u16,
    start: Pose,
    goal: Pose,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct Pose {
    centre: Cell,
    upright: bool,
}

impl Pose {
    fn of(position: &Position) -> Self {
        let log = position.pieces()[0];
        Self { centre: log.cell, upright: matches!(log.kind, PieceKind::Log { upright: true, .. }) }
    }

    fn parity(self) -> usize {
        (self.centre.row + self.centre.col + usize::from(self.upright)) % 2
    }
}

impl Forest {
    pub(crate) fn log_length(&self) -> usize {
        self.length.into()
    }

    /// How far the log extends from its centre.
    fn reach(&self) -> usize {
        self.log_length() / 2
    }

    fn piece(&self, Pose { centre, upright }: Pose) -> Piece {
        Piece::new(PieceKind::Log { length: self.length, upright }, centre)
    }

    /// Checks the rectangle that extends `rows` and `cols` to each side of `centre`.
    fn require_clear(&self, centre: Cell, rows: usize, cols: usize) -> Result<(), Refusal> {
        let corner = |sign: isize| self.size.offset(centre, (sign * rows as isize, sign * cols as isize));
        let (first, last) = corner(-1).zip(corner(1)).ok_or(Refusal::Edge)?;
        (first.row..=last.row)
            .flat_map(|row| (first.col..=last.col).map(move |col| Cell::new(row, col)))
            .find(|&cell| self.trees.get(self.size.index(cell)))
            .map_or(Ok(()), |tree| Err(Refusal::Tree(tree)))
    }

    /// Whether every solution has an even (0) or an odd (1) number of moves.
    fn solution_parity(&self) -> usize {
        self.start.parity() ^ self.goal.parity()
    }
}

impl Rules for Forest {
    const MOVES: &'static [Move] = &Move::ALL;

    /// By majority, so that a stray `0` in a marble board is reported as that.
    #[inline]
    fn recognises(grid: &Grid) -> bool {
        let vote = |&symbol: &u8| {
            let forest = symbol == b'0' || symbol == b'1' || symbol == b'E';
            2 * i8::from(forest) - i8::from(symbol != b'B')
        };
        grid.symbols().chunks(16).map(|chunk| chunk.iter().map(vote).sum::<i8>()).find(|&lead| lead != 0)
            > Some(0)
    }

    fn from_grid(grid: &Grid) -> Result<Self, BoardError> {
        let size = grid.size();
        let (mut log, mut goal) = (Line::new("log", 'B'), Line::new("goal", 'E'));
        let trees = Plane::scan(grid.symbols(), *b"10", |index, symbol| match symbol {
            b'B' => log.extend(size.cell(index)),
            b'E' => goal.extend(size.cell(index)),
            _ => {
                let help = "use the digits `0` ground and `1` tree, `B` for the log and `E` for its goal";
                Err(BoardError::stray_symbol(symbol, "a forest", help).at(size.cell(index)))
            }
        })?;
        let length = log.log_length()?;
        goal.require_length(length)?;
        Ok(Self { size, trees, length, start: log.pose(), goal: goal.pose() })
    }

    fn to_grid(&self) -> Grid {
        let mut grid = Grid::from_plane(self.size, &self.trees, b'1', b'0');
        for (pose, symbol) in [(self.goal, b'E'), (self.start, b'B')] {
            self.piece(pose).cells().for_each(|cell| grid[cell] = symbol);
        }
        grid
    }

    fn size(&self) -> Size {
        self.size
    }

    fn terrain(&self, cell: Cell) -> Terrain {
        let Pose { centre, upright } = self.goal;
        let (rows, cols) = (cell.row.abs_diff(centre.row), cell.col.abs_diff(centre.col));
        let (along, across) = if upright { (rows, cols) } else { (cols, rows) };
        if self.trees.get(self.size.index(cell)) {
            Terrain::Tree
        } else if across == 0 && along <= self.reach() {
            Terrain::Goal
        } else {
            Terrain::Open
        }
    }

    fn start(&self) -> Position {
        Position(smallvec![self.piece(self.start)])
    }

    fn starting_from(&self, position: &Position) -> Self {
        Self { start: Pose::of(position), ..self.clone() }
    }

    fn apply(&self, position: &Position, step: Move) -> Result<(Position, Status), Refusal> {
        let (mut pose, reach) = (Pose::of(position), self.reach());
        pose.centre = self.size.neighbour(pose.centre, step).ok_or(Refusal::Edge)?;
        match (step, pose.upright) {
            (Move::Turn, _) => self.require_clear(pose.centre, reach, reach)?,
            (_, true) => self.require_clear(pose.centre, reach, 0)?,
            (_, false) => self.require_clear(pose.centre, 0, reach)?,
        }
        pose.upright ^= step == Move::Turn;
        let status = if pose == self.goal { Status::Won } else { Status::Playing };
        Ok((Position(smallvec![self.piece(pose)]), status))
    }

    fn search(&self, meter: &mut Meter) -> Searched {
        if small::fits(self.size) {
            small::search(self, Level::new(), meter)
        } else {
            large::search(self, Level::new(), meter)
        }
    }
}
