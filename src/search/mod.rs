//! What all puzzles share: the plain form of their rules, budgets, outcomes and breadth-first search.

mod breadth_first;
mod meter;
mod options;
mod outcome;
mod position;
mod rules;
mod tree;

pub(crate) use breadth_first::{Next, breadth_first, count_shortest, plain_search};
pub(crate) use meter::{Found, Meter, Searched};
pub use options::{Monitor, Options};
pub use outcome::{GaveUp, Outcome, Reason};
pub use position::{Piece, PieceKind, Position};
pub(crate) use rules::Rules;
pub use rules::{Refusal, Status, Terrain};
pub(crate) use tree::{State, Tree};
