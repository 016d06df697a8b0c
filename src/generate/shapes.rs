//! Choosing an optimum to aim for, and a shape on which it is within reach.

use super::plan::{MOST_MOVES, Plan};
use super::{Dice, Target};
use crate::rules::{Axis, Shape};

/// Bounds up to this are used in full. Beyond it, sides start at [`SMALL_SIDE`] and grow as the aim needs.
const MODEST_SIDE: usize = 50;
const SMALL_SIDE: usize = 12;
/// Where sides stop growing if no problem bounds them.
const LONGEST_SIDE: usize = 4096;
const TRIES: usize = 50;

impl Plan {
    /// The shape with sides as near to `side` as the bounds allow, and fewer layers.
    fn shape_of_side(&self, side: usize) -> Shape {
        let along = |axis, wanted: usize| {
            let (least, most) = self.request.format.extent(axis).into_inner();
            let is_bound = self.request.task.is_some() || axis == Axis::Layers;
            wanted.clamp(least, if is_bound { most } else { LONGEST_SIDE })
        };
        Shape {
            layers: along(Axis::Layers, side / 3),
            rows: along(Axis::Rows, side),
            cols: along(Axis::Cols, side),
        }
    }

    /// The usual largest shape, grown until it has room for `moves`.
    pub(super) fn shape_for(&self, moves: usize) -> Shape {
        let bound = *self.request.format.extent(Axis::Rows).end();
        let mut side = if bound <= MODEST_SIDE { bound } else { SMALL_SIDE };
        while side < LONGEST_SIDE && !self.is_roomy(self.shape_of_side(side), moves) {
            side += 1 + side / 8;
        }
        self.shape_of_side(side)
    }

    pub(super) fn largest(&self) -> Shape {
        self.request.shape.unwrap_or_else(|| match self.request.task {
            Some(_) => self.shape_of_side(LONGEST_SIDE),
            None => self.shape_for(self.request.target.least()),
        })
    }

    /// Whether inputs of `shape` that need `moves` turn up quickly.
    fn is_roomy(&self, shape: Shape, moves: usize) -> bool {
        const FEWEST_MOVES_WITH_DETOURS: usize = 4;
        const NARROWEST_WITH_DETOURS: usize = 3;
        if !self.has_cells() {
            // On an empty board only distance takes moves.
            return shape.rows / 2 >= moves;
        }
        let (inside, length) = (self.inside(shape.stacked()), self.longest_piece());
        let needed = (self.habits.cells_needed)(moves.saturating_mul(length));
        self.holds_pieces(shape)
            && inside.area() >= needed.saturating_add(self.covered().saturating_sub(length))
            && (moves < FEWEST_MOVES_WITH_DETOURS || inside.rows.min(inside.cols) >= NARROWEST_WITH_DETOURS)
    }

    /// Any optimum in the range ordered that there is room for. The low end is tried even without room.
    pub(super) fn pick_aim(&self, dice: &mut Dice) -> Option<usize> {
        const LOW_END: usize = 20;
        let Target::Moves(range) = &self.request.target else { return None };
        let (least, largest) = (self.fewest_moves().max(*range.start()), self.largest());
        let mut aim = dice.within(least..=MOST_MOVES.min(*range.end()));
        while aim - least > least.max(LOW_END) && !self.is_roomy(largest, aim) {
            aim = dice.within(least..=aim);
        }
        Some(aim)
    }

    /// A shape on which an optimum of `moves` is within reach.
    pub(super) fn pick_shape(&self, moves: usize, dice: &mut Dice) -> Shape {
        self.request.shape.unwrap_or_else(|| {
            let (format, mut most) = (self.request.format, self.shape_for(moves));
            if self.is_anchored() && dice.chance(70) {
                // Between fixed ends, distance is the surest way to take moves.
                most = self.shape_of_side(moves.max(most.rows));
            }
            let mut along = |axis| dice.within(*format.extent(axis).start()..=most.along(axis));
            let random = std::iter::repeat_with(|| {
                let rows = along(Axis::Rows);
                let cols = if format.is_square() { rows } else { along(Axis::Cols) };
                Shape { rows, cols, layers: if most.layers == 1 { 1 } else { along(Axis::Layers) } }
            });
            random.take(TRIES).find(|&shape| self.is_roomy(shape, moves)).unwrap_or(most)
        })
    }
}
