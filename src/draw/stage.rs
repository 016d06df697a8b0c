//! The layout and timing that SVG and GIF share.

use super::shape::*;
use super::{Frame, caption, overview, scenery};
use crate::{Board, Game, Puzzle};

const LONGEST_ANIMATION: usize = 2000;
/// Seconds for which the first and the last position stand still.
pub(super) const PAUSES: [f32; 2] = [0.8, 1.6];

pub(super) fn is_detailed(board: &Board) -> bool {
    board.size().rows.max(board.size().cols) <= 130
}

pub(super) fn terrain(board: &Board) -> Vec<Shape> {
    if is_detailed(board) { scenery::terrain(board) } else { overview::terrain(board) }
}

/// The room round a board. Coins need some to fall into.
pub(super) fn margin(board: &Board) -> f32 {
    (0.35 * overview::unit(board.size())).max(if board.puzzle() == Puzzle::Coins { 0.9 } else { 0.0 })
}

/// A board with a counter under it.
pub(super) struct Stage<'a> {
    pub game: &'a Game,
    /// The picture's top left corner and size, in cells.
    pub corner: Point,
    pub size: Point,
    pub pixels_per_cell: f32,
    letter_height: f32,
    /// The counter's left end and right end, and its top.
    counter: [f32; 3],
}

impl<'a> Stage<'a> {
    pub(super) fn new(game: &'a Game) -> Self {
        let (board, margin) = (game.board(), margin(game.board()));
        let [width, height] = [board.size().cols, board.size().rows].map(|cells| cells as f32);
        let letter_height = 0.34 * overview::unit(board.size());
        let least_width = caption::width(2 * game.moves().len().to_string().len() + 6, letter_height);
        let spare = (least_width - width).max(0.0) / 2.0;
        let top = height + margin + 0.2 * letter_height;
        let size = [width + 2.0 * (margin + spare), top + 2.1 * letter_height + margin];
        let pixels_per_cell =
            (if is_detailed(board) { 800.0 } else { 1300.0 } / size[0].max(size[1])).min(52.0);
        Self {
            game,
            corner: [-margin - spare, -margin],
            size,
            pixels_per_cell,
            letter_height,
            counter: [-spare, width + spare, top],
        }
    }

    pub(super) fn pixels(&self) -> [u16; 2] {
        self.size.map(|cells| (cells * self.pixels_per_cell).floor().max(1.0) as u16)
    }

    /// Otherwise the picture is a still of the route.
    pub(super) fn is_animated(&self) -> bool {
        is_detailed(self.game.board()) && (1..=LONGEST_ANIMATION).contains(&self.game.moves().len())
    }

    /// Long solutions play faster.
    pub(super) fn seconds_per_move(&self) -> f32 {
        let leisurely = if self.game.board().puzzle() == Puzzle::Marbles { 0.8 } else { 0.5 };
        (30.0 / self.game.moves().len() as f32).clamp(0.06, leisurely)
    }

    /// All that never changes.
    pub(super) fn backdrop(&self) -> Vec<Shape> {
        let mut shapes =
            vec![Shape::Slab { paint: PAPER, corner: self.corner, size: self.size, radius: 0.0 }];
        shapes.extend(terrain(self.game.board()));
        let shows_pieces_alone = self.game.moves().is_empty() && is_detailed(self.game.board());
        if !(self.is_animated() || shows_pieces_alone) {
            shapes.extend(overview::routes(self.game));
        }
        shapes.push(self.bar(TRACK, 1.0));
        shapes
    }

    fn bar(&self, paint: Paint, share: f32) -> Shape {
        let ([left, right, top], height) = (self.counter, self.letter_height);
        let from = left + caption::width(2 * self.game.moves().len().to_string().len() + 2, height);
        let (to, y) = (right - caption::width(2, height), top + height / 2.0);
        stroke(paint, 0.3 * height, [[from, y], [from + (to - from) * share, y]])
    }

    /// The count, a bar and the move's letter.
    pub(super) fn counter(&self, frame: &Frame) -> Vec<Shape> {
        let ([left, right, top], height, total) = (self.counter, self.letter_height, self.game.moves().len());
        let mut shapes = vec![caption::lettering(&format!("{}/{total}", frame.moves), [left, top], height)];
        if let Some(step) = frame.last_move {
            shapes.push(self.bar(INK, frame.moves as f32 / total as f32));
            shapes.push(caption::lettering(
                &step.to_string(),
                [right - caption::width(1, height), top],
                height,
            ));
        }
        shapes
    }
}
