//! Boxes at the edges of the rules, and those that take the most days or the longest queue.

use super::rules::{EMPTY, RIPE, UNRIPE};
use crate::grid::{Cell, Grid, Size};
use crate::rules::{Setup, Shape};
use crate::suite::{Design, Test, carved, drawn, winding};
use crate::task::Task;

const FLAT: [(&str, &str); 6] = [
    ("all-ripe", "11/11"),
    ("ripe-or-empty", "1#/##"),
    ("none-ripe", "00/00"),
    ("touching-at-a-corner", "1#/#0"),
    ("touching-round-the-edge", "##1/0##"),
    ("ripe-at-both-ends", "1000001/#######"),
];

/// Of two layers each.
const LAYERED: [(&str, &str); 4] = [
    ("layers-end-to-end", "##/1#/0#/##"),
    ("up-a-layer", "1#/##/00/#0"),
    ("down-a-layer", "00/#0/1#/##"),
    ("round-by-another-layer", "1#0/###/000/###"),
];

/// One passage through every other layer, and through one cell of each layer between.
fn longest_passage(shape: Shape) -> Vec<Cell> {
    let mut way: Vec<_> = winding(Size::new(shape.rows, shape.cols)).collect();
    let mut passage = Vec::new();
    for layer in 0..shape.layers {
        let part = if layer % 2 == 0 { &way[..] } else { &way[way.len() - 1..] };
        passage.extend(part.iter().map(|cell| Cell::new(layer * shape.rows + cell.row, cell.col)));
        if layer % 2 == 1 {
            way.reverse();
        }
    }
    passage
}

pub(super) fn suite(task: &'static Task) -> Vec<Test> {
    let mut design = Design::new(task);
    let (shape, size) = (design.largest(), design.largest().stacked());
    for (name, rows) in FLAT {
        design.light(name, [drawn(rows)]);
    }
    for (name, rows) in LAYERED.into_iter().filter(|_| shape.layers > 1) {
        design.light(name, [Setup { layers: 2, ..drawn(rows).into() }]);
    }
    let boxed = |grid: Grid| [Setup { layers: shape.layers, ..grid.into() }];
    let passage = longest_passage(shape);
    for (name, ripe) in [("most-days", 1), ("many-days-from-many-sources", passage.len() / 2)] {
        let mut grid = carved(size, EMPTY, UNRIPE, passage.iter().copied());
        passage[..ripe].iter().for_each(|&cell| grid[cell] = RIPE);
        design.heavy(name, boxed(grid));
    }
    design.heavy("from-the-last-corner", boxed(carved(size, UNRIPE, RIPE, [size.last_cell()])));
    design.heavy("longest-queue", boxed(carved(size, RIPE, UNRIPE, [size.last_cell()])));
    design.finish()
}
