//! Forests of any size, in 8x8 tiles of one word each. Only tiles that the front is crossing are visited.

use std::ops::Range;

use super::Forest;
use super::fits::Band;
use crate::grid::Cell;
use crate::search::{Meter, Reason, Searched};

const FIRST_COLUMN: u64 = 0x0101_0101_0101_0101;
const LAST_COLUMN: u64 = FIRST_COLUMN << 7;

// A tile's words. `OPEN` and `FRONT` have two each, for even and odd numbers of moves. An array rather
// than a struct, so that tiles come from the system already zeroed and cost nothing until touched.
type Tile = [u64; 5];
/// Where the log fits and has not been.
const OPEN: usize = 0;
/// Where it has just arrived.
const FRONT: usize = 2;
const TURNS: usize = 4;

struct Tiles<'a> {
    forest: &'a Forest,
    /// With a ring of empty tiles all round.
    tiles: Vec<Tile>,
    across: usize,
    band: Band,
    band_height: usize,
    /// The rows whose tiles have been filled in. A short search never needs the others.
    ready: Range<usize>,
}

fn locate(across: usize, row: usize, col: usize) -> (usize, u64) {
    let (row, col) = (row.wrapping_add(8), col.wrapping_add(8));
    (row / 8 * across + col / 8, 1 << (row % 8 * 8 + col % 8))
}

impl<'a> Tiles<'a> {
    fn new(forest: &'a Forest, meter: &mut Meter) -> Result<Self, Reason> {
        let (down, across) = (forest.size.rows.div_ceil(8) + 2, forest.size.cols.div_ceil(8) + 2);
        let band_height = forest.log_length().next_multiple_of(32);
        let band = Band::new(forest, band_height, meter)?;
        meter.claim(down * across * size_of::<Tile>())?;
        let first = forest.start.centre.row / 8 * 8;
        Ok(Self {
            forest,
            tiles: vec![[0; 5]; down * across],
            across,
            band,
            band_height,
            ready: first..first,
        })
    }

    /// Makes sure of every row within `moves` of the start, and returns how many moves the ready rows allow.
    #[inline(never)]
    fn prepare(&mut self, moves: usize, meter: &mut Meter) -> Result<usize, Reason> {
        let (start, rows) = (self.forest.start.centre.row, self.forest.size.rows);
        while self.ready.start > start.saturating_sub(moves) {
            let top = self.ready.start.saturating_sub(self.band_height);
            self.fill(top..self.ready.start, meter)?;
            self.ready.start = top;
        }
        while self.ready.end < rows.min(start + moves + 1) {
            let end = rows.min(self.ready.end + self.band_height);
            self.fill(self.ready.end..end, meter)?;
            self.ready.end = end;
        }
        let up = if self.ready.start == 0 { usize::MAX } else { start - self.ready.start };
        let down = if self.ready.end == rows { usize::MAX } else { self.ready.end - 1 - start };
        Ok(up.min(down))
    }

    fn fill(&mut self, rows: Range<usize>, meter: &mut Meter) -> Result<(), Reason> {
        meter.spend(rows.len() * self.band.words_per_row())?;
        self.band.fill(self.forest, rows.clone());
        for top in rows.clone().step_by(8) {
            let first = locate(self.across, top, 0).0;
            for (word, tiles) in self.tiles[first..first + self.across - 2].chunks_mut(8).enumerate() {
                let mut planes = [[0; 8]; 3];
                for row in top..rows.end.min(top + 8) {
                    for (plane, bits) in planes.iter_mut().zip(self.band.word(row, word)) {
                        plane[row % 8] = bits;
                    }
                }
                planes.iter_mut().for_each(transpose_bytes);
                for (index, tile) in tiles.iter_mut().enumerate() {
                    [tile[OPEN], tile[OPEN + 1], tile[TURNS]] = planes.map(|plane| plane[index]);
                }
            }
        }
        Ok(())
    }
}

/// Turns eight rows of 64 cells into eight tiles.
#[inline]
fn transpose_bytes(words: &mut [u64; 8]) {
    for (span, mask) in [(4, 0x0000_0000_ffff_ffff), (2, 0x0000_ffff_0000_ffff), (1, 0x00ff_00ff_00ff_00ff)] {
        for low in (0..8).filter(|index| index & span == 0) {
            let swapped = (words[low] >> (8 * span) ^ words[low + span]) & mask;
            words[low] ^= swapped << (8 * span);
            words[low + span] ^= swapped;
        }
    }
}

/// Moves the front in the `live` tiles on by one move, lists the tiles it is now in, and counts them.
#[inline(always)]
fn advance<const FROM: usize>(tiles: &mut [Tile], across: usize, live: &[u32], next: &mut [u32]) -> usize {
    let to = 1 - FROM;
    let mut count = 0;
    for &index in live {
        let index = index as usize;
        let front = std::mem::take(&mut tiles[index][FRONT + FROM]);
        let (first, last) = (front & FIRST_COLUMN, front & LAST_COLUMN);
        let within = (front ^ last) << 1
            | (front ^ first) >> 1
            | front << 8
            | front >> 8
            | front & tiles[index][TURNS];
        for (index, arriving) in [
            (index, within),
            (index - 1, first << 7),
            (index + 1, last >> 7),
            (index - across, front << 56),
            (index + across, front >> 56),
        ] {
            let tile = &mut tiles[index];
            let fresh = arriving & tile[OPEN + to];
            // Always written and only sometimes kept: a branch here would be unpredictable.
            next[count] = index as u32;
            count += usize::from((fresh != 0) & (tile[FRONT + to] == 0));
            tile[OPEN + to] ^= fresh;
            tile[FRONT + to] |= fresh;
        }
    }
    count
}

pub(super) fn search(forest: &Forest, meter: &mut Meter) -> Searched {
    meter.claim(forest.trees.heap_bytes())?;
    let mut map = Tiles::new(forest, meter)?;
    let across = map.across;
    let [start, goal] = [forest.start, forest.goal].map(|pose| {
        let Cell { row, col } = pose.centre;
        locate(across, row, col)
    });
    let goal_front = FRONT + (forest.start.parity() ^ forest.goal.parity());
    let traced_tiles = if meter.wants_moves { map.tiles.len() } else { 0 };
    meter.claim(traced_tiles * size_of::<[u64; 4]>())?;
    let mut by_distance = vec![[0_u64; 4]; traced_tiles];

    let mut prepared = map.prepare(1, meter)?;
    map.tiles[start.0][OPEN] ^= start.1;
    map.tiles[start.0][FRONT] = start.1;
    let (mut live, mut next) = (vec![start.0 as u32], Vec::new());
    let (mut count, mut length) = (1, 0);
    while map.tiles[goal.0][goal_front] & goal.1 == 0 {
        if count == 0 || length == meter.limit {
            return Ok(None);
        }
        meter.rule_out(length);
        meter.spend(count)?;
        if length == prepared {
            prepared = map.prepare(length + 1, meter)?;
        }
        if next.len() <= 5 * count {
            meter.reserve(&mut next, 5 * count + 1)?;
            next.resize(next.capacity(), 0);
        }
        if meter.wants_moves {
            for &index in &live[..count] {
                by_distance[index as usize][length % 4] |= map.tiles[index as usize][FRONT + length % 2];
            }
        }
        count = match length % 2 {
            0 => advance::<0>(&mut map.tiles, across, &live[..count], &mut next),
            _ => advance::<1>(&mut map.tiles, across, &live[..count], &mut next),
        };
        std::mem::swap(&mut live, &mut next);
        length += 1;
    }
    meter.found(length, || {
        forest.trace(length, |row, col, moves| {
            let (index, bit) = locate(across, row, col);
            by_distance[index][moves] & bit != 0
        })
    })
}
