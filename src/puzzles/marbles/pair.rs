//! One red and one blue marble within 8x8 cells, which covers the judge problems. Nothing is allocated.
//!
//! A board has about twenty states, so set-up matters as much as the search.

use fearless_simd::{Level, dispatch};

use super::Marbles;
use super::stops::{Stops, Tilted};
use crate::grid::{Move, Size, low_bits};
use crate::search::{Meter, Searched};

/// The part of a board that is not outer wall, eight bits a row.
pub(super) struct Window {
    floor: u64,
    holes: u64,
    red: u8,
    blue: u8,
}

/// A queued state.
#[derive(Clone, Copy)]
struct Entry(u32);

impl Entry {
    fn new(red: u8, blue: u8, tilt: usize, parent: usize) -> Self {
        Self(u32::from(red) | u32::from(blue) << 8 | (tilt as u32) << 16 | (parent as u32) << 18)
    }

    fn marbles(self) -> [u8; 2] {
        [self.0 as u8 & 63, (self.0 >> 8) as u8 & 63]
    }

    fn tilt(self) -> usize {
        (self.0 >> 16) as usize & 3
    }

    fn parent(self) -> usize {
        (self.0 >> 18) as usize
    }
}

impl Window {
    #[inline]
    pub(super) fn of(board: &Marbles) -> Option<Self> {
        let Size { rows, cols } = board.size;
        let (&[red], &[blue], ..=10, ..=10) = (&board.reds[..], &board.blues[..], rows, cols) else {
            return None;
        };
        let (top, left) = (usize::from(rows > 8), usize::from(cols > 8));
        let crop = |plane: u128| {
            let row = |row: usize| (plane >> ((top + row) * cols + left)) as u64 & low_bits(cols.min(8));
            (0..8).fold(0, |window, index| window | row(index) << (8 * index))
        };
        let place = |index: u32| {
            let cell = board.size.cell(index as usize);
            ((cell.row - top) * 8 + cell.col - left) as u8
        };
        let whole_floor = !board.walls.head() & ((1 << (rows * cols)) - 1);
        let floor = crop(whole_floor);
        (floor.count_ones() == whole_floor.count_ones()).then(|| Self {
            floor,
            holes: crop(board.holes.head()),
            red: place(red),
            blue: place(blue),
        })
    }

    #[inline]
    pub(super) fn search(&self, level: Level, meter: &Meter) -> Searched {
        dispatch!(level, simd => {
            let stops = Stops::new(simd, self.floor, self.holes);
            // Clearing a queue with room for every state would take longer than most searches.
            match self.explore::<128>(&stops, meter) {
                Some(searched) => searched,
                None => self.explore_all(&stops, meter),
            }
        })
    }

    #[cold]
    #[inline(never)]
    fn explore_all(&self, stops: &Stops, meter: &Meter) -> Searched {
        self.explore::<{ 64 * 64 }>(stops, meter).expect("the queue has room for every pair of cells")
    }

    /// Breadth-first search, or `None` if it needs more than `ROOM` entries.
    #[inline(always)]
    fn explore<const ROOM: usize>(&self, stops: &Stops, meter: &Meter) -> Option<Searched> {
        let mut seen = [0_u64; 64];
        let mut queue = [Entry(0); ROOM];
        // A state is only tilted across the tilt that led to it (see `useful_tilts`), so the start
        // is queued twice, as if reached along each axis.
        const ROOTS: usize = 2;
        queue[0] = Entry::new(self.red, self.blue, Move::Left as usize, 0);
        queue[1] = Entry::new(self.red, self.blue, Move::Up as usize, 0);
        seen[usize::from(self.red)] = 1 << self.blue;
        let (mut head, mut tail, mut layer_end, mut length) = (0, ROOTS, ROOTS, 1);
        while head < tail && length <= meter.limit {
            if tail + 2 > ROOM {
                return None;
            }
            let entry = queue[head % ROOM];
            let [red, blue] = entry.marbles();
            let axis = !entry.tilt() & 2;
            for tilt in [axis, axis + 1] {
                let Tilted { red, blue, won, lost } = stops.tilt(red, blue, tilt);
                if won {
                    return Some(meter.found(length, || {
                        let mut moves = vec![Move::DIRECTIONS[tilt]; length];
                        let mut entry = entry;
                        for step in moves[..length - 1].iter_mut().rev() {
                            *step = Move::DIRECTIONS[entry.tilt()];
                            entry = queue[entry.parent()];
                        }
                        moves
                    }));
                }

                // Always written and only sometimes kept: a branch here would be unpredictable.
                let fresh = u64::from(!lost) << blue & !seen[usize::from(red)];
                seen[usize::from(red)] |= fresh;
                queue[tail % ROOM] = Entry::new(red, blue, tilt, head);
                tail += usize::from(fresh != 0);
            }
            head += 1;
            length += usize::from(head == layer_end);
            layer_end = std::hint::select_unpredictable(head == layer_end, tail, layer_end);
        }
        Some(Ok(None))
    }
}
