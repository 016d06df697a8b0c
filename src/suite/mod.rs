//! A designed set of boards for each problem.
//!
//! The boards are stored, so that a suite is ready at once. `recipes` makes them from the rules and the
//! constraints, and knows nothing of the catalogue of mistakes, which is only used to check the result.

#[cfg(test)]
mod recipes;
#[cfg(test)]
mod tests;

use rustc_hash::FxHashSet;

use crate::{Board, Grid, Problem, Puzzle};

/// A board, with a name that says what it tests.
#[derive(Clone, Debug)]
pub struct Case {
    name: String,
    board: Board,
}

impl Case {
    pub(crate) fn new(name: String, board: Board) -> Self {
        Self { name, board }
    }

    /// The name, which can be part of a file name.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The board.
    pub fn board(&self) -> &Board {
        &self.board
    }
}

/// What each of [`Grid::transformed`]'s symmetries adds to a name.
const SYMMETRIES: [&str; 8] = [
    "",
    "-mirrored",
    "-flipped",
    "-half-turned",
    "-transposed",
    "-turned-left",
    "-turned-right",
    "-antitransposed",
];

/// A line of a stored suite: name, optimum (`-` for none), symmetries to use, and rows joined by `/`.
struct Stored {
    name: &'static str,
    #[cfg(test)]
    optimum: Option<usize>,
    symmetries: &'static str,
    grid: Grid,
}

fn stored(puzzle: Puzzle) -> Vec<Stored> {
    let text = match puzzle {
        Puzzle::Marbles => include_str!("marbles.txt"),
        Puzzle::Log => include_str!("log.txt"),
        Puzzle::Coins => include_str!("coins.txt"),
    };
    let read = |line: &'static str| {
        let [name, _optimum, symmetries, rows] = line.split(' ').collect::<Vec<_>>().try_into().ok()?;
        Some(Stored {
            name,
            #[cfg(test)]
            optimum: _optimum.parse().ok(),
            symmetries,
            grid: Grid::from_rows(rows.split('/')).ok()?,
        })
    };
    text.lines().map(|line| read(line).expect("the stored suites are well formed")).collect()
}

impl Problem {
    /// A few hundred boards that cover every rule in every direction and every bound, likeliest failures first.
    pub fn suite(self) -> Vec<Case> {
        let stored = stored(self.puzzle());
        let mut seen = FxHashSet::default();
        // Every idea comes once before any comes again in another orientation.
        let turns = (0..SYMMETRIES.len()).flat_map(|turn| stored.iter().map(move |stored| (turn, stored)));
        let case = |(turn, stored): (usize, &Stored)| {
            let symmetry = usize::from(stored.symmetries.as_bytes().get(turn)? - b'0');
            let board =
                Board::from_grid(&stored.grid.transformed(symmetry)).expect("the stored boards are valid");
            seen.insert(board.clone())
                .then(|| Case::new(format!("{}{}", stored.name, SYMMETRIES[symmetry]), board))
        };
        turns.filter_map(case).collect()
    }
}
