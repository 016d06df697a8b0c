use super::{Budget, Reason};

/// The fronts that a search has left behind, from which the moves are found by walking back.
pub(crate) struct Trail<T> {
    states: Vec<T>,
    /// Where each front begins.
    starts: Vec<usize>,
}

impl<T: Copy> Trail<T> {
    pub(crate) fn new() -> Self {
        Self { states: Vec::new(), starts: Vec::new() }
    }

    /// Keeps `front`, if the moves are wanted.
    #[inline(always)]
    pub(crate) fn add(&mut self, front: &[T], budget: &mut Budget) -> Result<(), Reason> {
        if budget.wants_moves {
            budget.reserve(&mut self.starts, 1).and(budget.reserve(&mut self.states, front.len()))?;
            self.starts.push(self.states.len());
            self.states.extend(front);
        }
        Ok(())
    }

    /// The moves that lead to `end`. Given a front's number, its states and a place one move on, `step_back` finds
    /// that move and where it began.
    pub(crate) fn moves_to<P, M>(&self, mut end: P, step_back: impl Fn(usize, &[T], P) -> (M, P)) -> Vec<M> {
        let (mut moves, mut earlier) = (Vec::with_capacity(self.starts.len()), &self.states[..]);
        for (number, &start) in self.starts.iter().enumerate().rev() {
            let (step, before) = step_back(number, &earlier[start..], end);
            moves.push(step);
            (end, earlier) = (before, &earlier[..start]);
        }
        moves.reverse();
        moves
    }
}
