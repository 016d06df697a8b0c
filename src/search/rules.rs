use super::{Meter, Position, Searched};
use crate::grid::{BoardError, Cell, Grid, Move, Size};

/// What a cell is, whatever stands on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Terrain {
    /// Floor or ground.
    Open,
    /// Stops marbles and coins.
    Wall,
    /// Swallows marbles.
    Hole,
    /// Stops the log.
    Tree,
    /// Ground on which the log must come to lie.
    Goal,
}

/// How a game stands after a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Status {
    /// Neither won nor lost yet.
    Playing,
    /// Won.
    Won,
    /// Lost: a blue marble dropped, or both coins fell.
    Lost,
}

/// Why a move cannot be made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Refusal {
    /// The log would hit the tree on this cell.
    #[error("the log hits the tree at {0}")]
    Tree(Cell),
    /// The log would cross the board's edge.
    #[error("the log crosses the edge")]
    Edge,
    /// This puzzle has no such move.
    #[error("this puzzle has no such move")]
    NoSuchMove,
    /// Nothing would move. Only [`Game::play_unless_idle`](crate::Game::play_unless_idle) minds.
    #[error("nothing moves that way")]
    Idle,
    /// The game was already won or lost.
    #[error("the game is already over")]
    GameOver,
}

/// A validated board of one puzzle.
///
/// [`apply`](Self::apply) is the one plain statement of the rules. Replay, play, drawing and the
/// reference search all go through it, and tests hold [`search`](Self::search) to it.
pub(crate) trait Rules: Sized {
    const MOVES: &'static [Move];

    /// Whether `grid` is meant as this puzzle, given that no puzzle registered earlier took it.
    fn recognises(grid: &Grid) -> bool;

    fn from_grid(grid: &Grid) -> Result<Self, BoardError>;

    fn to_grid(&self) -> Grid;

    fn size(&self) -> Size;

    fn terrain(&self, cell: Cell) -> Terrain;

    fn start(&self) -> Position;

    /// The same terrain with `position`, which is still in play, as the start.
    fn starting_from(&self, position: &Position) -> Self;

    /// Makes `step`, one of [`MOVES`](Self::MOVES), from a position that is still in play.
    fn apply(&self, position: &Position, step: Move) -> Result<(Position, Status), Refusal>;

    /// The fast search.
    fn search(&self, meter: &mut Meter) -> Searched;
}
