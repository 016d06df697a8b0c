//! Boards to order.
//!
//! ```
//! use trundle::generate::{Order, Target};
//! use trundle::{Options, Outcome};
//!
//! let order = Order::for_problem("13460".parse()?).target(Target::exactly(11)).seed(7);
//! for board in order.boards()?.take(3) {
//!     assert_eq!(board.fewest_moves(&Options::new()), Outcome::Solved(11));
//! }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod boards;
mod climb;
mod dice;
mod exhaust;
mod hardest;
mod maze;
mod order;
mod plan;
mod sketch;
#[cfg(test)]
mod tests;

pub use boards::Boards;
pub(crate) use dice::Dice;
pub use order::{Order, OrderError, Target};
