//! Edits to a board. One that would leave it invalid is refused, so there is always something to draw.

use serde::Deserialize;
use trundle::{Board, Cell, Grid, Puzzle, Size};

#[derive(Deserialize)]
pub struct Stroke {
    symbol: char,
    row: usize,
    col: usize,
    /// Whether a marble or hole is added, and not moved.
    adds: bool,
}

const TERRAIN: &[u8] = b"#.10";

fn floor(board: &Board) -> u8 {
    if board.puzzle() == Puzzle::Log { b'0' } else { b'.' }
}

fn cells(size: Size) -> impl Iterator<Item = Cell> {
    (0..size.rows).flat_map(move |row| (0..size.cols).map(move |col| Cell::new(row, col)))
}

fn validate(grid: &Grid) -> Result<Board, String> {
    Board::from_grid(grid).map_err(|error| error.message().to_owned())
}

/// Terrain is painted, a piece moves there (the nearest, of several), and a line pressed on its centre turns.
pub fn paint(board: &Board, stroke: &Stroke) -> Result<Board, String> {
    let (mut grid, size, at) = (board.to_grid(), board.size(), Cell::new(stroke.row, stroke.col));
    let symbol = u8::try_from(stroke.symbol).map_err(|error| error.to_string())?;
    if board.terrain(at).is_none() {
        return Ok(board.clone());
    }
    let alike: Vec<Cell> =
        cells(size).filter(|&cell| grid[cell] == symbol && !TERRAIN.contains(&symbol)).collect();
    let (mut lifted, mut placed) = (Vec::new(), vec![at]);
    if board.puzzle() == Puzzle::Log && !alike.is_empty() {
        let (length, reach) = (alike.len(), alike.len() / 2);
        let upright = (alike[0].col == alike[1].col) != (alike[reach] == at);
        let (along, side) = if upright { (at.row, size.rows) } else { (at.col, size.cols) };
        let first =
            along.saturating_sub(reach).min(side.checked_sub(length).ok_or("it does not fit that way")?);
        placed = (first..first + length)
            .map(|along| if upright { Cell::new(along, at.col) } else { Cell::new(at.row, along) })
            .collect();
        lifted = alike;
    } else if !stroke.adds {
        lifted.extend(
            alike.into_iter().min_by_key(|cell| cell.row.abs_diff(at.row) + cell.col.abs_diff(at.col)),
        );
    }
    lifted.into_iter().for_each(|cell| grid[cell] = floor(board));
    // Only the eraser removes a piece, so that a wall can be dragged across one.
    if symbol != floor(board) && placed.iter().any(|&cell| !TERRAIN.contains(&grid[cell])) {
        return Ok(board.clone());
    }
    placed.into_iter().for_each(|cell| grid[cell] = symbol);
    validate(&grid)
}

/// Adds or removes rows at the bottom and columns at the right, inside the outer wall if there is one.
pub fn resize(board: &Board, size: Size) -> Result<Board, String> {
    let (old, grid) = (board.size(), board.to_grid());
    let is_rim = |size: Size, cell: Cell| {
        cell.row.min(cell.col) == 0 || cell.row + 1 == size.rows || cell.col + 1 == size.cols
    };
    let is_walled = cells(old).all(|cell| !is_rim(old, cell) || grid[cell] == b'#');
    let symbol = |cell: Cell| match cell.row < old.rows && cell.col < old.cols {
        _ if is_walled && is_rim(size, cell) => b'#',
        true if !(is_walled && is_rim(old, cell)) => grid[cell],
        _ => floor(board),
    };
    let rows =
        (0..size.rows).map(|row| (0..size.cols).map(|col| symbol(Cell::new(row, col))).collect::<Vec<_>>());
    let resized = Grid::from_rows(rows).map_err(|error| error.message().to_owned())?;
    let pieces = |grid: &Grid| grid.rows().flatten().filter(|symbol| !TERRAIN.contains(symbol)).count();
    if pieces(&resized) < pieces(&grid) {
        Err("a piece is in the way".to_owned())
    } else {
        validate(&resized)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn board(rows: &str) -> Board {
        rows.replace('/', "\n").parse().unwrap()
    }

    #[test]
    fn strokes_paint_move_add_and_turn() {
        for (before, symbol, [row, col], adds, after) in [
            ("R..O", '#', [0, 1], false, "R#.O"),
            ("R..O", '#', [0, 0], false, "R..O"),
            ("R..O", 'R', [0, 2], false, "..RO"),
            ("R..O", 'R', [0, 2], true, "R.RO"),
            ("o....o", 'o', [0, 3], false, "o..o.."),
            ("000E/BBBE/000E", 'B', [1, 1], false, "0B0E/0B0E/0B0E"),
            ("000E/BBBE/000E", 'B', [2, 0], false, "000E/000E/BBBE"),
        ] {
            assert_eq!(paint(&board(before), &Stroke { symbol, row, col, adds }), Ok(board(after)));
        }
        let erased = paint(&board("R..O"), &Stroke { symbol: '.', row: 0, col: 3, adds: false });
        assert_eq!(erased, Err("the board has no hole".to_owned()));
    }

    #[test]
    fn resizing_keeps_the_outer_wall_and_the_pieces() {
        assert_eq!(resize(&board("####/#RO#/####"), Size::new(3, 5)), Ok(board("#####/#RO.#/#####")));
        assert!(resize(&board("#####/#ROB#/#####"), Size::new(3, 4)).is_err());
    }
}
