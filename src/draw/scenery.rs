//! What boards and pieces look like.

use super::shape::*;
use crate::{Board, Cell, PieceKind, Puzzle, Size, Terrain};

pub(super) fn centre(cell: Cell) -> Point {
    [cell.col as f32 + 0.5, cell.row as f32 + 0.5]
}

/// A slab over the cells from `first` to `last`, drawn in by `inset` on every side.
fn over(paint: Paint, [first, last]: [Cell; 2], inset: f32, radius: f32) -> Shape {
    let size = [last.col - first.col, last.row - first.row].map(|cells| cells as f32 + 1.0 - 2.0 * inset);
    Shape::Slab { paint, corner: [first.col as f32 + inset, first.row as f32 + inset], size, radius }
}

/// Everything that does not move.
pub(super) fn terrain(board: &Board) -> Vec<Shape> {
    let size @ Size { rows, cols } = board.size();
    let all = |terrain| size.cells().filter(move |&cell| board.terrain(cell) == Some(terrain));
    let [lines, ground] = if board.puzzle() == Puzzle::Log { [FURROW, GRASS] } else { [GROUT, FLOOR] };
    let whole = [Cell::new(0, 0), Cell::new(rows - 1, cols - 1)];
    let mut shapes = vec![over(lines, whole, -0.06, 0.22), over(ground, whole, 0.0, 0.16)];
    shapes.extend((1..rows).map(|row| stroke(lines, 0.04, [[0.0, row as f32], [cols as f32, row as f32]])));
    shapes.extend((1..cols).map(|col| stroke(lines, 0.04, [[col as f32, 0.0], [col as f32, rows as f32]])));

    // Runs along rows and along columns overlap, so that joined walls read as one.
    for (down, right) in [(0, 1), (1, 0)] {
        let wall_at = |cell: Cell, sign: isize| {
            size.offset(cell, (sign * down, sign * right))
                .filter(|&next| board.terrain(next) == Some(Terrain::Wall))
        };
        for first in all(Terrain::Wall).filter(|&cell| wall_at(cell, -1).is_none()) {
            let last = std::iter::successors(Some(first), |&cell| wall_at(cell, 1)).last().unwrap_or(first);
            shapes.extend((down == 0 || last != first).then(|| over(WALL, [first, last], -0.02, 0.16)));
        }
    }
    if let Some(goal) = all(Terrain::Goal).next().zip(all(Terrain::Goal).last()) {
        shapes.extend([over(GOAL_RIM, goal.into(), 0.05, 0.3), over(GOAL, goal.into(), 0.12, 0.23)]);
        shapes.extend(all(Terrain::Goal).map(|cell| disc(GOAL_RIM, centre(cell), 0.08)));
    }
    for hole in all(Terrain::Hole).map(centre) {
        shapes.extend([disc(HOLE_RIM, hole, 0.46), disc(HOLE, hole, 0.4)]);
    }
    for [x, y] in all(Terrain::Tree).map(centre) {
        shapes.extend([
            disc(TREE_SHADE, [x, y], 0.45),
            disc(TREE, [x - 0.05, y - 0.06], 0.35),
            disc(THIN_WOODS, [x - 0.15, y - 0.17], 0.08),
        ]);
    }
    shapes
}

/// A piece round the origin, lying flat.
pub(super) fn piece(kind: PieceKind) -> Vec<Shape> {
    let ball = |shade, colour| vec![disc(shade, [0.0; 2], 0.37), disc(colour, [-0.02, -0.03], 0.325)];
    match kind {
        PieceKind::Red => [ball(RED_SHADE, RED), vec![disc(SHINE, [-0.13, -0.14], 0.075)]].concat(),
        // The ring tells it from red without colour.
        PieceKind::Blue => {
            [ball(BLUE_SHADE, BLUE), vec![disc(SHINE, [0.0; 2], 0.17), disc(BLUE, [0.0; 2], 0.1)]].concat()
        }
        PieceKind::Coin => [(GOLD_SHADE, 0.38), (GOLD, 0.335), (GOLD_SHADE, 0.25), (GOLD, 0.215)]
            .map(|(paint, radius)| disc(paint, [0.0; 2], radius))
            .into_iter()
            .chain([slab(GOLD_SHADE, [0.0; 2], [0.16; 2], 0.03)])
            .collect(),
        PieceKind::Log { length, .. } => {
            let end = f32::from(length) / 2.0 - 0.17;
            let grain = |from: f32, to: f32, y| stroke(BARK_SHADE, 0.04, [[from * end, y], [to * end, y]]);
            vec![
                slab(BARK_SHADE, [0.0; 2], [2.0 * end, 0.62], 0.2),
                slab(BARK, [0.0; 2], [2.0 * end - 0.1, 0.52], 0.16),
                grain(-0.75, -0.1, -0.12),
                grain(0.15, 0.55, -0.08),
                grain(-0.45, 0.35, 0.11),
                slab(BARK_SHADE, [end - 0.19, 0.0], [0.38, 0.62], 0.19),
                slab(WOOD, [end - 0.19, 0.0], [0.29, 0.52], 0.145),
                slab(BARK, [end - 0.19, 0.0], [0.1, 0.22], 0.05),
            ]
        }
    }
}
