//! Nudging exactly one of two coins off a table.
//!
//! Coins do not block each other, so no solution is shorter than the nearest way off the table for one
//! coin alone. If the other coin is farther from falling, that way is a solution.

mod general;
mod habits;
mod look;
pub(crate) mod mistakes;
mod pairs;
#[cfg(test)]
mod recipes;
mod rules;
mod small;
pub(crate) mod tasks;
#[cfg(test)]
mod tests;

use fearless_simd::Level;
use smallvec::SmallVec;

pub(crate) use self::rules::{COIN, FLOOR, RULESET, WALL};
use super::Entry;
use crate::grid::{BoardError, Cell, Grid, Move, Plane, Size};
use crate::language::Text;
use crate::rules::{Action, Engine, State};
use crate::search::{Found, Meter, Searched};

pub(crate) static ENTRY: Entry = Entry {
    name: "coins",
    title: Text::new("Coins", "동전"),
    tasks: &[&tasks::FEWEST],
    mistakes: mistakes::variants,
    python: include_str!("puzzle.py"),
    suite: |task| crate::suite::stored(task, include_str!("suite.txt")),
};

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

    pub(crate) fn from_grid(grid: &Grid) -> Result<Self, BoardError> {
        const TWO_COINS: &str = "mark exactly two coins with `o`; for the marble puzzle, add `R` and `O`";
        let size = grid.size();
        let mut coins = SmallVec::<[Cell; 2]>::new();
        let walls = Plane::scan(grid.symbols(), [WALL, FLOOR], |index, symbol| {
            let error = match symbol {
                COIN | b'O' if coins.len() < 2 => {
                    coins.push(size.cell(index));
                    return Ok(());
                }
                COIN | b'O' => BoardError::new("the board has a third coin", TWO_COINS),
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

    pub(crate) fn to_grid(&self) -> Grid {
        let mut grid = Grid::from_plane(self.size, &self.walls, WALL, FLOOR);
        for coin in self.coins {
            grid[coin] = COIN;
        }
        grid
    }

    pub(crate) fn size(&self) -> Size {
        self.size
    }

    pub(crate) fn terrain(&self, cell: Cell) -> u8 {
        if self.walls.get(self.size.index(cell)) { WALL } else { FLOOR }
    }

    pub(crate) fn fast_search(&self, meter: &mut Meter) -> Searched {
        if small::fits(self.size) {
            small::search(self, Level::new(), meter)
        } else {
            general::search(self, meter)
        }
    }
}

impl Engine for Coins {
    fn search(&self, meter: &mut Meter) -> Searched<&'static Action> {
        Ok(self.fast_search(meter)?.map(Found::into_actions))
    }

    fn starting_from(&self, state: &State) -> Option<Box<dyn Engine>> {
        let (first, second) = (state[0].cell, state[1].cell);
        Some(Box::new(Self { coins: [first.min(second), first.max(second)], ..self.clone() }))
    }
}
