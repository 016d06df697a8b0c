//! Any table. The nearest way off it nearly always wins, and pairs of cells are searched only when it does not.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::Coins;
use crate::grid::{Cell, Move, Size};
use crate::search::{Meter, Reason, Searched, Tree};

const UNREACHED: u32 = u32::MAX;

pub(super) fn search(board: &Coins, meter: &mut Meter) -> Searched {
    meter.claim(board.walls.heap_bytes())?;
    let Some(presses) = nearest_way_off(board, meter)? else { return Ok(None) };
    let stays = |coin| presses.iter().try_fold(coin, |coin, &press| board.nudge(coin, press)).is_some();
    if board.coins.into_iter().any(stays) {
        meter.found(presses.len(), || presses)
    } else {
        search_pairs(board, meter)
    }
}

/// A cell in 32 bits.
fn pack(cell: Cell) -> u32 {
    (cell.row << 16 | cell.col) as u32
}

fn unpack(cell: u32) -> Cell {
    Cell::new((cell >> 16) as usize, (cell & 0xffff) as usize)
}

/// The fewest presses that make some coin fall, whatever the other does.
fn nearest_way_off(board: &Coins, meter: &mut Meter) -> Result<Option<Vec<Move>>, Reason> {
    /// A cell, and the place in the queue of the cell before it.
    type Entry = (u32, u32);
    let size = board.size;
    meter.claim(board.walls.heap_bytes())?;
    let mut closed = board.walls.clone();
    let mut queue = Vec::<Entry>::new();
    meter.reserve(&mut queue, 128)?;
    for coin in board.coins {
        closed.set(size.index(coin));
        queue.push((pack(coin), UNREACHED));
    }
    let (mut layer, mut length) = (0..2, 0);
    while !layer.is_empty() && length < meter.limit {
        length += 1;
        if let Some(exit) = layer.clone().find(|&place| size.is_on_edge(unpack(queue[place].0))) {
            return Ok(Some(trace(size, &queue, exit, length)));
        }
        meter.rule_out(length);
        meter.spend(layer.len())?;
        meter.reserve(&mut queue, 4 * layer.len())?;
        let mut tail = queue.len();
        queue.resize(tail + 4 * layer.len(), (0, 0));
        for place in layer.clone() {
            let cell = queue[place].0;
            let index = size.index(unpack(cell));
            let (row, cols) = (1 << 16, size.cols);
            for (next, index) in [
                (cell - row, index - cols),
                (cell + row, index + cols),
                (cell - 1, index - 1),
                (cell + 1, index + 1),
            ] {
                // Always written and only sometimes kept: a branch here would be unpredictable.
                queue[tail] = (next, place as u32);
                tail += usize::from(!closed.get(index));
                closed.set(index);
            }
        }
        queue.truncate(tail);
        layer = layer.end..tail;
    }
    Ok(None)
}

fn trace(size: Size, queue: &[(u32, u32)], mut place: usize, length: usize) -> Vec<Move> {
    let mut presses = vec![Move::Up; length];
    let mut target = None;
    for press in presses.iter_mut().rev() {
        let cell = unpack(queue[place].0);
        let leads_there = |&press: &Move| size.neighbour(cell, press) == target;
        *press = Move::DIRECTIONS.into_iter().find(leads_there).expect("the queue links neighbours");
        (target, place) = (Some(cell), queue[place].1 as usize);
    }
    presses
}

/// For each cell, the fewest presses that make a lone coin fall from it.
fn presses_to_fall(board: &Coins, meter: &mut Meter) -> Result<Vec<u32>, Reason> {
    let size = board.size;
    meter.claim(size.area() * size_of::<u32>())?;
    let mut presses = vec![UNREACHED; size.area()];
    let sides = (0..size.rows).flat_map(|row| [Cell::new(row, 0), Cell::new(row, size.cols - 1)]);
    let ends = (0..size.cols).flat_map(|col| [Cell::new(0, col), Cell::new(size.rows - 1, col)]);
    let mut layer: Vec<Cell> = sides.chain(ends).collect();
    for count in 1.. {
        layer.retain(|&cell| {
            let index = size.index(cell);
            let fresh = presses[index] == UNREACHED && !board.walls.get(index);
            presses[index] = if fresh { count } else { presses[index] };
            fresh
        });
        if layer.is_empty() {
            break;
        }
        meter.spend(layer.len())?;
        let around =
            |&cell| Move::DIRECTIONS.into_iter().filter_map(move |press| size.neighbour(cell, press));
        layer = layer.iter().flat_map(around).collect();
    }
    Ok(presses)
}

/// A* over pairs of cells. The estimate is exact as soon as one coin is nearer the edge than the other,
/// so only pairs in lockstep are explored at any length.
fn search_pairs(board: &Coins, meter: &mut Meter) -> Searched {
    /// The least possible total, the estimate within it, the pair, its parent, and the press between.
    type Candidate = Reverse<(u32, u32, u64, usize, Move)>;
    let presses = presses_to_fall(board, meter)?;
    let estimate = |a, b| presses[board.size.index(a)].min(presses[board.size.index(b)]);
    let pair = |a: Cell, b: Cell| u64::from(pack(a.min(b))) << 32 | u64::from(pack(a.max(b)));

    let mut tree = Tree::new(pair(board.coins[0], board.coins[1]), meter)?;
    let mut candidates = BinaryHeap::<Candidate>::new();
    let (mut made, mut most_candidates) = (0, 0);
    loop {
        let number = tree.len() - 1;
        let coins = [unpack((tree.state(number) >> 32) as u32), unpack(*tree.state(number) as u32)];
        for press in Move::DIRECTIONS {
            match coins.map(|coin| board.nudge(coin, press)) {
                [Some(a), Some(b)] if a != b => {
                    let left = estimate(a, b);
                    candidates.push(Reverse((made + 1 + left, left, pair(a, b), number, press)));
                }
                [Some(_), None] | [None, Some(_)] => {
                    return meter.found(made as usize + 1, || tree.path(number, press));
                }
                _ => {}
            }
        }
        meter.claim(candidates.len().saturating_sub(most_candidates) * size_of::<Candidate>())?;
        most_candidates = most_candidates.max(candidates.len());
        made = loop {
            meter.spend(1)?;
            let Some(Reverse((total, left, state, parent, press))) = candidates.pop() else {
                return Ok(None);
            };
            if total as usize > meter.limit {
                return Ok(None);
            }
            meter.rule_out(total as usize - 1);
            if tree.add(state, parent, press, meter)? {
                break total - left;
            }
        };
    }
}
