//! A game in progress: the one model behind replays, checking, the terminal game and the playground.

use crate::board::{Board, Puzzle};
use crate::grid::{Move, Moves};
use crate::search::{Options, Outcome, Position, Refusal, Status};

/// A board and the moves made on it so far.
#[derive(Clone, Debug)]
pub struct Game {
    board: Board,
    moves: Vec<Move>,
    /// The start, then the position after each move.
    positions: Vec<Position>,
    status: Status,
}

impl Game {
    /// A game at its start.
    pub fn new(board: Board) -> Self {
        Self { positions: vec![board.start()], board, moves: Vec::new(), status: Status::Playing }
    }

    /// The board as it was dealt.
    pub fn board(&self) -> &Board {
        &self.board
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
        self.status
    }

    /// Makes a move. A tilt or press that moves nothing still counts.
    ///
    /// # Errors
    /// If the move cannot be made; the game is then unchanged.
    pub fn play(&mut self, step: Move) -> Result<Status, Refusal> {
        if self.status != Status::Playing {
            return Err(Refusal::GameOver);
        }
        let (position, status) = self.board.apply(self.position(), step)?;
        self.moves.push(step);
        self.positions.push(position);
        self.status = status;
        Ok(status)
    }

    /// As [`play`](Self::play), but spares a player a move that changes nothing.
    ///
    /// # Errors
    /// As [`play`](Self::play), or [`Refusal::Idle`].
    pub fn play_unless_idle(&mut self, step: Move) -> Result<Status, Refusal> {
        let status = self.play(step)?;
        if self.positions[self.moves.len() - 1] == *self.position() {
            self.undo();
            return Err(Refusal::Idle);
        }
        Ok(status)
    }

    /// Makes all of `moves`, as far as they go.
    ///
    /// # Errors
    /// Unless the last of them wins. The game is left where they stopped.
    pub fn replay(&mut self, moves: &[Move]) -> Result<(), ReplayError> {
        let puzzle = self.board.puzzle();
        for (made, &step) in moves.iter().enumerate() {
            let number = self.moves.len() + 1;
            let noun = move_noun(puzzle);
            let message = match (self.play(step), step) {
                (Ok(Status::Lost), _) if puzzle == Puzzle::Coins => {
                    format!("both coins fall on press {number}")
                }
                (Ok(Status::Lost), _) => format!("blue drops on tilt {number}"),
                (Ok(_), _) => continue,
                (Err(Refusal::Tree(tree)), Move::Turn) => {
                    format!("on move {number}, the turn hits the tree at {tree}")
                }
                (Err(Refusal::Edge), Move::Turn) => format!("on move {number}, the turn crosses the edge"),
                (Err(Refusal::NoSuchMove), _) => {
                    format!("{noun} {number} is {step}, which only the log can do")
                }
                (Err(Refusal::GameOver), _) => {
                    format!(
                        "the game is over after {noun} {}, with {} left over",
                        number - 1,
                        moves.len() - made
                    )
                }
                (Err(refusal), _) => format!("on move {number} ({step}), {refusal}"),
            };
            return Err(ReplayError(message));
        }
        match self.status {
            Status::Won => Ok(()),
            _ => Err(ReplayError(format!(
                "the game is not won after {}",
                count_moves(puzzle, self.moves.len())
            ))),
        }
    }

    /// Takes back the last move, and returns it.
    pub fn undo(&mut self) -> Option<Move> {
        let step = self.moves.pop()?;
        self.positions.pop();
        self.status = Status::Playing;
        Some(step)
    }

    /// Takes back every move.
    pub fn restart(&mut self) {
        while self.undo().is_some() {}
    }

    /// A shortest way to win from here. Its first move is the hint; `Impossible` means a dead end.
    pub fn solve(&self, options: &Options) -> Outcome {
        match self.status {
            Status::Playing => self.board.starting_from(self.position()).solve_with(options),
            Status::Won => Outcome::Solved(Moves::default()),
            Status::Lost if options.max_moves.is_some() => Outcome::OverLimit,
            Status::Lost => Outcome::Impossible,
        }
    }
}

/// Where and why some moves fail to win on the last one.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct ReplayError(String);

fn move_noun(puzzle: Puzzle) -> &'static str {
    match puzzle {
        Puzzle::Marbles => "tilt",
        Puzzle::Coins => "press",
        Puzzle::Log => "move",
    }
}

/// "1 tilt", "3 presses".
pub(crate) fn count_moves(puzzle: Puzzle, count: usize) -> String {
    let noun = move_noun(puzzle);
    let ending = match count {
        1 => "",
        _ if noun.ends_with('s') => "es",
        _ => "s",
    };
    format!("{count} {noun}{ending}")
}
