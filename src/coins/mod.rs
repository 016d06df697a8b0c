//! Nudging exactly one of two coins off a table.
//!
//! Coins do not block each other, so no solution is shorter than the nearest way off the table for one
//! coin alone. If the other coin is farther from falling, that way is a solution.

mod general;
mod pairs;
mod small;
#[cfg(test)]
mod tests;

use fearless_simd::Level;
use smallvec::SmallVec;

use crate::grid::{BoardError, Cell, Grid, Move, Plane, Size};
use crate::search::{Meter, Piece, PieceKind, Position, Refusal, Rules, Searched, Status, Terrain};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Coins {
    size: Size,
    walls: Plane,
    coins: [Cell; 2],
}

/// A cell in 32 bits.
fn pack(cell: Cell) -> u32 {
    (cell.row << 16 | cell.col) as u32
}

fn unpack(cell: u32) -> Cell {
    Cell::new((cell >> 16) as usize, (cell & 0xffff) as usize)
}

impl Coins {
    /// Where a press takes a coin, or `None` if it falls.
    #[inline]
    fn nudge(&self, coin: Cell, press: Move) -> Option<Cell> {
        let ahead = self.size.neighbour(coin, press)?;
        Some(if self.walls.get(self.size.index(ahead)) { coin } else { ahead })
    }
}

impl Rules for Coins {
    const MOVES: &'static [Move] = &Move::DIRECTIONS;

    fn recognises(_: &Grid) -> bool {
        true
    }

    fn from_grid(grid: &Grid) -> Result<Self, BoardError> {
        const TWO_COINS: &str = "mark exactly two coins with `o`; for the marble puzzle, add `R` and `O`";
        let size = grid.size();
        let mut coins = SmallVec::<[Cell; 2]>::new();
        let walls = Plane::scan(grid.symbols(), *b"#.", |index, symbol| {
            let error = match symbol {
                b'o' if coins.len() < 2 => {
                    coins.push(size.cell(index));
                    return Ok(());
                }
                b'o' => BoardError::new("the board has a third coin", TWO_COINS),
                _ => BoardError::stray_symbol(
                    symbol,
                    "a coin board",
                    "use `#` wall, `.` floor and the letter `o`",
                ),
            };
            Err(error.at(size.cell(index)))
        })?;
        match coins[..] {
            [first, second] => Ok(Self { size, walls, coins: [first, second] }),
            [only] => Err(BoardError::new("the board has only one coin, and no marble", TWO_COINS).at(only)),
            _ => Err(BoardError::new("the board has no coins and no marbles", TWO_COINS)),
        }
    }

    fn to_grid(&self) -> Grid {
        let mut grid = Grid::from_plane(self.size, &self.walls, b'#', b'.');
        for coin in self.coins {
            grid[coin] = b'o';
        }
        grid
    }

    fn size(&self) -> Size {
        self.size
    }

    fn terrain(&self, cell: Cell) -> Terrain {
        if self.walls.get(self.size.index(cell)) { Terrain::Wall } else { Terrain::Open }
    }

    fn start(&self) -> Position {
        Position(self.coins.map(|cell| Piece::new(PieceKind::Coin, cell)).into())
    }

    fn starting_from(&self, position: &Position) -> Self {
        let mut coins = [0, 1].map(|coin| position.pieces()[coin].cell);
        coins.sort_unstable();
        Self { coins, ..self.clone() }
    }

    fn apply(&self, position: &Position, press: Move) -> Result<(Position, Status), Refusal> {
        let mut after = position.clone();
        for coin in &mut after.0 {
            match self.nudge(coin.cell, press) {
                Some(cell) => coin.cell = cell,
                None => coin.gone = true,
            }
        }
        let status = match after.on_board().count() {
            0 => Status::Lost,
            1 => Status::Won,
            _ => Status::Playing,
        };
        Ok((after, status))
    }

    fn search(&self, meter: &mut Meter) -> Searched {
        if small::fits(self.size) {
            small::search(self, Level::new(), meter)
        } else {
            general::search(self, meter)
        }
    }
}
