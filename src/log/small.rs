//! Forests of up to 63x63, which covers the judge problem. A whole layer fits eight vectors.

use fearless_simd::{Level, dispatch, prelude::*, u64x8};

use super::Forest;
use crate::grid::{Cell, Size, low_bits};
use crate::search::{Meter, Searched};

/// The 64th row and column stay empty, so that indices may wrap round to them.
pub(super) fn fits(size: Size) -> bool {
    size.rows < 64 && size.cols < 64
}

/// A bit for each of 64x64 cells. Row `r` is lane `r / 8` of vector `r % 8`, so the row above or
/// below is nearly always the same lane of the next vector and costs no shuffle.
#[derive(Clone, Copy)]
struct Layer<S: Simd>([u64x8<S>; 8]);

/// Builds a [`Layer`] vector by vector. A closure might be left uninlined, outside the chosen instruction set.
macro_rules! layer {
    (|$index:ident| $vector:expr) => {
        layer!(@ $index $vector; 0 1 2 3 4 5 6 7)
    };
    (@ $index:ident $vector:expr; $($value:literal)*) => {
        Layer([$({ let $index: usize = $value; $vector }),*])
    };
}

impl<S: Simd> Layer<S> {
    #[inline(always)]
    fn load(simd: S, words: &[[u64; 8]; 8]) -> Self {
        layer!(|i| u64x8::load_array(simd, words[i]))
    }

    #[inline(always)]
    fn store(self) -> [[u64; 8]; 8] {
        let mut words = [[0; 8]; 8];
        for (words, vector) in words.iter_mut().zip(self.0) {
            *words = vector.to_array();
        }
        words
    }

    #[inline(always)]
    fn only(simd: S, cell: Cell) -> Self {
        let lane = u64x8::from_fn(simd, |lane| lane as u64).simd_eq(cell.row as u64 / 8);
        let row = lane.select(u64x8::splat(simd, 1 << cell.col), u64x8::splat(simd, 0));
        layer!(|i| row & u64::from(i == cell.row % 8).wrapping_neg())
    }

    #[inline(always)]
    fn above(&self, i: usize) -> u64x8<S> {
        if i == 0 { self.0[7].shift_elements_right::<1>(0) } else { self.0[i - 1] }
    }

    #[inline(always)]
    fn below(&self, i: usize) -> u64x8<S> {
        if i == 7 { self.0[0].shift_elements_left::<1>(0) } else { self.0[i + 1] }
    }

    /// Everything one move away.
    #[inline(always)]
    fn step(self, fits: &Self, turns: &Self) -> Self {
        layer!(|i| {
            let row = self.0[i];
            (row << 1 | row >> 1 | self.above(i) | self.below(i) | row & turns.0[i]) & fits.0[i]
        })
    }

    #[inline(always)]
    fn xor(self, other: Self) -> Self {
        layer!(|i| self.0[i] ^ other.0[i])
    }

    #[inline(always)]
    fn and(self, other: Self) -> Self {
        layer!(|i| self.0[i] & other.0[i])
    }

    #[inline(always)]
    fn is_empty(self) -> bool {
        let [a, b, c, d, e, f, g, h] = self.0;
        (a | b | c | d | e | f | g | h).simd_eq(0).all_true()
    }
}

pub(super) fn search(forest: &Forest, level: Level, meter: &Meter) -> Searched {
    dispatch!(level, simd => match meter.wants_moves {
        true => explore::<_, true>(simd, forest, meter),
        false => explore::<_, false>(simd, forest, meter),
    })
}

/// Where the log fits after an even and an odd number of moves, and where it can turn.
#[inline(always)]
fn planes<S: Simd>(simd: S, forest: &Forest) -> ([Layer<S>; 2], Layer<S>) {
    let Size { rows, cols } = forest.size;
    let mut words = [[0; 8]; 8];
    for row in 0..rows {
        words[row % 8][row / 8 % 8] = !forest.trees.bits(row * cols) & low_bits(cols);
    }
    let ground = Layer::load(simd, &words);
    let (mut flat, mut upright, mut turns) = (ground, ground, ground);
    for _ in 0..forest.reach() {
        flat = layer!(|i| flat.0[i] << 1 & flat.0[i] & flat.0[i] >> 1);
        upright = layer!(|i| upright.above(i) & upright.0[i] & upright.below(i));
        turns = layer!(|i| turns.0[i] << 1 & turns.0[i] & turns.0[i] >> 1);
        turns = layer!(|i| turns.above(i) & turns.0[i] & turns.below(i));
    }
    let even = layer!(|i| {
        let lies_flat = 0x5555_5555_5555_5555_u64 << ((i + forest.start.parity()) % 2);
        flat.0[i] & lies_flat | upright.0[i] & !lies_flat
    });
    ([even, even.xor(flat).xor(upright)], turns)
}

/// The log can always step back, so the states reached in exactly `n` moves include those reached in
/// `n - 2`. The layers only grow, and no separate visited set is needed.
#[inline(always)]
fn explore<S: Simd, const TRACE: bool>(simd: S, forest: &Forest, meter: &Meter) -> Searched {
    let (fits, turns) = planes(simd, forest);
    let goal = Layer::only(simd, forest.goal.centre);
    let mut reached = Layer::only(simd, forest.start.centre);
    let mut between = reached.xor(reached);
    // Every solution has the same parity, so the goal is looked for at every second move.
    let mut length = forest.start.parity() ^ forest.goal.parity();
    if length == 1 {
        (between, reached) = (reached, reached.step(&fits[1], &turns));
    }
    let (fits_reached, fits_between) = (fits[length], fits[1 - length]);
    // A state's bit flips with each layer that holds it, which records its distance modulo 4.
    let (mut flips_reached, mut flips_between) = (reached, between);
    while reached.and(goal).is_empty() {
        let before = reached;
        between = before.step(&fits_between, &turns);
        reached = between.step(&fits_reached, &turns);
        length += 2;
        if TRACE {
            (flips_reached, flips_between) = (flips_reached.xor(reached), flips_between.xor(between));
        }
        if length > meter.limit || reached.xor(before).is_empty() {
            return Ok(None);
        }
    }
    if !TRACE {
        return meter.found(length, Vec::new);
    }
    let moves_short_of_goal = [
        flips_reached.store(),
        flips_between.store(),
        flips_reached.xor(reached).store(),
        flips_between.xor(between).store(),
    ];
    let is_at = |row: usize, col: usize, moves: usize| {
        moves_short_of_goal[length.wrapping_sub(moves) % 4][row % 8][row / 8 % 8] >> (col % 64) & 1 != 0
    };
    let moves = forest.trace(length, is_at);
    meter.found(length, || moves)
}
