//! An order that has been checked, and what follows from it.

use std::ops::RangeInclusive;

use super::{Dice, Order, OrderError, Target};
use crate::{Board, Cell, Grid, Options, Outcome, Problem, Puzzle, Size};

pub(crate) struct Plan {
    pub(super) order: Order,
    /// The symbols for a wall and for floor.
    pub(super) terrain: [u8; 2],
    /// The symbol of each thing to place. In a forest, each is a whole line.
    pub(super) pieces: Vec<u8>,
    sides: RangeInclusive<usize>,
}

const MOST_PIECES: usize = 10_000;

impl Plan {
    pub(super) fn new(order: Order) -> Result<Self, OrderError> {
        check_options(&order).map_err(OrderError::new)?;
        let (terrain, pieces) = match order.puzzle {
            Puzzle::Marbles => (
                *b"#.",
                [b"R".repeat(order.reds), b"B".repeat(order.blues), b"O".repeat(order.holes)].concat(),
            ),
            Puzzle::Coins => (*b"#.", b"oo".to_vec()),
            Puzzle::Log => (*b"10", b"BE".to_vec()),
        };
        let alike = Problem::ALL.iter().find(|problem| problem.puzzle() == order.puzzle);
        let mut plan =
            Self { sides: alike.map_or(3..=10, |problem| problem.sides()), order, terrain, pieces };
        if let (Some(problem), Some(size)) = (plan.order.problem, plan.order.size) {
            problem.admits_size(size).map_err(OrderError::new)?;
        }
        while plan.order.problem.is_none()
            && plan.largest().area() < 1 << 24
            && plan.order.size.is_none()
            && !plan.is_roomy(plan.largest(), plan.least_moves())
        {
            plan.sides = *plan.sides.start()..=plan.sides.end() + 1 + plan.sides.end() / 8;
        }
        let size = plan.largest();
        if !size.is_supported() {
            return Err(OrderError::new(Size::LIMITS));
        }
        if !plan.holds_pieces(size) {
            return Err(OrderError::new(format!("the pieces do not fit on {size}")));
        }
        let bound = plan.most_states(size);
        if plan.least_moves() > bound {
            return Err(OrderError::new(format!(
                "no such board of {size} needs more than {bound} moves, as it has no more positions"
            )));
        }
        Ok(plan)
    }

    pub(super) fn largest(&self) -> Size {
        self.order.size.unwrap_or(Size::new(*self.sides.end(), *self.sides.end()))
    }

    pub(super) fn least_moves(&self) -> usize {
        if let Target::Moves(range) = &self.order.target { *range.start() } else { 0 }
    }

    /// The thickness of the outer wall.
    pub(super) fn rim(&self) -> usize {
        usize::from(self.order.puzzle == Puzzle::Marbles && self.order.outer_wall)
    }

    pub(super) fn inside(&self, size: Size) -> Size {
        Size::new(size.rows.saturating_sub(2 * self.rim()), size.cols.saturating_sub(2 * self.rim()))
    }

    /// The cells that each piece covers.
    pub(super) fn piece_length(&self) -> usize {
        if self.order.puzzle == Puzzle::Log { self.order.log_length } else { 1 }
    }

    /// The cells inside the rim that no piece covers.
    pub(super) fn spare_cells(&self, size: Size) -> usize {
        self.inside(size).area() - self.pieces.len() * self.piece_length()
    }

    /// The number of walls inside the rim, if the order fixes it.
    pub(super) fn walls(&self, size: Size) -> Option<usize> {
        self.order
            .wall_percent
            .map(|percent| ((self.spare_cells(size) as u64 * percent as u64 + 50) / 100) as usize)
    }

    /// A grid with only the rim.
    pub(super) fn blank(&self, size: Size) -> Grid {
        Grid::from_fn(size, |cell: Cell| self.terrain[usize::from(self.rim() == 0 || !size.is_on_edge(cell))])
    }

    fn holds_pieces(&self, size: Size) -> bool {
        let (inside, length) = (self.inside(size), self.piece_length());
        inside.area() >= self.pieces.len() * length && inside.rows.max(inside.cols) >= length
    }

    fn most_states(&self, size: Size) -> usize {
        let cells = self.inside(size).area();
        match self.order.puzzle {
            Puzzle::Log => 2 * cells,
            Puzzle::Coins => cells.saturating_mul(cells - 1) / 2,
            Puzzle::Marbles => cells.saturating_pow((self.order.reds + self.order.blues) as u32),
        }
    }

    /// Whether boards of `size` that need `moves` turn up quickly. The rates are from experience.
    fn is_roomy(&self, size: Size, moves: usize) -> bool {
        let inside = self.inside(size);
        let cells_for_ten_moves = match self.order.puzzle {
            Puzzle::Marbles => 14,
            Puzzle::Coins => 30,
            Puzzle::Log => 11 * self.order.log_length,
        };
        let needed =
            moves.saturating_mul(cells_for_ten_moves) / 10 + (self.pieces.len() - 1) * self.piece_length();
        self.holds_pieces(size) && inside.area() >= needed && (moves < 4 || inside.rows.min(inside.cols) >= 3)
    }

    /// A size on which an optimum of `moves` is within reach.
    pub(super) fn pick_size(&self, moves: usize, dice: &mut Dice) -> Size {
        let random_size = || {
            let rows = dice.within(self.sides.clone());
            Size::new(
                rows,
                if self.order.puzzle == Puzzle::Log { rows } else { dice.within(self.sides.clone()) },
            )
        };
        let roomy = || std::iter::repeat_with(random_size).take(50).find(|&size| self.is_roomy(size, moves));
        self.order.size.or_else(roomy).unwrap_or(self.largest())
    }

    /// Limits for judging one candidate. They involve no clock, so that a seed fixes the result.
    pub(super) fn options(&self, size: Size) -> Options {
        Options::new().max_memory((16 << 20) + 8 * size.area()).monitor(&self.order.monitor)
    }

    /// The board and its optimum, if it is valid and not too hard to solve.
    pub(super) fn measure(&self, grid: &Grid) -> Option<(Board, Option<usize>)> {
        let board = Board::from_grid(grid).ok()?;
        match board.fewest_moves(&self.options(grid.size())) {
            Outcome::GaveUp(_) => None,
            outcome => Some((board, outcome.solved())),
        }
    }

    /// How far `board` is from having as few shortest solutions as ordered: 0 if it has.
    pub(super) fn ambiguity(&self, board: &Board) -> usize {
        if !self.order.unique {
            return 0;
        }
        let count = board.count_shortest(&self.options(board.size())).solved().unwrap_or(u64::MAX);
        (count - 1).checked_ilog2().map_or(0, |bits| bits as usize + 1)
    }
}

fn check_options(order: &Order) -> Result<(), String> {
    let usual_marbles = (order.reds, order.blues, order.holes, order.outer_wall) == (1, 1, 1, true);
    let usual_log = order.log_length == 3;
    let fault = match order.problem {
        _ if !usual_marbles && order.puzzle != Puzzle::Marbles => {
            "marbles, holes and the outer wall are options of the marble puzzle"
        }
        _ if !usual_log && order.puzzle != Puzzle::Log => "the log's length is an option of the log puzzle",
        Some(problem) if !(usual_marbles && usual_log) => {
            return Err(format!(
                "{problem} fixes its pieces; order the puzzle `{}` to change them",
                order.puzzle
            ));
        }
        _ if order.reds == 0 || order.holes == 0 => "a board needs a red marble and a hole",
        _ if order.reds.max(order.blues).max(order.holes) > MOST_PIECES => {
            "there can be at most 10,000 pieces of a kind"
        }
        _ if order.log_length.is_multiple_of(2) || !(3..=Size::MAX_SIDE).contains(&order.log_length) => {
            "a log's length is odd, from 3 to 65,535"
        }
        _ if order.wall_percent > Some(100) => "the share of walls is from 0 to 100 percent",
        _ if order.unique && order.target == Target::Impossible => {
            "an impossible board has no shortest solution"
        }
        _ if matches!(&order.target, Target::Moves(range) if range.is_empty() || *range.end() == 0) => {
            "every solution has at least one move"
        }
        _ if matches!(order.target, Target::Moves(ref range) if *range.start() > 1_000_000_000) => {
            "at most a billion moves can be ordered"
        }
        _ => return Ok(()),
    };
    Err(fault.to_owned())
}
