//! Something that spreads from many cells at once, 8x8 cells at a time. Only the tiles that its front crosses are visited.

use super::{Budget, Reason, Swept};
use crate::grid::square::{self, FIRST_COLUMN, LAST_COLUMN, SIDE};
use crate::grid::{Cell, Grid, Plane, low_bits};

/// A front of so few patches is likely in a corridor, where the processor can tell which sides it will cross.
const NARROW: usize = 2;

/// Some cells of one tile, a byte for each row.
#[derive(Clone, Copy, Default)]
pub(crate) struct Patch {
    tile: u32,
    cells: u64,
}

impl Patch {
    pub(crate) fn meets(self, other: Self) -> bool {
        self.tile == other.tile && self.cells & other.cells != 0
    }
}

#[derive(Clone, Copy, Default)]
struct Tile {
    open: u64,
    /// What the turn in progress has taken.
    taken: u64,
}

/// The cells that nothing has spread to yet. Closed tiles surround each layer.
#[derive(Clone)]
pub(crate) struct Ground {
    tiles: Vec<Tile>,
    layers: usize,
    /// The tiles from one row of them to the next, and from one layer to the next.
    row_stride: usize,
    layer_stride: usize,
    /// The first tile of the board.
    origin: usize,
    /// The tiles in which the turn in progress has taken something.
    touched: Vec<u32>,
}

impl Ground {
    /// The cells of `grid` that are `open`. Claims the memory of `grid` too.
    pub(crate) fn new(grid: &Grid, layers: usize, open: u8, budget: &mut Budget) -> Result<Self, Reason> {
        let size = grid.size();
        budget.claim(size.area() + size.area() / 8)?;
        let row_stride = size.cols.div_ceil(SIDE) + 1;
        let layer_stride = ((size.rows / layers).div_ceil(SIDE) + 1) * row_stride;
        let origin = if layers == 1 { row_stride + 1 } else { layer_stride };
        let count = layers * layer_stride + 2 * origin;
        let (tiles, touched) = (budget.filled(count, Tile::default())?, budget.zeroed(count)?);
        let mut ground = Self { tiles, layers, row_stride, layer_stride, origin, touched };
        ground.mark(grid, open, |tile| &mut tile.open, budget)?;
        Ok(ground)
    }

    /// The cells of `grid` that are `symbol`, as a front.
    pub(crate) fn front(
        &mut self,
        grid: &Grid,
        symbol: u8,
        budget: &mut Budget,
    ) -> Result<Vec<Patch>, Reason> {
        self.mark(grid, symbol, |tile| &mut tile.taken, budget)?;
        let mut front = Vec::new();
        for (tile, number) in self.tiles.iter_mut().zip(0..).filter(|(tile, _)| tile.taken != 0) {
            budget.reserve(&mut front, 1)?;
            front.push(Patch { tile: number, cells: std::mem::take(&mut tile.taken) });
        }
        Ok(front)
    }

    fn mark(
        &mut self,
        grid: &Grid,
        symbol: u8,
        field: impl Fn(&mut Tile) -> &mut u64,
        budget: &mut Budget,
    ) -> Result<(), Reason> {
        let (plane, cols, rows) =
            (Plane::of(grid.symbols(), symbol), grid.size().cols, grid.size().rows / self.layers);
        for (stacked, (layer, row)) in
            (0..self.layers).flat_map(|layer| (0..rows).map(move |row| (layer, row))).enumerate()
        {
            budget.spend(1 + cols / 64)?;
            let first = self.origin + layer * self.layer_stride + row / SIDE * self.row_stride;
            for (tiles, col) in
                self.tiles[first..][..cols.div_ceil(SIDE)].chunks_mut(SIDE).zip((0..).step_by(64))
            {
                let bits = plane.bits(stacked * cols + col) & low_bits(cols - col);
                if bits != 0 {
                    for (tile, byte) in tiles.iter_mut().zip(bits.to_le_bytes()) {
                        *field(tile) |= u64::from(byte) << (row % SIDE * SIDE);
                    }
                }
            }
        }
        Ok(())
    }

    /// A cell of the first layer.
    pub(crate) fn patch(&self, Cell { row, col }: Cell) -> Patch {
        let tile = self.origin + row / SIDE * self.row_stride + col / SIDE;
        Patch { tile: tile as u32, cells: 1 << (row % SIDE * SIDE + col % SIDE) }
    }

    /// A set of `cells` of the first layer, in which a front's cells can be found.
    pub(crate) fn targets(
        &self,
        cells: impl Iterator<Item = Cell>,
        budget: &mut Budget,
    ) -> Result<Targets, Reason> {
        let mut targets = budget.zeroed::<u64>(self.tiles.len())?;
        cells.map(|cell| self.patch(cell)).for_each(|patch| targets[patch.tile as usize] |= patch.cells);
        Ok(Targets(targets))
    }

    /// A cell of `front` that is among the `targets`.
    #[inline(always)]
    pub(crate) fn hit(&self, front: &[Patch], targets: &Targets) -> Option<Cell> {
        let hits =
            front.iter().map(|patch| (patch.tile as usize, patch.cells & targets.0[patch.tile as usize]));
        hits.into_iter().find(|&(_, cells)| cells != 0).map(|(tile, cells)| {
            let (tile, bit) = (tile - self.origin, cells.trailing_zeros() as usize);
            Cell::new(tile / self.row_stride * SIDE + bit / SIDE, tile % self.row_stride * SIDE + bit % SIDE)
        })
    }

    pub(crate) fn is_all_taken(&self) -> bool {
        self.tiles.iter().all(|tile| tile.open == 0)
    }

    /// Opens a cell of the first layer that has another symbol.
    pub(crate) fn open(&mut self, cell: Cell) {
        let Patch { tile, cells } = self.patch(cell);
        self.tiles[tile as usize].open |= cells;
    }

    /// The fewest steps from `start` to one of `goals`, in four directions or with the `DIAGONALS` in eight.
    pub(crate) fn distance<const DIAGONALS: bool>(
        mut self,
        start: Cell,
        goals: impl Iterator<Item = Cell>,
        budget: &mut Budget,
    ) -> Result<Swept, Reason> {
        let (mut front, goals) = (vec![self.patch(start)], self.targets(goals, budget)?);
        for steps in 0..=budget.limit {
            if self.hit(&front, &goals).is_some() {
                return Ok(Swept::Length(steps));
            } else if front.is_empty() {
                break;
            }
            budget.rule_out(steps);
            self.advance_by::<DIAGONALS>(&mut front, budget)?;
        }
        Ok(Swept::NoRoute)
    }

    /// Takes a `front` of one cell along a straight corridor, a whole tile at a time, and returns the turns that this
    /// stands for. It takes at most `most` turns, and passes none of the `targets`.
    #[inline(always)]
    pub(crate) fn follow_corridor(
        &mut self,
        front: &mut [Patch],
        most: usize,
        targets: Option<&Targets>,
    ) -> usize {
        let [Patch { tile, cells: cell }] = front else { return 0 };
        if !cell.is_power_of_two() || self.layers > 1 {
            return 0;
        }
        let bit = cell.trailing_zeros() as usize;
        let (row, column) = (low_bits(SIDE) << (bit / SIDE * SIDE), FIRST_COLUMN << (bit % SIDE));
        // Up, down, left and right: the way to that tile, the cells by which it is entered, and the lane across it.
        let ways = [
            (self.row_stride.wrapping_neg(), !(u64::MAX >> SIDE), column),
            (self.row_stride, low_bits(SIDE), column),
            (usize::MAX, LAST_COLUMN, row),
            (1, FIRST_COLUMN, row),
        ];
        let (mut here, cell, mut turns) = (*tile as usize, *cell, 0);
        let open = self.tiles[here].open;
        let is_entered =
            |&(_, entries, lane): &_| cell & entries != 0 && open & square::grown(lane) == lane ^ cell;
        let Some((ahead, _, lane)) = ways.into_iter().find(is_entered) else { return 0 };
        let beyond = [
            lane << (64 - SIDE),
            lane >> (64 - SIDE),
            (lane & FIRST_COLUMN) << (SIDE - 1),
            (lane & LAST_COLUMN) >> (SIDE - 1),
        ];
        let within = square::grown(lane);
        while most - turns >= SIDE
            && self.tiles[here].open & within == lane ^ cell
            && ways.iter().zip(beyond).all(|(&(way, ..), cells)| {
                self.tiles[here.wrapping_add(way)].open & cells == if way == ahead { cell } else { 0 }
            })
            && targets.is_none_or(|targets| targets.0[here] & lane == 0)
        {
            self.tiles[here].open &= !lane;
            (here, turns) = (here.wrapping_add(ahead), turns + SIDE);
            self.tiles[here].open ^= cell;
        }
        *tile = here as u32;
        turns
    }

    /// Spreads `front` for one turn, and leaves in it the cells that this takes.
    #[inline(always)]
    pub(crate) fn advance(&mut self, front: &mut Vec<Patch>, budget: &mut Budget) -> Result<(), Reason> {
        self.advance_by::<false>(front, budget)
    }

    #[inline(always)]
    fn advance_by<const DIAGONALS: bool>(
        &mut self,
        front: &mut Vec<Patch>,
        budget: &mut Budget,
    ) -> Result<(), Reason> {
        budget.spend(front.len())?;
        let count = if front.len() <= NARROW {
            self.spread::<true, DIAGONALS>(front)
        } else {
            self.spread::<false, DIAGONALS>(front)
        };
        front.clear();
        budget.reserve(front, count)?;
        let tiles = &mut self.tiles[..];
        let patch = |&tile: &u32| Patch { tile, cells: std::mem::take(&mut tiles[tile as usize].taken) };
        front.extend(self.touched[..count].iter().map(patch));
        Ok(())
    }

    /// Returns how many tiles it touched.
    #[inline(always)]
    fn spread<const IS_NARROW: bool, const DIAGONALS: bool>(&mut self, front: &[Patch]) -> usize {
        let mut turn = Turn::<IS_NARROW> { tiles: &mut self.tiles, touched: &mut self.touched, count: 0 };
        for &Patch { tile, cells } in front {
            let (tile, left, right) = (tile as usize, cells & FIRST_COLUMN, cells & LAST_COLUMN);
            let sideways = (cells ^ left) >> 1 | (cells ^ right) << 1;
            let beside = [(tile - 1, left << (SIDE - 1)), (tile + 1, right >> (SIDE - 1))];
            if DIAGONALS {
                turn.enter_column(tile, self.row_stride, cells | sideways, sideways);
                for (tile, cells) in beside {
                    turn.enter_column(tile, self.row_stride, cells, cells);
                }
            } else {
                turn.enter_column(tile, self.row_stride, cells, sideways);
                for (tile, cells) in beside {
                    turn.enter(tile, cells);
                }
            }
            if self.layers > 1 {
                turn.enter(tile - self.layer_stride, cells);
                turn.enter(tile + self.layer_stride, cells);
            }
        }
        turn.count
    }
}

/// A turn in progress, which has `touched` so many tiles.
struct Turn<'a, const IS_NARROW: bool> {
    tiles: &'a mut [Tile],
    touched: &'a mut [u32],
    count: usize,
}

impl<const IS_NARROW: bool> Turn<'_, IS_NARROW> {
    #[inline(always)]
    fn enter(&mut self, number: usize, cells: u64) {
        let tile = &mut self.tiles[number];
        let fresh = cells & tile.open;
        if !IS_NARROW || fresh != 0 {
            // Always written and only sometimes kept: on a wide front a branch here would be unpredictable.
            self.touched[self.count] = number as u32;
            self.count += usize::from((fresh != 0) & (tile.taken == 0));
            *tile = Tile { open: tile.open ^ fresh, taken: tile.taken | fresh };
        }
    }

    /// Enters what is above and below `cells` of a tile, and its `level` cells too.
    #[inline(always)]
    fn enter_column(&mut self, number: usize, row_stride: usize, cells: u64, level: u64) {
        self.enter(number, cells << SIDE | cells >> SIDE | level);
        self.enter(number - row_stride, cells << (64 - SIDE));
        self.enter(number + row_stride, cells >> (64 - SIDE));
    }
}

/// For each tile of a [`Ground`], some of its cells.
pub(crate) struct Targets(Vec<u64>);
