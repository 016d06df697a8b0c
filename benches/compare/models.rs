//! The puzzles as a strong contestant writes them: a byte grid and cell-by-cell moves.
//! The textbook search and the `pathfinding` crate both search these, so neither has a worse start.

use std::hash::Hash;

/// A parsed grid.
pub struct Flat {
    pub rows: i32,
    pub cols: i32,
    pub cells: Vec<u8>,
}

const STEPS: [(i32, i32); 4] = [(-1, 0), (1, 0), (0, -1), (0, 1)];

impl Flat {
    fn at(&self, row: i32, col: i32) -> Option<u8> {
        let inside = (row as u32) < self.rows as u32 && (col as u32) < self.cols as u32;
        inside.then(|| self.cells[(row * self.cols + col) as usize])
    }

    /// Where the symbols of each kind are, from one pass.
    fn find<const N: usize>(&self, symbols: [u8; N]) -> [smallvec::SmallVec<[(i32, i32); 4]>; N] {
        let mut found = [const { smallvec::SmallVec::new_const() }; N];
        for (index, cell) in (0..).zip(&self.cells) {
            if let Some(kind) = symbols.iter().position(|symbol| symbol == cell) {
                found[kind].push((index / self.cols, index % self.cols));
            }
        }
        found
    }

    fn pair_index(&self, [a, b]: [(i32, i32); 2]) -> usize {
        (a.0 * self.cols + a.1) as usize * self.cells.len() + (b.0 * self.cols + b.1) as usize
    }
}

pub trait Model<'a> {
    type State: Copy + Eq + Hash;

    fn new(grid: &'a Flat) -> (Self, Self::State)
    where
        Self: Sized;

    /// Passes each next state to `visit`, or returns `true` if a move wins.
    fn expand(&self, state: Self::State, visit: impl FnMut(Self::State)) -> bool;

    /// Never more than the moves still needed.
    fn estimate(&self, _: Self::State) -> usize {
        1
    }

    /// The size of a flat visited array.
    fn states(&self) -> usize {
        usize::MAX
    }

    fn index(&self, _: Self::State) -> usize {
        unreachable!("this model has no flat array")
    }
}

/// One red and one blue marble, inside an outer wall.
pub struct TwoMarbles<'a>(&'a Flat);

impl<'a> Model<'a> for TwoMarbles<'a> {
    type State = [u32; 2];

    fn new(grid: &'a Flat) -> (Self, [u32; 2]) {
        (Self(grid), grid.find(*b"RB").map(|found| (found[0].0 * grid.cols + found[0].1) as u32))
    }

    #[inline(always)]
    fn expand(&self, [red, blue]: [u32; 2], mut visit: impl FnMut([u32; 2])) -> bool {
        let cells = &self.0.cells;
        for step in [-self.0.cols, self.0.cols, -1, 1] {
            let roll = |mut at: u32| {
                let mut distance = 0;
                while cells[at as usize] != b'O' && cells[at.wrapping_add_signed(step) as usize] != b'#' {
                    (at, distance) = (at.wrapping_add_signed(step), distance + 1);
                }
                (at, distance)
            };
            let (mut blue, blue_distance) = roll(blue);
            if cells[blue as usize] == b'O' {
                continue;
            }
            let (mut red, red_distance) = roll(red);
            if cells[red as usize] == b'O' {
                return true;
            }
            if red == blue {
                *(if red_distance > blue_distance { &mut red } else { &mut blue }) =
                    red.wrapping_add_signed(-step);
            }
            visit([red, blue]);
        }
        false
    }

    fn states(&self) -> usize {
        self.0.cells.len().pow(2)
    }

    fn index(&self, [red, blue]: [u32; 2]) -> usize {
        red as usize * self.0.cells.len() + blue as usize
    }
}

/// Any marbles on up to `64 * WORDS` cells, as two bit sets.
pub struct ManyMarbles<'a, const WORDS: usize>(&'a Flat);

impl<'a, const WORDS: usize> Model<'a> for ManyMarbles<'a, WORDS> {
    type State = [[u64; WORDS]; 2];

    fn new(grid: &'a Flat) -> (Self, Self::State) {
        let sets = grid.find(*b"RB").map(|found| {
            let mut set = [0; WORDS];
            found
                .iter()
                .map(|(row, col)| (row * grid.cols + col) as usize)
                .for_each(|at| set[at / 64] |= 1 << (at % 64));
            set
        });
        (Self(grid), sets)
    }

    #[inline(always)]
    fn expand(&self, [reds, blues]: Self::State, mut visit: impl FnMut(Self::State)) -> bool {
        let grid = self.0;
        'tilts: for (down, right) in STEPS {
            let mut after = [[0_u64; WORDS]; 2];
            let last_first = down + right > 0;
            for word in (0..WORDS).map(|word| if last_first { WORDS - 1 - word } else { word }) {
                let mut waiting = reds[word] | blues[word];
                'marbles: while waiting != 0 {
                    let bit =
                        if last_first { 63 - waiting.leading_zeros() } else { waiting.trailing_zeros() };
                    waiting ^= 1 << bit;
                    let is_blue = blues[word] >> bit & 1 != 0;
                    let from = (word as u32 * 64 + bit) as i32;
                    let (mut row, mut col) = (from / grid.cols, from % grid.cols);
                    while let Some(ahead) = grid.at(row + down, col + right) {
                        let at = ((row + down) * grid.cols + col + right) as usize;
                        match ahead {
                            b'O' if is_blue => continue 'tilts,
                            b'O' => continue 'marbles,
                            b'#' => break,
                            _ if (after[0][at / 64] | after[1][at / 64]) >> (at % 64) & 1 != 0 => break,
                            _ => (row, col) = (row + down, col + right),
                        }
                    }
                    let at = (row * grid.cols + col) as usize;
                    after[usize::from(is_blue)][at / 64] |= 1 << (at % 64);
                }
            }
            if after[0] == [0; WORDS] {
                return true;
            }
            visit(after);
        }
        false
    }
}

/// `USUAL` fixes the log's length at 3, as a solution of the judge problem would.
pub struct Log<'a, const USUAL: bool> {
    grid: &'a Flat,
    reach: i32,
    goal: (u16, u16, bool),
}

impl<'a, const USUAL: bool> Model<'a> for Log<'a, USUAL> {
    type State = (u16, u16, bool);

    fn new(grid: &'a Flat) -> (Self, Self::State) {
        let lines = grid.find(*b"BE");
        let reach = lines[0].len() / 2;
        let [start, goal] =
            lines.map(|line| (line[reach].0 as u16, line[reach].1 as u16, line[0].1 == line[1].1));
        (Self { grid, reach: reach as i32, goal }, start)
    }

    #[inline(always)]
    fn expand(&self, (row, col, upright): Self::State, mut visit: impl FnMut(Self::State)) -> bool {
        let (grid, reach) = (self.grid, if USUAL { 1 } else { self.reach });
        let is_line_clear = |centre: i32, stride: i32| {
            (-reach..reach + 1)
                .fold(true, |clear, along| clear & (grid.cells[(centre + along * stride) as usize] != b'1'))
        };
        let is_inside = |at: i32, margin: i32, side: i32| at >= margin && at + margin < side;
        let mut arrive = |state| {
            visit(state);
            state == self.goal
        };
        for (down, right) in STEPS {
            let (row, col) = (i32::from(row) + down, i32::from(col) + right);
            let (rows, cols, stride) = if upright { (reach, 0, grid.cols) } else { (0, reach, 1) };
            let fits = is_inside(row, rows, grid.rows)
                && is_inside(col, cols, grid.cols)
                && is_line_clear(row * grid.cols + col, stride);
            if fits && arrive((row as u16, col as u16, upright)) {
                return true;
            }
        }
        let centre = i32::from(row) * grid.cols + i32::from(col);
        is_inside(row.into(), reach, grid.rows)
            && is_inside(col.into(), reach, grid.cols)
            && (-reach..reach + 1).all(|down| is_line_clear(centre + down * grid.cols, 1))
            && arrive((row, col, !upright))
    }

    fn estimate(&self, (row, col, upright): Self::State) -> usize {
        usize::from(row.abs_diff(self.goal.0))
            + usize::from(col.abs_diff(self.goal.1))
            + usize::from(upright != self.goal.2)
    }

    fn states(&self) -> usize {
        2 * self.grid.cells.len()
    }

    fn index(&self, (row, col, upright): Self::State) -> usize {
        2 * (usize::from(row) * self.grid.cols as usize + usize::from(col)) + usize::from(upright)
    }
}

pub struct Coins<'a>(&'a Flat);

impl<'a> Model<'a> for Coins<'a> {
    type State = [(i32, i32); 2];

    fn new(grid: &'a Flat) -> (Self, Self::State) {
        let [coins] = grid.find(*b"o");
        (Self(grid), [coins[0], coins[1]])
    }

    #[inline(always)]
    fn expand(&self, coins: Self::State, mut visit: impl FnMut(Self::State)) -> bool {
        for (down, right) in STEPS {
            let push = |(row, col)| {
                Some(if self.0.at(row + down, col + right)? == b'#' {
                    (row, col)
                } else {
                    (row + down, col + right)
                })
            };
            match (push(coins[0]), push(coins[1])) {
                (Some(first), Some(second)) => visit([first, second]),
                (None, None) => {}
                _ => return true,
            }
        }
        false
    }

    fn estimate(&self, coins: Self::State) -> usize {
        let to_fall =
            |(row, col): (i32, i32)| (row + 1).min(col + 1).min(self.0.rows - row).min(self.0.cols - col);
        to_fall(coins[0]).min(to_fall(coins[1])) as usize
    }

    fn states(&self) -> usize {
        self.0.cells.len().pow(2)
    }

    fn index(&self, coins: Self::State) -> usize {
        self.0.pair_index(coins)
    }
}
