//! Simulated annealing toward the longest shortest solution.

use super::Dice;
use super::plan::Plan;
use crate::puzzles::marbles::{Layout, Scorer};
use crate::{Board, Puzzle, Size};

/// Passes on each board that beats all before it.
struct Record<'a> {
    plan: &'a Plan,
    moves: usize,
    found: &'a mut dyn FnMut(Board, usize),
}

impl Record<'_> {
    fn offer(&mut self, board: Board, moves: usize) {
        if moves > self.moves && self.plan.ambiguity(&board) == 0 {
            self.moves = moves;
            (self.found)(board, moves);
        }
    }
}

pub(super) fn search(plan: &Plan, found: &mut dyn FnMut(Board, usize)) {
    let (order, size) = (&plan.order, plan.largest());
    let is_usual_pair = order.puzzle == Puzzle::Marbles && plan.pieces == b"RBO" && order.outer_wall;
    let mut record = Record { plan, moves: 0, found };
    // Runs grow longer, so that any length of time is well used.
    for run in (0..).take_while(|_| !order.monitor.is_cancelled()) {
        let (dice, steps) = (&mut Dice::new(order.seed, run), 20_000 << run.min(5));
        if is_usual_pair && size.rows.max(size.cols) <= 10 && order.wall_percent.is_none() {
            anneal_layout(&mut record, size, steps, dice);
        } else {
            anneal_grid(&mut record, size, steps, dice);
        }
    }
}

/// Changes `state` at random `steps` times, taking worse scores ever less often. `heat` is where
/// [`Dice::tolerance`] starts and ends.
fn anneal<T: Clone>(
    plan: &Plan,
    mut state: T,
    (steps, heat): (usize, [usize; 2]),
    dice: &mut Dice,
    mut change_and_score: impl FnMut(&mut T, &mut Dice) -> usize,
) {
    let mut score = 0;
    for step in (0..steps).take_while(|_| !plan.order.monitor.is_cancelled()) {
        let mut changed = state.clone();
        let changed_score = change_and_score(&mut changed, dice);
        if changed_score + dice.tolerance(heat[0] - (heat[0] - heat[1]) * step / steps) >= score {
            (state, score) = (changed, changed_score);
        }
    }
}

/// Each layout is scored by its hardest start, so only the walls and the hole need finding.
fn anneal_layout(record: &mut Record, size: Size, steps: usize, dice: &mut Dice) {
    let (cells, mut scorer) = (Layout::inside(size), Scorer::default());
    let hole = dice.pick(&cells);
    let floor = cells.iter().fold(1 << hole, |floor, cell| floor | u64::from(dice.chance(72)) << cell);
    let inside = cells.iter().fold(0_u64, |inside, cell| inside | 1 << cell);
    let heat = [170, 85].map(|heat| heat * cells.len() / 64);
    anneal(record.plan, Layout { floor, hole }, (steps, heat), dice, |layout, dice| {
        let mut cell = dice.pick(&cells);
        if dice.chance(5) {
            layout.hole = cell;
        } else {
            layout.floor ^= 1 << cell;
            while dice.chance(45) {
                cell = cell.wrapping_add_signed(dice.pick(&[-9, -8, -7, -1, 1, 7, 8, 9])) % 64;
                layout.floor ^= 1 << cell;
            }
        }
        layout.floor = layout.floor & inside | 1 << layout.hole;
        let score = scorer.hardest_rest(*layout).tilts;
        if score >= record.moves {
            let start = scorer.hardest_start(*layout);
            if let Ok(board) = Board::from_grid(&layout.to_grid(size, start)) {
                record.offer(board, start.tilts);
            }
        }
        score
    });
}

fn anneal_grid(record: &mut Record, size: Size, steps: usize, dice: &mut Dice) {
    let plan = record.plan;
    let mazes =
        (0..if plan.may_use_mazes() { 20 } else { 0 }).take_while(|_| !plan.order.monitor.is_cancelled());
    let maze = mazes
        .filter_map(|_| plan.maze(size, 100, dice))
        .max_by_key(|grid| plan.measure(grid).and_then(|(_, moves)| moves));
    let heat = if maze.is_some() { [60, 20] } else { [150, 40] };
    let Some(grid) = maze.or_else(|| plan.random_grid(size, dice)) else { return };
    anneal(plan, grid, (steps, heat), dice, |grid, dice| {
        match plan.mutate(grid, dice).and_then(|()| plan.measure(grid)) {
            Some((board, Some(moves))) => {
                record.offer(board, moves);
                moves
            }
            _ => 0,
        }
    });
}
