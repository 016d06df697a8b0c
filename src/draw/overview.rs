//! Boards too large to draw cell by cell, as a map of bounded size.

use super::Frame;
use super::scenery::centre;
use super::shape::*;
use crate::{Board, Cell, Game, Puzzle, Size, Terrain};

/// A map has at most this many blocks a side, and a route this many corners. Both keep an SVG under 10 MB.
const MOST_BLOCKS: usize = 600;
const MOST_CORNERS: usize = 100_000;

/// A length that looks the same whatever the board's size.
pub(super) fn unit(size: Size) -> f32 {
    (size.rows.max(size.cols) as f32 / 16.0).max(1.0)
}

fn marker(paint: Paint, cell: Cell, unit: f32) -> [Shape; 2] {
    [disc(SHINE, centre(cell), 0.22 * unit), disc(paint, centre(cell), 0.16 * unit)]
}

/// Blocks of cells, shaded by how many of them are walls or trees.
pub(super) fn terrain(board: &Board) -> Vec<Shape> {
    let size = board.size();
    let side = size.rows.max(size.cols).div_ceil(MOST_BLOCKS);
    let blocks = Size::new(size.rows.div_ceil(side), size.cols.div_ceil(side));
    let (mut blocked, mut targets) = (vec![0; blocks.area()], Vec::new());
    for cell in size.cells() {
        match board.terrain(cell) {
            Some(Terrain::Wall | Terrain::Tree) => {
                blocked[blocks.index(Cell::new(cell.row / side, cell.col / side))] += 1
            }
            Some(Terrain::Hole | Terrain::Goal) if targets.len() < 1000 => targets.push(cell),
            _ => {}
        }
    }
    let shades =
        if board.puzzle() == Puzzle::Log { [GRASS, THIN_WOODS, TREE_SHADE] } else { [FLOOR, HOLE_RIM, WALL] };
    let shade = |count: usize| usize::from(6 * count > side * side) + usize::from(2 * count > side * side);
    let block = |paint, [left, top]: [usize; 2], [width, height]: [usize; 2]| {
        let size = [width.min(size.cols - left), height.min(size.rows - top)].map(|cells| cells as f32);
        Shape::Slab { paint, corner: [left as f32, top as f32], size, radius: 0.0 }
    };
    let mut shapes = vec![block(shades[0], [0, 0], [size.cols, size.rows])];
    for wanted in [1, 2] {
        for (row, counts) in blocked.chunks(blocks.cols).enumerate() {
            let mut col = 0;
            for run in counts.chunk_by(|&a, &b| shade(a) == shade(b)) {
                shapes.extend(
                    (shade(run[0]) == wanted)
                        .then(|| block(shades[wanted], [col * side, row * side], [run.len() * side, side])),
                );
                col += run.len();
            }
        }
    }
    let target = if board.puzzle() == Puzzle::Log { GOAL_RIM } else { HOLE };
    shapes.extend(targets.into_iter().flat_map(|cell| marker(target, cell, unit(size))));
    shapes
}

/// The way that each piece goes, from a dot at its start.
pub(super) fn routes(game: &Game) -> Vec<Shape> {
    const MOST_PIECES: usize = 50;
    let unit = unit(game.board().size());
    let starts = Frame::at(game, 0.0).sprites.into_iter().map(|sprite| sprite.piece).take(MOST_PIECES);
    let most_corners = MOST_CORNERS / starts.len();
    let mut shapes = Vec::new();
    for (number, start) in starts.enumerate() {
        let paint = if start.kind == crate::PieceKind::Blue { BLUE } else { RED };
        let is_corner = |&made: &usize| made == 0 || game.moves().get(made) != game.moves().get(made - 1);
        let corners: Vec<usize> = (0..game.moves().len()).filter(is_corner).collect();
        let kept =
            corners.iter().copied().step_by(corners.len() / most_corners + 1).chain([game.moves().len()]);
        // A route that fills the board must be thin enough to show its turns.
        let width =
            (0.06 * unit).min(game.board().size().area() as f32 / (2 * game.moves().len() + 1) as f32 / 2.0);
        shapes.push(stroke(
            paint,
            width,
            kept.map(|made| centre(game.positions()[made].pieces()[number].cell)),
        ));
        shapes.extend(marker(paint, start.cell, unit));
    }
    shapes
}
