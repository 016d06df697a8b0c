//! Something that spreads from many cells at once: plainly, and fast.

use std::collections::VecDeque;

use super::{Meter, Padded, Reason};
use crate::grid::{Cell, Size};

/// The turn on which a spread takes each cell. This is the plain statement, for rules.
#[derive(Clone)]
pub(crate) struct Arrivals {
    size: Size,
    turns: Vec<Option<u32>>,
}

impl Arrivals {
    /// `sources` are taken on turn 0, and `onward` lists the cells that one passes the spread to.
    pub(crate) fn new<I: Iterator<Item = Cell>>(
        size: Size,
        sources: impl IntoIterator<Item = Cell>,
        onward: impl Fn(Cell) -> I,
    ) -> Self {
        let mut turns = vec![None; size.area()];
        let mut queue: VecDeque<_> = sources.into_iter().map(|cell| (cell, 0)).collect();
        while let Some((cell, turn)) = queue.pop_front() {
            if turns[size.index(cell)].is_none() {
                turns[size.index(cell)] = Some(turn);
                queue.extend(onward(cell).map(|next| (next, turn + 1)));
            }
        }
        Self { size, turns }
    }

    pub(crate) fn turn(&self, cell: Cell) -> Option<u64> {
        self.turns[self.size.index(cell)].map(u64::from)
    }

    pub(crate) fn has_taken(&self, cell: Cell, by_turn: u64) -> bool {
        self.turn(cell).is_some_and(|turn| turn <= by_turn)
    }

    /// The last turn on which a cell is taken.
    pub(crate) fn last_turn(&self) -> u64 {
        self.turns.iter().flatten().max().map_or(0, |&turn| turn.into())
    }
}

/// The front of a spread over a [`Padded`] board of symbols.
pub(crate) struct Flood {
    /// The symbol that it spreads over, and the one that it leaves.
    open: u8,
    taken: u8,
    /// Places, which fit 32 bits on the largest board.
    front: Vec<u32>,
    next: Vec<u32>,
}

impl Flood {
    /// It starts from every cell that is `taken`.
    pub(crate) fn new(board: &Padded<u8>, open: u8, taken: u8, meter: &mut Meter) -> Result<Self, Reason> {
        let (mut front, sources) = (Vec::new(), memchr::memchr_iter(taken, board.values()));
        meter.reserve(&mut front, sources.clone().count())?;
        front.extend(sources.map(|place| place as u32));
        Ok(Self { open, taken, front, next: Vec::new() })
    }

    /// Spreads for one turn, and returns how many cells that takes.
    #[inline(always)]
    pub(crate) fn advance<const N: usize>(
        &mut self,
        board: &mut Padded<u8>,
        offsets: [usize; N],
        meter: &mut Meter,
    ) -> Result<usize, Reason> {
        const BATCH: usize = 256;
        self.next.clear();
        for batch in self.front.chunks(BATCH) {
            meter.spend(batch.len())?;
            meter.reserve(&mut self.next, N * batch.len())?;
            for &place in batch {
                for offset in offsets {
                    let beside = (place as usize).wrapping_add(offset);
                    if board.get(beside) == self.open {
                        board[beside] = self.taken;
                        self.next.push(beside as u32);
                    }
                }
            }
        }
        std::mem::swap(&mut self.front, &mut self.next);
        Ok(self.front.len())
    }
}
