//! Where a lone marble stops on a board of any size, with no table of the board's size.

use super::Marbles;
use crate::grid::Move;

/// Slides along a column that are longer than this are remembered.
const SHORT: usize = 16;
const REMEMBERED: usize = 1 << 14;

/// Each method returns the cell at which the marble stops, or `None` if it drops.
pub(super) struct Slider<'a> {
    board: &'a Marbles,
    /// Recent long slides, by their start and direction. It stays empty until there is one.
    recent: Vec<Option<(u32, Option<u32>)>>,
}

impl<'a> Slider<'a> {
    pub(super) fn new(board: &'a Marbles) -> Self {
        Self { board, recent: Vec::new() }
    }

    /// The change in cell index of one step.
    #[inline]
    pub(super) fn stride(&self, tilt: Move) -> i32 {
        let (down, right) = tilt.delta();
        (down * self.board.size.cols as isize + right) as i32
    }

    #[inline(always)]
    pub(super) fn slide(&mut self, from: u32, tilt: Move) -> Option<u32> {
        let column = || self.board.size.cell(from as usize).col;
        match tilt {
            Move::Left => self.leftward(from as usize, column()),
            Move::Right => self.rightward(from as usize, self.board.size.cols - 1 - column()),
            _ => self.along_column(from, tilt, SHORT).unwrap_or_else(|| self.far_along_column(from, tilt)),
        }
    }

    /// Gives up, with the outer `None`, after `most` cells.
    #[inline(always)]
    fn along_column(&self, mut at: u32, tilt: Move, most: usize) -> Option<Option<u32>> {
        for _ in 0..most {
            let ahead = at.wrapping_add_signed(self.stride(tilt)) as usize;
            if ahead >= self.board.size.area() || self.board.walls.get(ahead) {
                return Some(Some(at));
            }
            if self.board.holes.get(ahead) {
                return Some(None);
            }
            at = ahead as u32;
        }
        None
    }

    /// Each cell of a column is a cache miss, but the same slides come up in state after state.
    fn far_along_column(&mut self, from: u32, tilt: Move) -> Option<u32> {
        self.recent.resize(REMEMBERED, None);
        let key = 2 * from + tilt as u32;
        let place = (key.wrapping_mul(0x9e37_79b9) >> (32 - REMEMBERED.ilog2())) as usize;
        let known = self.recent[place].filter(|&(known, _)| known == key);
        let slide = known.unwrap_or_else(|| (key, self.along_column(from, tilt, usize::MAX).flatten()));
        self.recent[place] = Some(slide);
        slide.1
    }

    #[inline(always)]
    fn obstacles(&self, first: usize) -> u64 {
        self.board.walls.bits(first) | self.board.holes.bits(first)
    }

    /// `room` is the number of cells before the board's edge.
    #[inline(always)]
    fn rightward(&self, mut at: usize, mut room: usize) -> Option<u32> {
        while room > 0 {
            let (span, clear) = (room.min(64), self.obstacles(at + 1).trailing_zeros() as usize);
            if clear < span {
                return self.board.walls.get(at + clear + 1).then_some((at + clear) as u32);
            }
            (at, room) = (at + span, room - span);
        }
        Some(at as u32)
    }

    #[inline(always)]
    fn leftward(&self, mut at: usize, mut room: usize) -> Option<u32> {
        while room > 0 {
            let span = room.min(64);
            let clear = (self.obstacles(at - span) << (64 - span)).leading_zeros() as usize;
            if clear < span {
                return self.board.walls.get(at - clear - 1).then(|| (at - clear) as u32);
            }
            (at, room) = (at - span, room - span);
        }
        Some(at as u32)
    }
}
