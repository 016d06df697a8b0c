//! Walls and a hole without marbles, scored by their hardest start in one backward search.

use fearless_simd::{Level, dispatch};

use super::backward::Backward;
use super::depth;
use super::stops::Stops;
use crate::grid::{Cell, Grid, Size, ones, square};

/// The inside of a walled board of up to 10x10, eight bits a row.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Layout {
    /// Includes the hole.
    pub floor: u64,
    pub hole: u8,
}

/// Red's and blue's cells, and the fewest tilts from there.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Start {
    pub tilts: usize,
    marbles: [u8; 2],
}

impl Layout {
    /// The cells inside the outer wall of a board of `size`.
    pub(crate) fn inside(size: Size) -> u64 {
        square::all(Size::new(size.rows - 2, size.cols - 2))
    }

    pub(crate) fn to_grid(self, size: Size, start: Start) -> Grid {
        let mut grid = Grid::from_fn(size, |_| b'#');
        let pieces = [(self.hole, b'O'), (start.marbles[0], b'R'), (start.marbles[1], b'B')];
        for (bit, symbol) in bits(self.floor).map(|bit| (bit, b'.')).chain(pieces) {
            grid[Cell::new(usize::from(bit / 8) + 1, usize::from(bit % 8) + 1)] = symbol;
        }
        grid
    }
}

pub(super) fn bits(set: u64) -> impl Iterator<Item = u8> {
    ones(set).map(|bit| bit as u8)
}

/// Tables that are reused from layout to layout.
pub(crate) struct Scorer(Box<Backward>);

impl Scorer {
    pub(crate) fn new() -> Self {
        Self(Backward::new())
    }

    /// The tilts of the hardest start, or one more, for a fraction of the work.
    pub(crate) fn most_tilts(&mut self, layout: Layout) -> usize {
        depth::most_tilts(layout.floor, layout.hole, &mut self.0)
    }

    /// The hardest start on `layout`, of 0 tilts if none can win.
    pub(crate) fn hardest_start(&mut self, Layout { floor, hole }: Layout) -> Start {
        let stops = dispatch!(Level::new(), simd => Stops::new(simd, floor, 1 << hole));
        let (cells, number) =
            (floor & !(1 << hole), |red: u8, blue: u8| u16::from(red) * 64 + u16::from(blue));
        self.0.clear(64 * 64);
        for red in bits(cells) {
            for blue in bits(cells & !(1 << red)) {
                let (from, tilts) = (number(red, blue), [0, 1, 2, 3].map(|tilt| stops.tilt(red, blue, tilt)));
                for tilted in &tilts {
                    let to = number(tilted.red, tilted.blue);
                    self.0.add_move(!tilted.won & !tilted.lost & (to != from), from, to);
                }
                self.0.add_win(tilts.iter().any(|tilted| tilted.won), from);
            }
        }
        let (tilts, pair) = self.0.farthest();
        Start { tilts, marbles: [(pair / 64) as u8, (pair % 64) as u8] }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::puzzles::Board;
    use crate::search::Options;
    use crate::testing::seeded;

    proptest! {
        #![proptest_config(seeded(40))]

        #[test]
        fn the_hardest_start_is_the_hardest_of_all_starts(a: u64, b: u64, hole in 0..64_u8) {
            let layout = Layout { floor: a | b | 1 << hole, hole };
            let fewest = |marbles| {
                let grid = layout.to_grid(Size::new(10, 10), Start { tilts: 0, marbles });
                Board::from_grid(&grid).unwrap().fewest_moves(&Options::new()).solved().unwrap_or(0)
            };
            let cells = layout.floor & !(1 << hole);
            let starts = bits(cells).flat_map(|red| bits(cells & !(1 << red)).map(move |blue| [red, blue]));
            let hardest = Scorer::new().hardest_start(layout);
            prop_assert_eq!(Some(hardest.tilts), starts.map(fewest).max());
            prop_assert!(hardest.tilts == 0 || fewest(hardest.marbles) == hardest.tilts);
        }
    }

    proptest! {
        #![proptest_config(seeded(5000))]

        #[test]
        fn the_bound_is_at_most_one_too_high(a: u64, b: u64, mask in prop_oneof![Just(u64::MAX), any::<u64>()], hole in 0..64_u8) {
            let (layout, mut scorer) = (Layout { floor: (a | b) & mask | 1 << hole, hole }, Scorer::new());
            prop_assert!(matches!(scorer.most_tilts(layout).checked_sub(scorer.hardest_start(layout).tilts), Some(0 | 1)));
        }
    }
}
