use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use super::Boards;
use super::plan::Plan;
use crate::{Board, Monitor, Problem, Puzzle, Size};

/// The true optimum that boards must have, whatever a problem's move limit.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Target {
    /// Any, or none.
    #[default]
    Any,
    /// A number of moves in this range.
    Moves(RangeInclusive<usize>),
    /// No solution.
    Impossible,
}

impl Target {
    /// Exactly so many moves.
    pub fn exactly(moves: usize) -> Self {
        Self::Moves(moves..=moves)
    }

    pub(super) fn accepts(&self, optimum: Option<usize>) -> bool {
        match self {
            Self::Any => true,
            Self::Moves(range) => optimum.is_some_and(|moves| range.contains(&moves)),
            Self::Impossible => optimum.is_none(),
        }
    }
}

impl FromStr for Target {
    type Err = OrderError;

    /// Reads `11`, `9..12` (both ends included) or `impossible`.
    fn from_str(text: &str) -> Result<Self, OrderError> {
        let (least, most) = text.split_once("..").unwrap_or((text, text));
        match (least.parse(), most.trim_start_matches('=').parse()) {
            _ if text.eq_ignore_ascii_case("impossible") => Ok(Self::Impossible),
            (Ok(least), Ok(most)) if least <= most => Ok(Self::Moves(least..=most)),
            _ => Err(OrderError::new("give a number of moves, a range such as 9..12, or `impossible`")),
        }
    }
}

/// Why an order can never be met.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct OrderError(String);

impl OrderError {
    pub(super) fn new(reason: impl fmt::Display) -> Self {
        Self(reason.to_string())
    }
}

/// What boards to make. Anything left open varies from board to board, or is as in the judge problems.
#[derive(Clone, Debug)]
#[non_exhaustive]
#[must_use]
pub struct Order {
    pub(super) puzzle: Puzzle,
    pub(super) problem: Option<Problem>,
    pub(super) size: Option<Size>,
    pub(super) target: Target,
    pub(super) reds: usize,
    pub(super) blues: usize,
    pub(super) holes: usize,
    pub(super) outer_wall: bool,
    pub(super) log_length: usize,
    pub(super) wall_percent: Option<usize>,
    pub(super) unique: bool,
    pub(super) seed: u64,
    pub(super) monitor: Monitor,
}

impl Order {
    /// Boards of `puzzle`.
    pub fn for_puzzle(puzzle: Puzzle) -> Self {
        Self {
            puzzle,
            problem: None,
            size: None,
            target: Target::Any,
            reds: 1,
            blues: 1,
            holes: 1,
            outer_wall: true,
            log_length: 3,
            wall_percent: None,
            unique: false,
            seed: 0,
            monitor: Monitor::new(),
        }
    }

    /// Boards within the constraints of `problem`.
    pub fn for_problem(problem: Problem) -> Self {
        Self { problem: Some(problem), ..Self::for_puzzle(problem.puzzle()) }
    }

    /// The size, outer wall included.
    pub fn size(self, size: Size) -> Self {
        Self { size: Some(size), ..self }
    }

    /// The optimum.
    pub fn target(self, target: Target) -> Self {
        Self { target, ..self }
    }

    /// The number of red marbles.
    pub fn reds(self, reds: usize) -> Self {
        Self { reds, ..self }
    }

    /// The number of blue marbles.
    pub fn blues(self, blues: usize) -> Self {
        Self { blues, ..self }
    }

    /// The number of holes.
    pub fn holes(self, holes: usize) -> Self {
        Self { holes, ..self }
    }

    /// Whether a marble board has a wall all round.
    pub fn outer_wall(self, outer_wall: bool) -> Self {
        Self { outer_wall, ..self }
    }

    /// The log's length.
    pub fn log_length(self, log_length: usize) -> Self {
        Self { log_length, ..self }
    }

    /// The share of walls or trees among the cells that hold nothing else, outer wall aside.
    pub fn wall_percent(self, percent: usize) -> Self {
        Self { wall_percent: Some(percent), ..self }
    }

    /// Whether boards must have exactly one shortest solution.
    pub fn unique_solution(self, unique: bool) -> Self {
        Self { unique, ..self }
    }

    /// The same order and seed give the same boards on every machine.
    pub fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// Lets `monitor` end the search for boards.
    pub fn monitor(self, monitor: &Monitor) -> Self {
        Self { monitor: monitor.clone(), ..self }
    }

    /// The boards, all distinct.
    ///
    /// # Errors
    /// If the order contradicts itself or its problem.
    pub fn boards(&self) -> Result<Boards, OrderError> {
        Plan::new(self.clone()).map(Boards::new)
    }

    /// Looks for ever harder boards, whatever the target, and passes each with its optimum to `found`.
    /// It returns once the [`monitor`](Self::monitor) is cancelled. Run one a core, with different seeds.
    ///
    /// # Errors
    /// As [`boards`](Self::boards).
    pub fn hardest(&self, mut found: impl FnMut(Board, usize)) -> Result<(), OrderError> {
        super::hardest::search(&Plan::new(self.clone().target(Target::Any))?, &mut found);
        Ok(())
    }
}
