//! The types of the first release, which know its three puzzles by name. They are a thin layer over [`crate::rules`].

pub(crate) mod board;
pub(crate) mod bridge;
pub(crate) mod game;
pub(crate) mod position;
pub(crate) mod problem;
