//! Budgets, outcomes, and the parts that engines are built from.

mod arrivals;
mod branches;
mod budget;
mod flood;
mod options;
mod outcome;
mod padded;
mod sweep;
mod trail;
mod tree;
mod wave;

pub(crate) use arrivals::Arrivals;
pub(crate) use branches::{Branches, Link};
pub(crate) use budget::{Budget, Found, Searched};
pub(crate) use flood::{Ground, Patch};
pub use options::{Monitor, Options};
pub use outcome::{GaveUp, Outcome, Reason};
pub(crate) use padded::Padded;
pub(crate) use sweep::{Patience, Swept, try_sweeping};
pub(crate) use trail::Trail;
pub(crate) use tree::Tree;
pub(crate) use wave::Wave;
