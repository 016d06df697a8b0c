use std::sync::Arc;

use rustc_hash::FxHashSet;

use super::climb::Attempt;
use super::plan::Plan;
use crate::Board;

/// Fruitless attempts in a row before a tiny size is searched exhaustively.
const PATIENCE_WHEN_TINY: usize = 100;
/// Fruitless attempts in a row before the search ends.
const PATIENCE: usize = 20_000;

/// Distinct boards that meet an [`Order`](super::Order).
///
/// It ends when no more exist, when the order's monitor is cancelled, or after 20,000 fruitless attempts
/// in a row. Those can take very long, so give an order that may be out of reach a monitor.
pub struct Boards {
    plan: Arc<Plan>,
    attempts: usize,
    fruitless: usize,
    seen: FxHashSet<Board>,
    nearest: Option<usize>,
    /// After an exhaustive search, all the boards not yet yielded.
    remaining: Option<Vec<Board>>,
}

impl Boards {
    pub(super) fn new(plan: Plan) -> Self {
        Self {
            plan: Arc::new(plan),
            attempts: 0,
            fruitless: 0,
            seen: FxHashSet::default(),
            nearest: None,
            remaining: None,
        }
    }

    /// Whether it is proved that no more boards meet the order.
    pub fn is_exhausted(&self) -> bool {
        self.remaining.as_ref().is_some_and(Vec::is_empty)
    }

    /// Among the boards tried, the optimum that came nearest to the target.
    pub fn nearest(&self) -> Option<usize> {
        self.nearest
    }

    /// What makes attempts, for callers that make them on several threads.
    pub(crate) fn plan(&self) -> Arc<Plan> {
        Arc::clone(&self.plan)
    }

    /// The next board, with `attempt` supplying the attempts in order.
    pub(crate) fn next_from(&mut self, mut attempt: impl FnMut(&Plan, usize) -> Attempt) -> Option<Board> {
        while self.remaining.is_none() {
            if self.fruitless == PATIENCE {
                return None;
            }
            let Attempt { board, nearest } = attempt(&self.plan, self.attempts);
            self.nearest = self.plan.nearer(self.nearest, nearest);
            // An attempt that was cut short depends on the clock, so its board does not count.
            if self.plan.order.monitor.is_cancelled() {
                return None;
            }
            self.attempts += 1;
            self.fruitless += 1;
            if let Some(board) = board.filter(|board| self.seen.insert(board.clone())) {
                self.fruitless = 0;
                return Some(board);
            }
            if self.fruitless == PATIENCE_WHEN_TINY && self.plan.can_be_exhausted() {
                self.exhaust();
            }
        }
        self.remaining.as_mut()?.pop()
    }

    fn exhaust(&mut self) {
        let (plan, mut remaining) = (&self.plan, Vec::new());
        let finished = plan.exhaust(&mut |board, optimum| {
            self.nearest = plan.nearer(self.nearest, optimum);
            if plan.order.target.accepts(optimum)
                && !self.seen.contains(&board)
                && plan.ambiguity(&board) == 0
            {
                remaining.push(board);
            }
        });
        self.remaining = finished.map(|()| remaining);
    }
}

impl Iterator for Boards {
    type Item = Board;

    fn next(&mut self) -> Option<Board> {
        self.next_from(Plan::attempt)
    }
}
