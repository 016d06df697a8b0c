//! What release 0.1.0 (commit 5fda37c) promised: programs written against it keep working, and the files
//! that it stored keep opening.
//!
//! These tests pass on that commit. If one fails, mend the product; change the test only where the release
//! gave a wrong result. Left free are the wording of messages, the choice among shortest solutions, and the
//! boards that a seed gives.

mod commands;
#[path = "../common/mod.rs"]
mod common;
mod files;
mod library;
mod problems;
mod types;

/// A board whose search is long enough to meet any small budget.
fn crowded() -> trundle::Board {
    let rows =
        ["R.#..R.B", ".B...#.R", "#..R....", "R...O.#B", "..#.....", "B..R.#.R", ".#...B..", "R.B.#..R"];
    board(&rows.map(|row| row.repeat(3)).join("/"))
}

/// A board from its rows, joined by `/`.
fn board(rows: &str) -> trundle::Board {
    rows.replace('/', "\n").parse().unwrap()
}
