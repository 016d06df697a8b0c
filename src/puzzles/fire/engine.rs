//! The fast search.
//!
//! The hazard and the runner move at one speed, so whatever the hazard could reach through a cell that the runner
//! had first, the runner can have first too. Each cell therefore goes to whichever comes first, on one board.

use super::rules::{DEN, Escape, FLOOR, WALL};
use crate::rules::{Action, Engine, Rules, State};
use crate::search::{Flood, Meter, Padded, Searched, Wave};

/// A place that stands for any goal.
const SAFE: usize = usize::MAX;

impl Engine for Escape {
    fn search(&self, meter: &mut Meter) -> Searched<&'static Action> {
        // Where there is no den, all that lies beyond the edge serves as one.
        let outside = if self.hazard.den.is_some() { WALL } else { DEN };
        let mut board = Padded::new(&self.grid, 1, outside, |symbol| symbol, meter)?;
        let (start, steps) = (board.place(self.runner.cell), board.moves::<4>(Action::STEPS));
        let mut flood = Flood::new(&board, FLOOR, self.hazard.symbol, meter)?;
        let (mut wave, mut turns_spread) = (Wave::new(start, meter), 0);
        board[start] = self.runner.symbol;
        while let Some(place) = wave.pop(meter)? {
            if place == SAFE {
                return wave.won(meter);
            }
            if turns_spread == wave.cost() {
                flood.advance(&mut board, steps.map(|(offset, _)| offset), meter)?;
                turns_spread += 1;
            }
            for (offset, action) in steps {
                let next = place.wrapping_add(offset);
                match board.get(next) {
                    FLOOR => {
                        board[next] = self.runner.symbol;
                        wave.push(next, action);
                    }
                    DEN => wave.push(SAFE, action),
                    _ => {}
                }
            }
        }
        Ok(None)
    }

    fn starting_from(&self, state: &State) -> Option<Box<dyn Engine>> {
        let mut grid = self.grid.clone();
        self.repaint(state, &mut grid);
        Some(Box::new(Self::new(grid, self.hazard, state[0])))
    }
}
