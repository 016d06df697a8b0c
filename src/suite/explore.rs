//! Cases beyond the designed ones: all of the smallest, and seeded ones of every shape and density.

use crate::generate::{self, Dice, Target};
use crate::rules::{Axis, Instance, Shape};
use crate::task::Task;

/// Boards up to this side are quick to solve in any language, and to read.
pub(crate) const SMALL_SIDE: usize = 10;
const SMALL_LAYERS: usize = 4;

/// A shape whose sides are each as likely as any other up to `most`.
pub(crate) fn shape(task: &Task, most: usize, dice: &mut Dice) -> Shape {
    let mut side = |axis, most: usize| {
        let (least, greatest) = task.format.extent(axis).into_inner();
        dice.within(least..=most.clamp(least, greatest))
    };
    let layers = side(Axis::Layers, if most <= SMALL_SIDE { SMALL_LAYERS } else { most });
    let rows = side(Axis::Rows, most);
    Shape { layers, rows, cols: if task.format.is_square() { rows } else { side(Axis::Cols, most) } }
}

/// The longest side that a case can have.
pub(crate) fn longest_side(task: &Task) -> usize {
    Axis::ALL.into_iter().map(|axis| *task.format.extent(axis).end()).max().unwrap_or(1)
}

/// Every legal case of each of the smallest shapes, as many shapes as fit within `most` cases.
pub(crate) fn smallest(task: &'static Task, most: usize) -> Vec<Instance> {
    const SIDES: usize = 5;
    let sides = |axis| task.format.extent(axis).take(SIDES);
    let flat = || sides(Axis::Rows).flat_map(|rows| sides(Axis::Cols).map(move |cols| (rows, cols)));
    let shapes =
        sides(Axis::Layers).flat_map(|layers| flat().map(move |(rows, cols)| Shape { layers, rows, cols }));
    let mut shapes: Vec<Shape> = shapes.filter(|&shape| task.admits_shape(shape).is_ok()).collect();
    shapes.sort_by_key(|shape| shape.stacked().area());
    let mut cases = Vec::new();
    for shape in shapes {
        cases.extend(
            generate::every(task, shape, most - cases.len())
                .filter(|more| cases.len() + more.len() <= most)
                .into_iter()
                .flatten(),
        );
    }
    cases
}

/// A case of sides up to `most_side`. Random boards are mostly won at once or never, so it is the longest of a few.
pub(crate) fn random(
    task: &'static Task,
    most_side: usize,
    best_of: usize,
    dice: &mut Dice,
) -> Option<Instance> {
    const TRIES: usize = 50;
    let cases = std::iter::repeat_with(|| generate::random(task, shape(task, most_side, dice), dice));
    cases.take(TRIES).flatten().take(best_of).max_by_key(Instance::optimum)
}

/// A small case that needs about as many moves as a limit would allow.
pub(crate) fn long(task: &'static Task, dice: &mut Dice) -> Option<Instance> {
    const USUAL_LIMIT: usize = 10;
    let limit = task.max_moves.unwrap_or(USUAL_LIMIT);
    let shapes = std::iter::repeat_with(|| shape(task, SMALL_SIDE, dice)).take(3);
    let shape = shapes.max_by_key(|shape| shape.rows.min(shape.cols))?;
    generate::aimed(task, shape, Target::Moves(limit - 2..=limit + 2), dice)
}
