//! Where the log fits and where it can turn, worked out for a band of 64 rows at a time.

use fearless_simd::Simd;

use super::Forest;
use super::layer::{Layer, Room};
use crate::grid::low_bits;
use crate::search::{Meter, Reason};

/// Bit planes for 64 rows of a forest, with enough rows above and below to settle them.
///
/// Each row is whole words and ends in a clear bit. The log cannot cross that bit, so it does no harm
/// that a window at the forest's side sees part of another row beyond it.
pub(super) struct Band {
    words_per_row: usize,
    /// Rows above the 64, and as many below.
    margin: usize,
    flat: Vec<u64>,
    upright: Vec<u64>,
    turns: Vec<u64>,
    scratch: Vec<u64>,
}

impl Band {
    pub(super) fn new(forest: &Forest, meter: &mut Meter) -> Result<Self, Reason> {
        let (words_per_row, margin) = (forest.size.cols / 64 + 1, forest.reach() + 1);
        let words = (64 + 2 * margin) * words_per_row;
        meter.claim(5 * words * size_of::<u64>())?;
        let [flat, upright, turns] = std::array::from_fn(|_| vec![0; words]);
        Ok(Self { words_per_row, margin, flat, upright, turns, scratch: Vec::new() })
    }

    /// Moves the band to begin at row `top`, which may be above the forest.
    #[inline(always)]
    pub(super) fn fill(&mut self, forest: &Forest, top: isize, meter: &mut Meter) -> Result<(), Reason> {
        meter.spend(self.flat.len() / 8)?;
        let (cols, reach) = (forest.size.cols, forest.reach());
        for (words, row) in self.flat.chunks_exact_mut(self.words_per_row).zip(top - self.margin as isize..) {
            words.fill(0);
            if (0..forest.size.rows as isize).contains(&row) {
                for (word, col) in words.iter_mut().zip((0..cols).step_by(64)) {
                    *word = !forest.trees.bits(row as usize * cols + col) & low_bits(cols - col);
                }
            }
        }
        self.upright.copy_from_slice(&self.flat);
        erode(&mut self.flat, &mut self.scratch, 1, reach);
        self.turns.copy_from_slice(&self.flat);
        erode(&mut self.upright, &mut self.scratch, 64 * self.words_per_row, reach);
        erode(&mut self.turns, &mut self.scratch, 64 * self.words_per_row, reach);
        Ok(())
    }

    /// The 64 columns from `left`, which may be a little outside the forest.
    #[inline(always)]
    pub(super) fn room<S: Simd>(&self, simd: S, forest: &Forest, left: isize) -> Room<S> {
        let first = (64 * self.margin * self.words_per_row).wrapping_add_signed(left);
        let mut layers = [Layer::empty(simd); 3];
        for (layer, plane) in layers.iter_mut().zip([&self.flat, &self.upright, &self.turns]) {
            for row in 0..64 {
                let pair = &plane[first / 64 + row * self.words_per_row..][..2];
                layer
                    .set_row(row, ((u128::from(pair[1]) << 64 | u128::from(pair[0])) >> (first % 64)) as u64);
            }
        }
        Room::new(layers[0], layers[1], layers[2], forest.goal.parity())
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
