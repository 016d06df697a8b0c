//! Forests of up to 8x8, on which a layer is one word, eight bits a row.

use super::Forest;
use super::small::Ground;
use crate::grid::square::stepped;
use crate::grid::{Cell, Size, low_bits};

const EVEN_CELLS: u64 = 0xaa55_aa55_aa55_aa55;

pub(super) fn fits(size: Size) -> bool {
    size.rows <= 8 && size.cols <= 8
}

/// As a [`Room`](super::layer::Room).
pub(super) struct Tiny {
    fits: [u64; 2],
    turns: u64,
}

impl Tiny {
    #[inline]
    pub(super) fn new(forest: &Forest) -> Self {
        let (Size { rows, cols }, clear) = (forest.size, !forest.trees.bits(0));
        let ground =
            (0..rows).fold(0, |ground, row| ground | (clear >> (row * cols) & low_bits(cols)) << (8 * row));
        let along_rows = |cells| cells & stepped(cells)[2] & stepped(cells)[3];
        let along_columns = |cells: u64| cells & cells << 8 & cells >> 8;
        let (mut flat, mut upright, mut turns) = (ground, ground, ground);
        for _ in 0..forest.reach() {
            (flat, upright, turns) =
                (along_rows(flat), along_columns(upright), along_columns(along_rows(turns)));
        }
        let lies_flat = if forest.goal.parity() == 0 { EVEN_CELLS } else { !EVEN_CELLS };
        Self {
            fits: [flat & lies_flat | upright & !lies_flat, flat & !lies_flat | upright & lies_flat],
            turns,
        }
    }
}

impl Ground for Tiny {
    type Layer = u64;

    fn empty(&self) -> u64 {
        0
    }

    fn only(&self, cell: Cell) -> u64 {
        1 << (8 * cell.row + cell.col)
    }

    fn step(&self, from: u64, moves_from_goal: usize) -> u64 {
        stepped(from).into_iter().fold(from & self.turns, |all, more| all | more)
            & self.fits[1 - moves_from_goal % 2]
    }

    fn has(layer: &u64, row: usize, col: usize) -> bool {
        row < 8 && col < 8 && layer >> (8 * row + col) & 1 != 0
    }

    fn is_empty(layer: u64) -> bool {
        layer == 0
    }

    fn count(layer: &u64) -> usize {
        layer.count_ones() as usize
    }
}
