//! The fast searches.
//!
//! To reach a cell no later and with no fewer breaks left is never worse, since by night one can wait. So a cell
//! keeps only the most breaks that anyone has had there, and is entered again only with more.

use super::rules::{Maze, Progress, WALL, Walls};
use crate::rules::{Action, Engine, State, plain_search};
use crate::search::{Meter, Padded, Searched, Wave};

#[derive(Clone, Copy)]
struct Spot {
    is_wall: bool,
    /// The fewest breaks left with which it is still worth entering.
    wanted: u8,
}

const BORDER: Spot = Spot { is_wall: false, wanted: u8::MAX };

impl Maze {
    fn fast_search(&self, spare: u8, meter: &mut Meter) -> Searched<&'static Action> {
        let unvisited = |symbol| Spot { is_wall: symbol == WALL, wanted: 0 };
        let mut board = Padded::new(&self.grid, 1, BORDER, unvisited, meter)?;
        let (start, goal) = (board.place(self.start[0].cell), board.place(self.goal()));
        let (steps, is_priced) = (board.moves::<4>(Action::STEPS), self.walls == Walls::Priced);
        let has_nights = matches!(self.walls, Walls::BreakableByDay(_));
        let starts_by_night = Progress::from(self.start.counter).is_night;
        let mut wave = Wave::new((start, spare), meter);
        board[start].wanted = spare + 1;
        while let Some((place, spare)) = wave.pop(meter)? {
            if place == goal {
                return wave.won(meter);
            }
            let is_night = has_nights && starts_by_night == wave.cost().is_multiple_of(2);
            let mut waits = false;
            for (offset, action) in steps {
                let next = place.wrapping_add(offset);
                let Spot { is_wall, wanted } = board.get(next);
                let left = spare.checked_sub(u8::from(is_wall && !is_priced));
                let Some(left) = left.filter(|&left| left >= wanted) else { continue };
                if is_wall && is_night {
                    waits = true;
                    continue;
                }
                // A price depends only on the cell entered, so there too the first arrival is the cheapest.
                board[next].wanted = left + 1;
                match is_priced && !is_wall {
                    true => wave.push_free((next, left), action),
                    false => wave.push((next, left), action),
                }
            }
            if waits {
                wave.push((place, spare), &Action::WAIT);
            }
        }
        Ok(None)
    }
}

impl Engine for Maze {
    fn search(&self, meter: &mut Meter) -> Searched<&'static Action> {
        let spare = match self.walls {
            Walls::Solid | Walls::Priced => 0,
            Walls::Breakable(most) | Walls::BreakableByDay(most) => {
                most - Progress::from(self.start.counter).broken
            }
        };
        match (u8::try_from(spare), self.walls) {
            (Ok(spare), _) if spare < BORDER.wanted => self.fast_search(spare, meter),
            (_, Walls::BreakableByDay(_)) => {
                plain_search(self, super::rules::BY_DAY.actions, self.start.clone(), meter)
            }
            _ => plain_search(self, Action::STEPS, self.start.clone(), meter),
        }
    }

    fn starting_from(&self, state: &State) -> Option<Box<dyn Engine>> {
        Some(Box::new(Self { start: state.clone(), ..self.clone() }))
    }
}
