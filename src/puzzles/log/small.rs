//! Forests of up to 63x63, which covers the judge problem. The whole search stays in one [`Layer`].

use fearless_simd::{Level, Simd, dispatch};

use super::Forest;
use super::layer::{Layer, Room, descend, layer};
use crate::grid::{Move, Size, low_bits};
use crate::search::{Meter, Searched};

/// The 64th row and column stay empty, so that indices may wrap round to them.
pub(super) fn fits(size: Size) -> bool {
    size.rows < 64 && size.cols < 64
}

pub(super) fn search(forest: &Forest, level: Level, meter: &Meter) -> Searched {
    dispatch!(level, simd => match meter.wants_moves {
        true => explore::<_, true>(simd, forest, meter),
        false => explore::<_, false>(simd, forest, meter),
    })
}

#[inline(always)]
fn room<S: Simd>(simd: S, forest: &Forest) -> Room<S> {
    let Size { rows, cols } = forest.size;
    let mut ground = Layer::empty(simd);
    for row in 0..rows {
        ground.set_row(row, !forest.trees.bits(row * cols) & low_bits(cols));
    }
    let (mut flat, mut upright, mut turns) = (ground, ground, ground);
    for _ in 0..forest.reach() {
        flat = layer!(|i| flat.0[i] << 1 & flat.0[i] & flat.0[i] >> 1);
        upright = layer!(|i| upright.above(i) & upright.0[i] & upright.below(i));
        turns = layer!(|i| turns.0[i] << 1 & turns.0[i] & turns.0[i] >> 1);
        turns = layer!(|i| turns.above(i) & turns.0[i] & turns.below(i));
    }
    Room::new(flat, upright, turns, forest.goal.parity())
}

#[inline(always)]
fn explore<S: Simd, const TRACE: bool>(simd: S, forest: &Forest, meter: &Meter) -> Searched {
    let room = room(simd, forest);
    let goal = Layer::only(simd, forest.goal.centre);
    let (mut between, mut reached) = (Layer::empty(simd), Layer::only(simd, forest.start.centre));
    // Every solution has the same parity, so the goal is looked for at every second move.
    let mut length = forest.solution_parity();
    if length == 1 {
        (between, reached) = (reached, room.step(reached, 1));
    }
    // A state's bit flips with each layer that holds it, which records its distance modulo 4. That
    // is enough to find the way back, as neighbouring states lie exactly one move nearer or farther.
    let (mut flips_reached, mut flips_between) = (reached, between);
    while reached.and(goal).is_empty() {
        let before = reached;
        between = room.step(before, 0);
        reached = room.step(between, 1);
        length += 2;
        if TRACE {
            (flips_reached, flips_between) = (flips_reached.xor(reached), flips_between.xor(between));
        }
        if length > meter.limit || reached.xor(before).is_empty() {
            return Ok(None);
        }
    }
    let mut moves = Vec::new();
    if TRACE {
        let short_of_goal =
            [flips_reached, flips_between, flips_reached.xor(reached), flips_between.xor(between)];
        moves.resize(length, Move::Turn);
        descend(forest.goal.centre, &mut moves, |row, col, distance| {
            short_of_goal[(length - distance) % 4].has(row, col)
        });
        moves.reverse();
        moves.iter_mut().for_each(|step| *step = step.opposite());
    }
    meter.found(length, || moves)
}
