//! The search front by front, for the moves and for boards that do not suit a [sweep](super::sweep).
//!
//! To reach a cell no later and with no fewer breaks left is never worse, since by night one can wait. So a cell
//! keeps only the most breaks that anyone has had there, and is entered again only with more.

use std::fmt::Debug;

use super::rules::{Maze, Progress, WALL};
use crate::rules::Action;
use crate::search::{Budget, Padded, Searched, Trail};

#[derive(Clone, Copy)]
struct Walker {
    place: u32,
    /// Twice its breaks left.
    strength: u32,
}

impl Walker {
    /// One of `steps` that leads here from the `front` before, and the walker that takes it.
    fn arrival<M: Copy>(self, front: &[Self], steps: &[(usize, M)], is_wall: bool) -> Option<(M, Self)> {
        let mut able =
            front.iter().filter(|before| before.strength == self.strength + 2 * u32::from(is_wall));
        able.find_map(|&before| {
            let leads_here = |&&(offset, _): &&_| before.place.wrapping_add(offset as u32) == self.place;
            steps.iter().find(leads_here).map(|&(_, step)| (step, before))
        })
    }
}

/// The least strength with which a cell is still worth entering. That is odd for a wall, which takes a break.
pub(super) trait Need: Copy + Into<u32> + TryFrom<u32, Error: Debug> {
    fn new(strength: u32) -> Self {
        Self::try_from(strength).expect("the breaks fit")
    }
}

impl Need for u8 {}
impl Need for u32 {}

/// Adds to `next` all that is worth reaching from `front` in one move. In a function of its own, so that its few
/// values stay in registers.
#[inline(never)]
fn advance<N: Need, const STEPS: usize, const IS_NIGHT: bool>(
    needs: &mut Padded<N>,
    offsets: &[usize; STEPS],
    front: &[Walker],
    next: &mut Vec<Walker>,
) {
    for &walker @ Walker { place, strength } in front {
        let mut waits = false;
        for offset in offsets {
            let place = (place as usize).wrapping_add(*offset);
            let need: u32 = needs[place].into();
            let wall = need % 2;
            if strength >= need && IS_NIGHT && wall == 1 {
                waits = true;
            } else if strength >= need {
                needs[place] = N::new(strength + 2 - wall);
                next.push(Walker { place: place as u32, strength: strength - 2 * wall });
            }
        }
        if waits {
            next.push(walker);
        }
    }
}

impl Maze {
    pub(super) fn search_by_fronts<N: Need, const STEPS: usize>(
        &self,
        budget: &mut Budget,
    ) -> Searched<&'static Action> {
        let strength = 2 * self.spare_breaks();
        let closed = N::new(strength + 2);
        let mut needs =
            Padded::new(&self.setup.grid, closed, |symbol| N::new((symbol == WALL).into()), budget)?;
        let (start, goal) = (needs.place(self.start[0].cell), needs.place(self.goal()));
        let steps = needs.moves::<STEPS>(Action::STEPS_AND_DIAGONALS);
        let (offsets, has_nights) = (steps.map(|(offset, _)| offset), self.has_nights());
        let starts_by_night = Progress::from(self.start.counter).is_night;
        let is_night = |moves: usize| has_nights && starts_by_night == moves.is_multiple_of(2);
        // References, since swapping vectors that were just written stalls the processor.
        let (mut front, mut next) = (&mut vec![Walker { place: start as u32, strength }], &mut Vec::new());
        let mut trail = Trail::new();
        needs[start] = closed;
        for moves in 0..=budget.limit {
            let is_home = |walker: &&Walker| self.is_goal(needs.cell(walker.place as usize));
            let may_be_home = self.entrance.is_some() || needs[goal].into() > 1;
            if may_be_home && let Some(&walker) = front.iter().find(is_home) {
                let step_back = |moves, front: &[Walker], walker: Walker| {
                    let is_wall = self.setup.grid[needs.cell(walker.place as usize)] == WALL;
                    walker
                        .arrival(front, &steps, is_wall)
                        .filter(|_| !(is_wall && is_night(moves)))
                        .unwrap_or((&Action::WAIT, walker))
                };
                return budget.found(moves, || trail.moves_to(walker, step_back));
            } else if front.is_empty() {
                break;
            }
            budget.rule_out(moves);
            budget.spend(front.len())?;
            trail.add(front, budget)?;
            next.clear();
            budget.reserve(next, STEPS * front.len())?;
            match is_night(moves) {
                true => advance::<N, STEPS, true>(&mut needs, &offsets, front, next),
                false => advance::<N, STEPS, false>(&mut needs, &offsets, front, next),
            }
            std::mem::swap(&mut front, &mut next);
        }
        Ok(None)
    }
}
