//! The types of the first release, which know its three puzzles by name. They are a thin layer over [`crate::rules`].

pub(crate) mod board;
pub(crate) mod case;
pub(crate) mod game;
pub mod mistakes;
pub(crate) mod order;
pub(crate) mod picture;
pub(crate) mod position;
pub(crate) mod problem;
pub(crate) mod reading;
#[cfg(test)]
pub(crate) mod samples;
pub mod text;
