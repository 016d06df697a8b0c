//! Judging a program: build it, run it on boards, and on a failure find a small board and the cause.

mod build;
mod diagnose;
mod fuzz;
mod group;
mod java;
mod lab;
mod process;
mod program;
mod shrink;
#[cfg(test)]
mod tests;
mod trial;
mod usage;
mod verdict;

pub(crate) use build::{BuildError, Toolchain, build};
pub(crate) use fuzz::fresh_cases;
pub(crate) use group::Supervisor;
pub(crate) use process::Invocation;
pub(crate) use program::{Limits, Program};
pub(crate) use trial::{Counterexample, Stage, Tally, Trial};
pub(crate) use verdict::Verdict;
