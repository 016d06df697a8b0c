//! The search front by front, for the moves and for boards that do not suit a [sweep](super::sweep).
//!
//! To reach a cell no later and with no fewer breaks left is never worse, since by night one can wait. So a cell
//! keeps only the most breaks that anyone has had there, and is entered again only with more.

use std::fmt::Debug;
use std::iter::repeat_n;
use std::ops::Range;

use super::rules::{Maze, Progress, WALL};
use crate::rules::Action;
use crate::search::{Budget, Padded, Reason, Searched, Trail};

/// Room for so many walkers lets a narrow front make many moves between looks at the budget.
const LEAST_ROOM: usize = 256;

#[derive(Clone, Copy, Default)]
struct Walker {
    place: u32,
    /// Twice its breaks left.
    strength: u32,
}

impl Walker {
    /// Passes on all that is worth reaching in one move.
    #[inline(always)]
    fn step<N: Need, const IS_NIGHT: bool>(
        self,
        needs: &mut Padded<N>,
        offsets: &[usize],
        mut reach: impl FnMut(Self),
    ) {
        let (strength, mut waits) = (self.strength, false);
        for &offset in offsets {
            let place = (self.place as usize).wrapping_add(offset);
            let need: u32 = needs[place].into();
            let wall = need % 2;
            if strength >= need && IS_NIGHT && wall == 1 {
                waits = true;
            } else if strength >= need {
                needs[place] = N::new(strength + 2 - wall);
                reach(Self { place: place as u32, strength: strength - 2 * wall });
            }
        }
        if waits {
            reach(self);
        }
    }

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

/// A search in progress. Each front is written behind the one before in the `queue`, until that runs out of room.
struct Walk<N, const STEPS: usize> {
    needs: Padded<N>,
    offsets: [usize; STEPS],
    goal: usize,
    queue: Vec<Walker>,
    front: Range<usize>,
}

impl<N: Need, const STEPS: usize> Walk<N, STEPS> {
    fn front(&self) -> &[Walker] {
        &self.queue[self.front.clone()]
    }

    fn has_entered_the_goal(&self) -> bool {
        self.needs[self.goal].into() > 1
    }

    fn has_room(&self) -> bool {
        self.queue.len() - self.front.end >= STEPS * self.front.len()
    }

    fn make_room(&mut self, budget: &mut Budget) -> Result<(), Reason> {
        self.queue.copy_within(self.front.clone(), 0);
        self.front = 0..self.front.len();
        let more = LEAST_ROOM.max((1 + STEPS) * self.front.end).saturating_sub(self.queue.len());
        budget.reserve(&mut self.queue, more)?;
        self.queue.extend(repeat_n(Walker::default(), more));
        Ok(())
    }

    /// Makes one move, and up to `most` in all while there is room and the goal is not entered. Returns how many. In a
    /// function of its own, so that its few values stay in registers.
    #[inline(never)]
    fn advance<const IS_NIGHT: bool>(&mut self, most: usize) -> usize {
        let mut moves = 0;
        loop {
            let (queue, mut tail) = (&mut self.queue[..], self.front.end);
            for number in self.front.clone() {
                queue[number].step::<N, IS_NIGHT>(&mut self.needs, &self.offsets, |walker| {
                    queue[tail] = walker;
                    tail += 1;
                });
            }
            (self.front, moves) = (self.front.end..tail, moves + 1);
            if moves == most || self.front.is_empty() || !self.has_room() || self.has_entered_the_goal() {
                return moves;
            }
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
        needs[start] = closed;
        let queue = vec![Walker { place: start as u32, strength }];
        let mut walk = Walk { needs, offsets, goal, queue, front: 0..1 };
        let (mut trail, mut moves) = (Trail::new(), 0);
        loop {
            let cell = |walker: Walker| walk.needs.cell(walker.place as usize);
            let may_be_home = self.entrance.is_some() || walk.has_entered_the_goal();
            if may_be_home
                && let Some(&walker) = walk.front().iter().find(|&&walker| self.is_goal(cell(walker)))
            {
                let step_back = |moves, front: &[Walker], walker: Walker| {
                    let is_wall = self.setup.grid[cell(walker)] == WALL;
                    let arrival = walker.arrival(front, &steps, is_wall);
                    arrival.filter(|_| !(is_wall && is_night(moves))).unwrap_or((&Action::WAIT, walker))
                };
                return budget.found(moves, || trail.moves_to(walker, step_back));
            } else if walk.front.is_empty() || moves == budget.limit {
                return Ok(None);
            }
            budget.rule_out(moves);
            trail.add(walk.front(), budget)?;
            if !walk.has_room() {
                walk.make_room(budget)?;
            }
            let must_see_each_front = may_be_home || has_nights || budget.wants_moves;
            let (most, first) =
                (if must_see_each_front { 1 } else { budget.limit - moves }, walk.front.start);
            moves += if is_night(moves) { walk.advance::<true>(most) } else { walk.advance::<false>(most) };
            budget.spend(walk.front.start - first)?;
        }
    }
}
