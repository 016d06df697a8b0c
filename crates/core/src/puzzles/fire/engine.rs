//! The fast search.
//!
//! The hazard and the runner move at one speed, so whatever the hazard could reach through a cell that the runner
//! had first, the runner can have first too. Each cell therefore goes to whichever comes first, on one ground.

use std::sync::Arc;

use super::rules::{DEN, Escape, FLOOR};
use crate::grid::Cell;
use crate::rules::{Action, Engine, Rules, Setup, State};
use crate::search::{Budget, Ground, Patch, Searched, Trail};

impl Escape {
    /// The step from `cell` that wins, if there is one.
    fn winning_step(&self, cell: Cell) -> Option<&'static Action> {
        let grid = &self.setup.grid;
        let wins =
            |target: Option<Cell>| target.map_or(self.hazard.den.is_none(), |target| grid[target] == DEN);
        Action::STEPS.iter().find(|step| wins(step.target(cell, grid.size())))
    }

    /// The cells that have one.
    fn last_cells(&self) -> Vec<Cell> {
        let (grid, last) = (&self.setup.grid, self.setup.grid.size().last_cell());
        if self.hazard.den.is_some() {
            return grid.find(DEN).flat_map(|den| self.neighbours(den)).collect();
        }
        let sides = (0..=last.row).flat_map(|row| [Cell::new(row, 0), Cell::new(row, last.col)]);
        sides.chain((0..=last.col).flat_map(|col| [Cell::new(0, col), Cell::new(last.row, col)])).collect()
    }

    /// The moves by which `trail` leads to `cell` and on to safety.
    fn way_out(&self, ground: &Ground, trail: &Trail<Patch>, cell: Cell) -> Vec<&'static Action> {
        let mut moves = trail.moves_to(cell, |_, front, cell| {
            let came_by = |step: &'static Action| {
                let from = self.setup.grid.size().offset(cell, (-step.delta.0, -step.delta.1))?;
                front.iter().any(|patch| patch.meets(ground.patch(from))).then_some((step, from))
            };
            Action::STEPS.iter().find_map(came_by).expect("each front borders the one before")
        });
        moves.extend(self.winning_step(cell));
        moves
    }
}

impl Engine for Escape {
    fn search(&self, budget: &mut Budget) -> Searched<&'static Action> {
        let mut ground = Ground::new(&self.setup.grid, 1, FLOOR, budget)?;
        let mut hazard = ground.front(&self.setup.grid, self.hazard.symbol, budget)?;
        let last_cells = ground.targets(self.last_cells().into_iter(), budget)?;
        let (mut runner, mut trail, mut moves) = (Vec::new(), Trail::new(), 0);
        budget.reserve(&mut runner, 1)?;
        runner.push(ground.patch(self.runner.cell));
        while !runner.is_empty() && moves < budget.limit {
            moves += 1;
            if hazard.is_empty() && !budget.wants_moves {
                moves += ground.follow_corridor(&mut runner, budget.limit - moves, Some(&last_cells));
            }
            if let Some(cell) = ground.hit(&runner, &last_cells) {
                return budget.found(moves, || self.way_out(&ground, &trail, cell));
            }
            budget.rule_out(moves);
            trail.add(&runner, budget)?;
            if !hazard.is_empty() {
                ground.advance(&mut hazard, budget)?;
            }
            ground.advance(&mut runner, budget)?;
        }
        Ok(None)
    }

    fn starting_from(&self, state: &State) -> Option<Box<dyn Engine>> {
        let mut grid = self.setup.grid.clone();
        grid[self.runner.cell] = FLOOR;
        self.repaint(state, &mut grid);
        grid[state[0].cell] = self.runner.symbol;
        Some(Box::new(Self::new(Arc::new(Setup::from(grid)), self.hazard, state[0])))
    }
}
