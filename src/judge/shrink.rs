//! Making a failing board smaller, while it stays legal and fails in the same way.

use std::io;

use super::fuzz::try_board;
use super::lab::{Lab, bulk};
use crate::generate::{Order, Target};
use crate::mistakes::Hypothesis;
use crate::{Board, Cell, Grid, Monitor, Move, Options, Problem, Puzzle, Size};

const TERRAIN: &[u8] = b"#.10";

/// `grid` without some rows and some columns.
fn without(grid: &Grid, rows: std::ops::Range<usize>, cols: std::ops::Range<usize>) -> Grid {
    let skip = |place: usize, gap: &std::ops::Range<usize>| {
        if place < gap.start { place } else { place + gap.len() }
    };
    let size = Size::new(grid.size().rows - rows.len(), grid.size().cols - cols.len());
    Grid::from_fn(size, |cell| grid[Cell::new(skip(cell.row, &rows), skip(cell.col, &cols))])
}

/// `grid` with rows or columns taken out, the most first. A forest must stay square, so it loses both.
fn cuts(grid: &Grid, puzzle: Puzzle) -> Vec<Grid> {
    let Size { rows, cols } = grid.size();
    let mut grids = Vec::new();
    for count in std::iter::successors(Some(rows.max(cols) / 2), |count| Some(count / 2))
        .take_while(|&count| count > 0)
    {
        let gaps = |side: usize| {
            let last = side.checked_sub(count).filter(|&last| last > 0);
            last.into_iter()
                .flat_map(move |last| (0..last).step_by(count).chain([last]))
                .map(move |first| first..first + count)
        };
        if puzzle == Puzzle::Log {
            let pairs = gaps(rows).flat_map(|rows| gaps(cols).map(move |cols| (rows.clone(), cols)));
            grids.extend(
                pairs.step_by(1 + (rows / count).pow(2) / 150).map(|(rows, cols)| without(grid, rows, cols)),
            );
        } else {
            grids.extend(
                gaps(rows)
                    .map(|rows| without(grid, rows, 0..0))
                    .chain(gaps(cols).map(|cols| without(grid, 0..0, cols))),
            );
        }
    }
    grids
}

/// `grid` with one wall gone, or with one piece a cell further on.
fn touch_ups(grid: &Grid, puzzle: Puzzle) -> Vec<Grid> {
    let [wall, floor] = if puzzle == Puzzle::Log { *b"10" } else { *b"#." };
    let edited = |from: &[Cell], to: &[Cell], symbol: u8| {
        let mut edited = grid.clone();
        from.iter().for_each(|&cell| edited[cell] = floor);
        to.iter()
            .all(|&cell| TERRAIN.contains(&std::mem::replace(&mut edited[cell], symbol)))
            .then_some(edited)
    };
    let mut grids = Vec::new();
    for symbol in *b"RBOoE" {
        let cells: Vec<Cell> = grid.find(symbol).collect();
        for (piece, step) in cells
            .chunks(if puzzle == Puzzle::Log { 3 } else { 1 })
            .flat_map(|piece| Move::DIRECTIONS.map(|step| (piece, step)))
        {
            let moved: Option<Vec<Cell>> =
                piece.iter().map(|&cell| grid.size().neighbour(cell, step)).collect();
            grids.extend(moved.and_then(|moved| edited(piece, &moved, symbol)));
        }
    }
    grids.extend(grid.find(wall).filter_map(|cell| edited(&[cell], &[], floor)));
    grids
}

/// The legal boards among `grids` that are smaller than `board`, and that `cause` would get wrong.
fn promising(
    problem: Problem,
    board: &Board,
    cause: Option<&Hypothesis>,
    grids: Vec<Grid>,
) -> impl Iterator<Item = Board> {
    let to_beat = bulk(board);
    let boards = grids.into_iter().filter_map(|grid| Board::from_grid(&grid).ok());
    boards.filter(move |board| {
        problem.admits(board).is_ok()
            && bulk(board) < to_beat
            && cause.is_none_or(|cause| cause.fails_on(board))
    })
}

/// Takes away whatever can go, until nothing can. Walls and pieces are left alone unless `thorough`.
pub(super) fn pare(lab: &mut Lab, cause: Option<&Hypothesis>, thorough: bool) -> io::Result<()> {
    let problem = lab.trial.problem;
    while lab.has_time() {
        let board = lab.smallest().board.clone();
        let grid = board.to_grid();
        let mut grids = cuts(&grid, problem.puzzle());
        if thorough {
            grids.extend(touch_ups(&grid, problem.puzzle()));
        }
        let mut candidates = promising(problem, &board, cause, grids).peekable();
        loop {
            if candidates.peek().is_none() || !lab.has_time() {
                return Ok(());
            }
            if lab.try_boards(candidates.by_ref().take(16).collect(), true)? {
                break;
            }
        }
    }
    Ok(())
}

/// Tries fresh boards of smaller sizes, for when no part of the failing one can go. A known `cause`
/// picks out the few that are worth a run.
pub(super) fn start_afresh(lab: &mut Lab, cause: Option<&Hypothesis>, alarm: &Monitor) -> io::Result<()> {
    /// Rounds without a smaller board before this stops.
    const PATIENCE: usize = 120;
    let problem = lab.trial.problem;
    let order = Order::for_problem(problem).monitor(alarm);
    let mut idle = 0;
    for round in 0.. {
        let board = lab.smallest().board.clone();
        let is_smaller =
            |size: &Size| size.area() < board.size().area() && problem.admits_size(*size).is_ok();
        let mut sizes: Vec<Size> = problem
            .sides()
            .flat_map(|rows| problem.sides().map(move |cols| Size::new(rows, cols)))
            .filter(is_smaller)
            .collect();
        sizes.retain(|&size| order.clone().size(size).boards().is_ok());
        if sizes.is_empty() || idle == PATIENCE || !lab.has_time() {
            break;
        }
        let optimum = board.fewest_moves(&Options::new()).solved();
        let attempt = |number: usize| {
            let size = sizes[number * 7919 % sizes.len()];
            let target = match (number % 4, optimum) {
                (0, Some(moves)) if moves <= size.area() / 2 => Target::exactly(moves),
                (1, _) | (0, None) => Target::Impossible,
                (2, _) => Target::Moves(2..=6),
                _ => Target::Any,
            };
            try_board(&order.clone().size(size).target(target), number).map(|board| board.to_grid())
        };
        let grids = (16 * round..16 * (round + 1)).filter_map(attempt).collect();
        let mut boards: Vec<Board> = promising(problem, &board, cause, grids).collect();
        boards.sort_by_key(|board| board.size().area());
        idle += 1;
        if lab.try_boards(boards, true)? {
            idle = 0;
            pare(lab, cause, false)?;
        }
    }
    Ok(())
}
