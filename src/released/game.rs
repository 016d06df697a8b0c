use super::board::Board;
use super::position::Position;
use crate::grid::{Cell, Move};
use crate::rules::{Action, Balk, Play, Status};
use crate::search::{Options, Outcome};

/// A board and the moves made on it so far.
#[derive(Clone, Debug)]
pub struct Game {
    pub(crate) play: Play,
    // The same as `play` holds, in the types that the accessors lend out.
    board: Board,
    moves: Vec<Move>,
    positions: Vec<Position>,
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
    /// Nothing would move. Only [`Game::play_unless_idle`] minds.
    #[error("nothing moves that way")]
    Idle,
    /// The game was already won or lost.
    #[error("the game is already over")]
    GameOver,
}

impl Refusal {
    fn of(balk: Balk) -> Self {
        match balk {
            Balk::Refused { obstacle, .. } => obstacle.map_or(Self::Edge, Self::Tree),
            Balk::NoSuchMove => Self::NoSuchMove,
            Balk::Idle => Self::Idle,
            Balk::GameOver => Self::GameOver,
        }
    }
}

/// Where and why some moves fail to win on the last one.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct ReplayError(String);

pub(super) fn move_of(action: &Action) -> Move {
    Move::ALL
        .into_iter()
        .find(|step| step.action() == action)
        .expect("the released puzzles have no other moves")
}

impl Game {
    /// A game at its start.
    pub fn new(board: Board) -> Self {
        let play = Play::new(board.to_instance());
        Self { positions: vec![Position::of(play.state())], play, board, moves: Vec::new() }
    }

    /// The board as it was dealt.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The board that starts from the current position. There is none once the game is over, or while one piece
    /// hides another or the goal.
    pub fn to_board(&self) -> Option<Board> {
        let setup =
            self.play.instance().redrawn(self.play.state()).filter(|_| self.status() == Status::Playing)?;
        Board::from_grid(&setup.grid).ok()
    }

    /// The moves made.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// The start, then the position after each move.
    pub fn positions(&self) -> &[Position] {
        &self.positions
    }

    /// Where the pieces are now.
    pub fn position(&self) -> &Position {
        &self.positions[self.moves.len()]
    }

    /// Whether the game is won, lost or still going.
    pub fn status(&self) -> Status {
        self.play.status()
    }

    fn change<T>(&mut self, change: impl FnOnce(&mut Play) -> T) -> T {
        let result = change(&mut self.play);
        let kept = self.moves.len().min(self.play.actions().len());
        self.moves.splice(kept.., self.play.actions()[kept..].iter().copied().map(move_of));
        self.positions.splice(kept + 1.., self.play.states()[kept + 1..].iter().map(Position::of));
        result
    }

    /// Makes a move. A tilt or press that moves nothing still counts.
    ///
    /// # Errors
    /// If the move cannot be made; the game is then unchanged.
    pub fn play(&mut self, step: Move) -> Result<Status, Refusal> {
        self.change(|play| play.play(step.action())).map_err(Refusal::of)
    }

    /// As [`play`](Self::play), but spares a player a move that changes nothing.
    ///
    /// # Errors
    /// As [`play`](Self::play), or [`Refusal::Idle`].
    pub fn play_unless_idle(&mut self, step: Move) -> Result<Status, Refusal> {
        self.change(|play| play.play_unless_idle(step.action())).map_err(Refusal::of)
    }

    /// Makes all of `moves`, as far as they go.
    ///
    /// # Errors
    /// Unless the last of them wins. The game is left where they stopped.
    pub fn replay(&mut self, moves: &[Move]) -> Result<(), ReplayError> {
        let actions: Vec<_> = moves.iter().map(|step| step.action()).collect();
        self.change(|play| play.replay(&actions)).map_err(|why| ReplayError(why.en))
    }

    /// Takes back the last move, and returns it.
    pub fn undo(&mut self) -> Option<Move> {
        self.change(Play::undo).map(move_of)
    }

    /// Takes back every move.
    pub fn restart(&mut self) {
        self.change(Play::restart);
    }

    /// A shortest way to win from here. Its first move is the hint; `Impossible` means a dead end.
    pub fn solve(&self, options: &Options) -> Outcome {
        self.play.solve(options).map(|solution| solution.actions.into_iter().map(move_of).collect())
    }
}
