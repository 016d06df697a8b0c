//! One attempt at a board: start from a random one, and keep the changes that bring it nearer the order.

use super::plan::Plan;
use super::{Dice, Target};
use crate::{Board, Game, Grid, Size};

/// What an attempt came to.
#[derive(Default)]
pub(crate) struct Attempt {
    pub board: Option<Board>,
    /// The optimum nearest to the target among the boards tried.
    pub(super) nearest: Option<usize>,
}

/// The cost of the right optimum with the most solutions, so that a wrong optimum always costs more.
const MOST_AMBIGUITY: usize = 64;
const USELESS: usize = usize::MAX / 2;

impl Plan {
    /// The attempt of this `number`, which is independent of all others.
    pub(crate) fn attempt(&self, number: usize) -> Attempt {
        let dice = &mut Dice::new(self.order.seed, number as u64);
        let aim = match &self.order.target {
            Target::Moves(range) => {
                let least = *range.start().max(&1);
                Some(dice.within(least..=*range.end().min(&(least + least.max(20)))))
            }
            _ => None,
        };
        let size = self.pick_size(aim.unwrap_or(0), dice);
        let mut climb = Climb { plan: self, aim, result: Attempt::default() };
        climb.run(size, dice);
        climb.result
    }

    pub(super) fn nearer(&self, a: Option<usize>, b: Option<usize>) -> Option<usize> {
        let miss = |moves: usize| match &self.order.target {
            Target::Moves(range) => moves.abs_diff(moves.clamp(*range.start(), *range.end())),
            _ => usize::MAX - moves,
        };
        a.into_iter().chain(b).min_by_key(|&moves| (miss(moves), moves))
    }
}

struct Climb<'a> {
    plan: &'a Plan,
    aim: Option<usize>,
    result: Attempt,
}

impl Climb<'_> {
    fn run(&mut self, size: Size, dice: &mut Dice) -> Option<()> {
        let (plan, aim) = (self.plan, self.aim.unwrap_or(0));
        let wants_maze = plan.may_use_mazes() && aim > 2 * (size.rows + size.cols);
        let winding = (aim.saturating_mul(300) / size.area()).min(100);
        let maze = if wants_maze { plan.maze(size, winding, dice) } else { None };
        // A maze's bare walls would give it away, so it is stirred before it counts.
        let stirring = if maze.is_some() { size.area().min(5000) } else { 0 };
        let mut grid = maze.or_else(|| plan.random_grid(size, dice))?;
        let mut cost = self.cost(&mut grid, dice);
        for step in 0..(plan.inside(size).area() as u64 * (50 + 50 * aim as u64)).min(200_000) as usize {
            if (cost == 0 && step >= stirring) || plan.order.monitor.is_cancelled() {
                break;
            }
            let mut changed = grid.clone();
            if plan.mutate(&mut changed, dice).is_some() {
                let changed_cost = self.cost(&mut changed, dice);
                if changed_cost <= cost + dice.tolerance(40) {
                    (grid, cost) = (changed, changed_cost);
                }
            }
        }
        Some(())
    }

    /// How far `grid` is from the aim: 0 if it is there. Keeps it as the result if the order allows.
    fn cost(&mut self, grid: &mut Grid, dice: &mut Dice) -> usize {
        let plan = self.plan;
        let Some((mut board, mut optimum)) = plan.measure(grid) else { return USELESS };
        if let (Some(aim), Some(moves)) = (self.aim, optimum)
            && moves > aim
            && dice.chance(25)
            && let Some(advanced) = self.advance(&board, moves - aim)
        {
            (*grid, board, optimum) = (advanced.to_grid(), advanced, Some(aim));
        }
        self.result.nearest = plan.nearer(self.result.nearest, optimum);
        let is_in_range = plan.order.target.accepts(optimum);
        let ambiguity = if is_in_range { plan.ambiguity(&board) } else { MOST_AMBIGUITY };
        if ambiguity == 0 {
            self.result.board = Some(board);
        }
        match (self.aim, optimum) {
            (Some(aim), Some(moves)) => moves.abs_diff(aim) + if plan.order.unique { ambiguity } else { 0 },
            (Some(_), None) => USELESS,
            (None, Some(moves)) if !is_in_range => USELESS - moves,
            (None, _) => ambiguity,
        }
    }

    /// The board after the first `moves` of a shortest solution, which is exactly that much easier.
    fn advance(&self, board: &Board, moves: usize) -> Option<Board> {
        let solution = board.solve_with(&self.plan.options(board.size())).solved()?;
        let mut game = Game::new(board.clone());
        solution[..moves].iter().try_for_each(|&step| game.play(step).map(drop)).ok()?;
        let advanced = game.to_board()?;
        // No marble may have dropped, and the log may not hide its goal.
        let is_whole = game.position().pieces().iter().all(|piece| !piece.gone);
        Board::from_grid(&advanced.to_grid()).ok().filter(|_| is_whole)
    }
}
