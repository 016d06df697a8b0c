//! One red and one blue marble within 8x8 cells, which covers the judge problems. Nothing is allocated.
//!
//! A board has about twenty states, so set-up matters as much as the search. Where a lone marble
//! stops is worked out for all 64 cells at once, one byte lane a cell.

use fearless_simd::{Level, dispatch, mask8x64, prelude::*, u8x64, u64x8};

use super::Marbles;
use crate::grid::{Move, Size, low_bits};
use crate::search::{Meter, Searched};

const FIRST_COLUMN: u64 = 0x0101_0101_0101_0101;
const LAST_COLUMN: u64 = FIRST_COLUMN << 7;
/// Set in a [`Stops`] entry when the marble drops.
const DROPS: u8 = 1;

/// The part of a board that is not outer wall, eight bits a row.
pub(super) struct Window {
    floor: u64,
    holes: u64,
    red: u8,
    blue: u8,
}

/// For each tilt and cell, twice the cell where a lone marble stops, plus [`DROPS`].
struct Stops([[u8; 64]; 4]);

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
            let stops = self.stops(simd);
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

    /// A marble stops at the nearest resting cell, which is a running maximum along its lane.
    #[inline(always)]
    fn stops<S: Simd>(&self, simd: S) -> Stops {
        let zero = u8x64::splat(simd, 0);
        let doubled = u8x64::from_fn(simd, |cell| 2 * cell as u8);
        let labels = mask8x64::from_bitmask(simd, self.holes).select(doubled | DROPS, doubled);
        let resting = |can_go_on: u64| mask8x64::from_bitmask(simd, !can_go_on | self.holes);
        let floor = self.floor;

        // Toward higher cells the nearest label is the least, so those two work on complements.
        let mut up = resting(floor << 8).select(labels, zero);
        let mut down = resting(floor >> 8).select(!labels, zero);
        let mut left = resting(floor << 1 & !FIRST_COLUMN).select(labels, zero);
        let mut right = resting(floor >> 1 & !LAST_COLUMN).select(!labels, zero);
        macro_rules! spread {
            ($($cells:literal)*) => {$(
                up = up.max(up.bitcast::<u64x8<S>>().shift_elements_right::<$cells>(0).to_bytes());
                down = down.max(down.bitcast::<u64x8<S>>().shift_elements_left::<$cells>(0).to_bytes());
                left = left.max((left.bitcast::<u64x8<S>>() << (8 * $cells)).to_bytes());
                right = right.max((right.bitcast::<u64x8<S>>() >> (8 * $cells)).to_bytes());
            )*};
        }
        spread!(1 2 4);
        Stops([up.to_array(), (!down).to_array(), left.to_array(), (!right).to_array()])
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
            let stride: u8 = if axis == 0 { 8 } else { 1 };
            for (tilt, back, red_leads) in
                [(axis, stride, red < blue), (axis + 1, stride.wrapping_neg(), red > blue)]
            {
                let (red_stop, blue_stop) =
                    (stops.0[tilt][usize::from(red)], stops.0[tilt][usize::from(blue)]);
                if red_stop & !blue_stop & DROPS != 0 {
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
                let back = back * u8::from(red_stop == blue_stop);
                let red = (red_stop / 2).wrapping_add(back * u8::from(!red_leads)) & 63;
                let blue = (blue_stop / 2).wrapping_add(back * u8::from(red_leads)) & 63;
                // Always written and only sometimes kept: a branch here would be unpredictable.
                let fresh = u64::from(!blue_stop & DROPS) << blue & !seen[usize::from(red)];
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
