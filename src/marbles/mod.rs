//! Tilting marbles into a hole.

mod dense;
mod layout;
mod pair;
mod slider;
mod sparse;
mod stops;
#[cfg(test)]
mod tests;

use fearless_simd::Level;
use smallvec::SmallVec;

pub(crate) use self::layout::{Layout, Scorer};
use crate::grid::{BoardError, Cell, Grid, Move, Plane, Size};
use crate::search::{
    Meter, Piece, PieceKind, Position, Refusal, Rules, Searched, State, Status, Terrain, Tree,
};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Marbles {
    size: Size,
    walls: Plane,
    holes: Plane,
    /// Cell indices, ascending.
    reds: SmallVec<[u32; 4]>,
    blues: SmallVec<[u32; 4]>,
}

impl Rules for Marbles {
    const MOVES: &'static [Move] = &Move::DIRECTIONS;

    #[inline]
    fn recognises(grid: &Grid) -> bool {
        memchr::memchr3(b'R', b'B', b'O', grid.symbols()).is_some()
    }

    #[inline]
    fn from_grid(grid: &Grid) -> Result<Self, BoardError> {
        let size = grid.size();
        let (mut holes, mut has_hole) = (Plane::empty(size.area()), false);
        let (mut reds, mut blues) = (SmallVec::new(), SmallVec::new());
        let walls = Plane::scan(grid.symbols(), *b"#.", |index, symbol| {
            match symbol {
                b'R' => reds.push(index as u32),
                b'B' => blues.push(index as u32),
                b'O' | b'o' => {
                    holes.set(index);
                    has_hole = true;
                }
                _ => return Err(stray_symbol(symbol).at(size.cell(index))),
            }
            Ok(())
        })?;
        if reds.is_empty() {
            let help = "mark a red marble with `R`; for the coin puzzle, write both coins as lower-case `o`";
            return Err(BoardError::new("the board has no red marble", help));
        }
        if !has_hole {
            return Err(BoardError::new("the board has no hole", "mark a hole with the letter `O`"));
        }
        Ok(Self { size, walls, holes, reds, blues })
    }

    fn to_grid(&self) -> Grid {
        let mut grid = Grid::from_fn(self.size, |cell| match self.terrain(cell) {
            Terrain::Wall => b'#',
            Terrain::Hole => b'O',
            _ => b'.',
        });
        for piece in self.start().pieces() {
            grid[piece.cell] = if piece.kind == PieceKind::Red { b'R' } else { b'B' };
        }
        grid
    }

    fn size(&self) -> Size {
        self.size
    }

    fn terrain(&self, cell: Cell) -> Terrain {
        match self.size.index(cell) {
            index if self.walls.get(index) => Terrain::Wall,
            index if self.holes.get(index) => Terrain::Hole,
            _ => Terrain::Open,
        }
    }

    fn start(&self) -> Position {
        let piece = |kind| move |&index: &u32| Piece::new(kind, self.size.cell(index as usize));
        let reds = self.reds.iter().map(piece(PieceKind::Red));
        Position(reds.chain(self.blues.iter().map(piece(PieceKind::Blue))).collect())
    }

    fn starting_from(&self, position: &Position) -> Self {
        let position = position.clone().canonical();
        let indices = |kind| {
            let of_kind = position.on_board().filter(move |piece| piece.kind == kind);
            of_kind.map(|piece| self.size.index(piece.cell) as u32).collect()
        };
        Self { reds: indices(PieceKind::Red), blues: indices(PieceKind::Blue), ..self.clone() }
    }

    fn apply(&self, position: &Position, tilt: Move) -> Result<(Position, Status), Refusal> {
        let mut after = position.clone();
        let (down, right) = tilt.delta();
        // Lane by lane, front first, so that only the marble rolled just before can be in the way.
        let mut marbles: SmallVec<[&mut Piece; 4]> =
            after.0.iter_mut().filter(|marble| !marble.gone).collect();
        marbles.sort_unstable_by_key(|Piece { cell, .. }| {
            let lane = if tilt.is_vertical() { cell.col } else { cell.row };
            (lane, -(cell.row as isize * down + cell.col as isize * right))
        });
        let mut occupied = None;
        for marble in marbles {
            while let Some(ahead) = self.size.neighbour(marble.cell, tilt)
                && self.terrain(ahead) != Terrain::Wall
                && Some(ahead) != occupied
                && !marble.gone
            {
                marble.cell = ahead;
                marble.gone = self.terrain(ahead) == Terrain::Hole;
            }
            occupied = (!marble.gone).then_some(marble.cell);
        }
        let status = if after.pieces().iter().any(|marble| marble.kind == PieceKind::Blue && marble.gone) {
            Status::Lost
        } else if after.on_board().any(|marble| marble.kind == PieceKind::Red) {
            Status::Playing
        } else {
            Status::Won
        };
        Ok((after, status))
    }

    #[inline]
    fn search(&self, meter: &mut Meter) -> Searched {
        if let Some(window) = pair::Window::of(self) {
            return window.search(Level::new(), meter);
        }
        meter.claim(self.walls.heap_bytes() + self.holes.heap_bytes())?;
        if self.reds.len() + self.blues.len() > 2 && dense::fits(self.size) {
            dense::search(self, Level::new(), meter)
        } else {
            sparse::search(self, meter)
        }
    }
}

impl Marbles {
    /// How many red marbles, blue marbles and holes there are.
    pub(crate) fn census(&self) -> [usize; 3] {
        [self.reds.len(), self.blues.len(), self.holes.count()]
    }

    pub(crate) fn has_outer_wall(&self) -> bool {
        let Size { rows, cols } = self.size;
        let wall = |index| self.walls.get(index);
        (0..cols).all(|col| wall(col) & wall((rows - 1) * cols + col))
            && (1..rows).all(|row| wall(row * cols - 1) & wall(row * cols))
    }
}

#[cold]
fn stray_symbol(symbol: u8) -> BoardError {
    let help = match symbol {
        b'0' => "this is the digit zero; the hole is the letter `O`",
        _ => "use `#` wall, `.` floor, `O` hole, `R` red and `B` blue",
    };
    BoardError::stray_symbol(symbol, "a marble board", help)
}

/// The tilts that can lead somewhere new from state `number`, whose marbles `count` counts.
///
/// Repeating a tilt does nothing. Unless it dropped a marble, tilting straight back gives what the
/// opposite tilt gave one move earlier.
#[inline]
fn useful_tilts<S: State>(tree: &Tree<S>, number: usize, count: impl Fn(&S) -> usize) -> &'static [Move] {
    match tree.arrival(number) {
        Some((before, tilt)) if count(before) == count(tree.state(number)) => match tilt.is_vertical() {
            true => &[Move::Left, Move::Right],
            false => &[Move::Up, Move::Down],
        },
        _ => &Move::DIRECTIONS,
    }
}
