//! Where the log fits and where it can turn, worked out for a band of rows at a time.

use std::ops::Range;

use super::Forest;
use crate::grid::low_bits;
use crate::search::{Meter, Reason};

/// Bit planes for some rows of a forest. Each row is whole words and ends in a clear bit.
pub(super) struct Band {
    words_per_row: usize,
    /// The forest's row that the planes begin with.
    top: usize,
    start_parity: usize,
    flat: Vec<u64>,
    upright: Vec<u64>,
    turns: Vec<u64>,
    scratch: Vec<u64>,
}

impl Band {
    /// A band with room for `height` rows.
    pub(super) fn new(forest: &Forest, height: usize, meter: &mut Meter) -> Result<Self, Reason> {
        let words_per_row = forest.size.cols / 64 + 1;
        let words = (height + 2 * forest.reach()).min(forest.size.rows) * words_per_row;
        meter.claim(4 * words * size_of::<u64>())?;
        let [flat, upright, turns, scratch] = std::array::from_fn(|_| Vec::with_capacity(words));
        Ok(Self { words_per_row, top: 0, start_parity: forest.start.parity(), flat, upright, turns, scratch })
    }

    pub(super) fn words_per_row(&self) -> usize {
        self.words_per_row
    }

    #[inline(always)]
    pub(super) fn fill(&mut self, forest: &Forest, rows: Range<usize>) {
        let (cols, reach) = (forest.size.cols, forest.reach());
        self.top = rows.start.saturating_sub(reach);
        self.flat.clear();
        for row in self.top..(rows.end + reach).min(forest.size.rows) {
            self.flat.extend((0..cols / 64).map(|word| !forest.trees.bits(row * cols + 64 * word)));
            let rest = cols % 64;
            self.flat.push(if rest == 0 {
                0
            } else {
                !forest.trees.bits((row + 1) * cols - rest) & low_bits(rest)
            });
        }
        self.upright.clone_from(&self.flat);
        erode(&mut self.flat, &mut self.scratch, 1, reach);
        self.turns.clone_from(&self.flat);
        erode(&mut self.upright, &mut self.scratch, 64 * self.words_per_row, reach);
        erode(&mut self.turns, &mut self.scratch, 64 * self.words_per_row, reach);
    }

    /// For 64 cells of a row: where the log fits after an even and an odd number of moves, and where it turns.
    #[inline(always)]
    pub(super) fn word(&self, row: usize, word: usize) -> [u64; 3] {
        let index = (row - self.top) * self.words_per_row + word;
        let (flat, upright) = (self.flat[index], self.upright[index]);
        let lies_flat = 0x5555_5555_5555_5555_u64 << ((row + self.start_parity) % 2);
        let even = flat & lies_flat | upright & !lies_flat;
        [even, even ^ flat ^ upright, self.turns[index]]
    }
}

/// Keeps the bits that have set bits at `reach` multiples of `stride` to both sides. Each pass triples
/// the span covered, so a long log costs little more than a short one.
#[inline(always)]
fn erode(plane: &mut [u64], before: &mut Vec<u64>, stride: usize, reach: usize) {
    let mut covered = 0;
    while covered < reach {
        let further = (2 * covered + 1).min(reach - covered);
        let (words, bits) = (further * stride / 64, further * stride % 64);
        // With clear words at both ends, every read below is in range.
        before.clear();
        before.resize(words + 1, 0);
        before.extend_from_slice(plane);
        before.resize(plane.len() + 2 * words + 2, 0);
        let (lower, higher) = (before.windows(2), before[2 * words + 1..].windows(2));
        for ((word, lower), higher) in plane.iter_mut().zip(lower).zip(higher) {
            *word &= (lower[1] << bits | lower[0] >> 1 >> (63 - bits))
                & (higher[0] >> bits | higher[1] << 1 << (63 - bits));
        }
        covered += further;
    }
}
