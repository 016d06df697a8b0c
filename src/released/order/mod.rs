#[cfg(test)]
mod tests;

use super::board::{Board, Puzzle};
use super::problem::Problem;
use crate::generate::{Instances, OrderError, Plan, Request, Target};
use crate::grid::Size;
use crate::language::message;
use crate::puzzles::{log, marbles};
use crate::search::Monitor;
use crate::task::Task;

/// What boards to make. Anything left open varies from board to board, or is as in the judge problems.
#[derive(Clone, Debug)]
#[non_exhaustive]
#[must_use]
pub struct Order {
    puzzle: Puzzle,
    pieces: Pieces,
    request: Request,
}

/// What an order may change of its puzzle's legend.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "cli", derive(clap::Args), command(about = None, long_about = None))]
pub(crate) struct Pieces {
    /// Red marbles
    #[cfg_attr(feature = "cli", arg(long, value_name = "N", default_value_t = Pieces::USUAL.reds))]
    reds: usize,
    /// Blue marbles
    #[cfg_attr(feature = "cli", arg(long, value_name = "N", default_value_t = Pieces::USUAL.blues))]
    blues: usize,
    /// Holes
    #[cfg_attr(feature = "cli", arg(long, value_name = "N", default_value_t = Pieces::USUAL.holes))]
    holes: usize,
    /// Leave out the wall round a marble board
    #[cfg_attr(feature = "cli", arg(long))]
    no_outer_wall: bool,
    /// The log's length, an odd number
    #[cfg_attr(feature = "cli", arg(long, value_name = "N", default_value_t = Pieces::USUAL.log_length))]
    log_length: usize,
}

impl Order {
    /// Boards of `puzzle`.
    pub fn for_puzzle(puzzle: Puzzle) -> Self {
        let alike = Problem::ALL.iter().find(|problem| problem.puzzle() == puzzle);
        let mut order = Self::for_problem(*alike.expect("each puzzle has a problem"));
        order.request.task = None;
        order
    }

    /// Boards within the constraints of `problem`.
    pub fn for_problem(problem: Problem) -> Self {
        Self { puzzle: problem.puzzle(), pieces: Pieces::USUAL, request: Request::for_task(problem.task()) }
    }

    /// The size, outer wall included.
    pub fn size(self, size: Size) -> Self {
        Self { request: self.request.size(size), ..self }
    }

    /// The optimum.
    pub fn target(self, target: Target) -> Self {
        Self { request: self.request.target(target), ..self }
    }

    /// The number of red marbles.
    pub fn reds(self, reds: usize) -> Self {
        Self { pieces: Pieces { reds, ..self.pieces }, ..self }
    }

    /// The number of blue marbles.
    pub fn blues(self, blues: usize) -> Self {
        Self { pieces: Pieces { blues, ..self.pieces }, ..self }
    }

    /// The number of holes.
    pub fn holes(self, holes: usize) -> Self {
        Self { pieces: Pieces { holes, ..self.pieces }, ..self }
    }

    /// Whether a marble board has a wall all round.
    pub fn outer_wall(self, outer_wall: bool) -> Self {
        Self { pieces: Pieces { no_outer_wall: !outer_wall, ..self.pieces }, ..self }
    }

    /// The log's length.
    pub fn log_length(self, log_length: usize) -> Self {
        Self { pieces: Pieces { log_length, ..self.pieces }, ..self }
    }

    /// The share of walls or trees among the cells that hold nothing else, outer wall aside.
    pub fn wall_percent(self, percent: usize) -> Self {
        Self { request: self.request.wall_percent(percent), ..self }
    }

    /// Whether boards must have exactly one shortest solution.
    pub fn unique_solution(self, unique: bool) -> Self {
        Self { request: self.request.unique_solution(unique), ..self }
    }

    /// The same order and seed give the same boards on every machine.
    pub fn seed(self, seed: u64) -> Self {
        Self { request: self.request.seed(seed), ..self }
    }

    /// Lets `monitor` end the search for boards.
    pub fn monitor(self, monitor: &Monitor) -> Self {
        Self { request: self.request.monitor(monitor), ..self }
    }

    /// The boards, all distinct.
    ///
    /// # Errors
    /// If the order contradicts itself or its problem.
    pub fn boards(&self) -> Result<Boards, OrderError> {
        self.request()?.instances().map(Boards)
    }

    /// Looks for ever harder boards, whatever the target, and passes each with its optimum to `found`.
    /// It returns once the [`monitor`](Self::monitor) is cancelled. Run one a core, with different seeds.
    ///
    /// # Errors
    /// As [`boards`](Self::boards).
    pub fn hardest(&self, mut found: impl FnMut(Board, usize)) -> Result<(), OrderError> {
        let plan = Plan::new(self.request()?.target(Target::Any))?;
        plan.hardest(&mut |instance, moves| found(Board::of(&instance), moves));
        Ok(())
    }

    pub(crate) fn request(&self) -> Result<Request, OrderError> {
        self.pieces.apply(Some(self.puzzle), self.request.clone())
    }
}

impl Pieces {
    const USUAL: Self = Self { reds: 1, blues: 1, holes: 1, no_outer_wall: false, log_length: 3 };
    pub(crate) const EXAMPLES: &str = "\
Examples:
  trundle gen 13460 --moves 11 --count 50 --seed 1
  trundle gen log --size 20x30 --moves 80..100
  trundle gen marbles --size 5x5 --no-outer-wall --reds 2 --blues 2 --moves 15 --unique
  trundle gen 15653 --hardest --time 40";
    const MOST: usize = 10_000;

    /// The request for `task`. One that `stands_for_its_puzzle` does not bind the sizes or pieces of a [`Board`].
    pub(crate) fn request(
        self,
        task: &'static Task,
        stands_for_its_puzzle: bool,
    ) -> Result<Request, OrderError> {
        let (puzzle, mut request) = (Problem::of(task).map(Problem::puzzle), Request::for_task(task));
        if stands_for_its_puzzle && puzzle.is_some() {
            request.task = None;
        }
        self.apply(puzzle, request)
    }

    fn apply(self, puzzle: Option<Puzzle>, mut request: Request) -> Result<Request, OrderError> {
        self.check(puzzle, request.task)?;
        request.outer_wall &= !self.no_outer_wall;
        for symbol in &mut request.legend {
            match (puzzle, symbol.byte) {
                (Some(Puzzle::Marbles), marbles::RED) => symbol.count = self.reds..=self.reds,
                (Some(Puzzle::Marbles), marbles::BLUE) => symbol.count = self.blues..=self.blues,
                (Some(Puzzle::Marbles), marbles::HOLE) => symbol.count = self.holes..=self.holes,
                (Some(Puzzle::Log), log::LOG | log::GOAL) => symbol.length = self.log_length,
                _ => {}
            }
        }
        Ok(request)
    }

    fn check(self, puzzle: Option<Puzzle>, task: Option<&Task>) -> Result<(), OrderError> {
        let usual_marbles = self == Self { log_length: self.log_length, ..Self::USUAL };
        let usual_log = self.log_length == Self::USUAL.log_length;
        Err(OrderError(match task.zip(puzzle) {
            _ if !usual_marbles && puzzle != Some(Puzzle::Marbles) => message!(
                "marbles, holes and the outer wall are options of the marble puzzle",
                "구슬, 구멍, 바깥 벽은 구슬 퍼즐의 옵션입니다"
            ),
            _ if !usual_log && puzzle != Some(Puzzle::Log) => {
                message!(
                    "the log's length is an option of the log puzzle",
                    "통나무 길이는 통나무 퍼즐의 옵션입니다"
                )
            }
            Some((task, puzzle)) if self != Self::USUAL => message!(
                "{task} fixes its pieces; order the puzzle `{puzzle}` to change them",
                "{task}번은 말이 정해져 있습니다. 바꾸려면 퍼즐 `{puzzle}`을 지정하세요"
            ),
            _ if self.reds == 0 || self.holes == 0 => {
                message!("a board needs a red marble and a hole", "빨간 구슬과 구멍이 있어야 합니다")
            }
            _ if self.reds.max(self.blues).max(self.holes) > Self::MOST => {
                message!("there can be at most 10,000 pieces of a kind", "한 종류의 말은 10,000개까지입니다")
            }
            _ if self.log_length.is_multiple_of(2) || !(3..=Size::MAX_SIDE).contains(&self.log_length) => {
                message!("a log's length is odd, from 3 to 65,535", "통나무 길이는 3~65,535의 홀수입니다")
            }
            _ => return Ok(()),
        }))
    }
}

/// Distinct boards that meet an [`Order`]. It ends as [`Instances`] does.
pub struct Boards(Instances);

impl Boards {
    /// Whether it is proved that no more boards meet the order.
    pub fn is_exhausted(&self) -> bool {
        self.0.is_exhausted()
    }

    /// Among the boards tried, the optimum that came nearest to the target.
    pub fn nearest(&self) -> Option<usize> {
        self.0.nearest()
    }
}

impl Iterator for Boards {
    type Item = Board;

    fn next(&mut self) -> Option<Board> {
        self.0.next().as_ref().map(Board::of)
    }
}
