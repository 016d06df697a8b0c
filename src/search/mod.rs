//! Budgets, outcomes, and the parts that engines are built from.

mod breadth_first;
mod meter;
mod options;
mod outcome;
mod tree;

pub(crate) use breadth_first::{Next, breadth_first};
pub(crate) use meter::{Found, Meter, Searched};
pub use options::{Monitor, Options};
pub use outcome::{GaveUp, Outcome, Reason};
pub(crate) use tree::{Key, Tree};
