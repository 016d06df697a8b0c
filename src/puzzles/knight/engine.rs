//! The fast search.
//!
//! To reach a cell no later and with no fewer jumps left is never worse. So a cell keeps only the fewest jumps left
//! with which it is still worth entering.

use super::rules::{BLOCK, Course, JUMPS, STEPS_AND_JUMPS};
use crate::rules::{Action, Engine, State, plain_search};
use crate::search::{Meter, Padded, Searched, Wave};

const NEVER: u8 = u8::MAX;

impl Course {
    /// `spare` is how many jumps are left, where they are counted.
    fn fast_search(&self, spare: u8, meter: &mut Meter) -> Searched<&'static Action> {
        let unvisited = |symbol| if symbol == BLOCK { NEVER } else { 0 };
        let mut wanted = Padded::new(&self.grid, 1, NEVER, unvisited, meter)?;
        let (start, goal) = (wanted.place(self.start[0].cell), wanted.place(self.goal));
        let (steps, jumps) = (wanted.moves::<4>(Action::STEPS), wanted.moves::<8>(JUMPS));
        let is_monkey = self.most_jumps.is_some();
        let mut wave = Wave::new((start, spare), meter);
        wanted[start] = spare + 1;
        while let Some((place, spare)) = wave.pop(meter)? {
            if place == goal {
                return wave.won(meter);
            }
            let mut try_all = |moves: &[(usize, &'static Action)], left: u8| {
                for &(offset, action) in moves {
                    let next = place.wrapping_add(offset);
                    if left >= wanted.get(next) {
                        wanted[next] = left + 1;
                        wave.push((next, left), action);
                    }
                }
            };
            if is_monkey {
                try_all(&steps, spare);
            }
            if let Some(left) = spare.checked_sub(u8::from(is_monkey)) {
                try_all(&jumps, left);
            }
        }
        Ok(None)
    }
}

impl Engine for Course {
    fn search(&self, meter: &mut Meter) -> Searched<&'static Action> {
        match u8::try_from(self.most_jumps.map_or(0, |most| most - self.start.counter)) {
            Ok(spare) if spare < NEVER => self.fast_search(spare, meter),
            _ => plain_search(self, STEPS_AND_JUMPS, self.start.clone(), meter),
        }
    }

    fn starting_from(&self, state: &State) -> Option<Box<dyn Engine>> {
        Some(Box::new(Self { start: state.clone(), ..self.clone() }))
    }
}
