use super::{Meter, Reason, Searched};

/// The queue of a breadth-first search whose caller keeps its own table of what is visited. It hands out states in
/// order of cost, holds the search to its [`Meter`], and remembers the moves `M` if they are wanted.
pub(crate) struct Wave<S, M> {
    /// The states that cost `cost`, and those that cost one more.
    now: Vec<Node<S>>,
    next: Vec<Node<S>>,
    cost: usize,
    /// The trail of the state that was last handed out.
    trail: Trail,
    links: Option<Vec<Link<M>>>,
}

/// How many links there were once a state's own was added. The start's is 0.
type Trail = usize;

struct Node<S> {
    state: S,
    trail: Trail,
}

struct Link<M> {
    before: Trail,
    step: M,
}

/// The most states that are pushed between two pops.
const MOST_MOVES: usize = 16;

impl<S, M: Copy> Wave<S, M> {
    pub(crate) fn new(start: S, meter: &Meter) -> Self {
        let (now, links) = (vec![Node { state: start, trail: 0 }], meter.wants_moves.then(Vec::new));
        Self { now, next: Vec::new(), cost: 0, trail: 0, links }
    }

    /// A cheapest state, if one is left within the limit on moves.
    #[inline(always)]
    pub(crate) fn pop(&mut self, meter: &mut Meter) -> Result<Option<S>, Reason> {
        if self.now.is_empty() && self.cost < meter.limit {
            meter.rule_out(self.cost);
            std::mem::swap(&mut self.now, &mut self.next);
            self.cost += 1;
        }
        let Some(Node { state, trail }) = self.now.pop() else { return Ok(None) };
        self.trail = trail;
        meter.spend(1)?;
        meter.reserve(&mut self.now, MOST_MOVES)?;
        meter.reserve(&mut self.next, MOST_MOVES)?;
        if let Some(links) = &mut self.links {
            meter.reserve(links, MOST_MOVES)?;
        }
        Ok(Some(state))
    }

    /// The cost of the state that was last popped.
    pub(crate) fn cost(&self) -> usize {
        self.cost
    }

    /// Adds the state that `step` leads to from the one last popped, at a cost of 1.
    #[inline(always)]
    pub(crate) fn push(&mut self, state: S, step: M) {
        let trail = self.link(step);
        self.next.push(Node { state, trail });
    }

    /// The same, at no cost.
    #[inline(always)]
    pub(crate) fn push_free(&mut self, state: S, step: M) {
        let trail = self.link(step);
        self.now.push(Node { state, trail });
    }

    #[inline(always)]
    fn link(&mut self, step: M) -> Trail {
        self.links.as_mut().map_or(0, |links| {
            links.push(Link { before: self.trail, step });
            links.len()
        })
    }

    /// The result, when the state last popped is won.
    pub(crate) fn won(self, meter: &Meter) -> Searched<M> {
        let links = self.links.unwrap_or_default();
        let link = |trail: Trail| trail.checked_sub(1).map(|last| &links[last]);
        meter.found(self.cost, || {
            let backward = std::iter::successors(link(self.trail), |later| link(later.before));
            let mut moves: Vec<M> = backward.map(|link| link.step).collect();
            moves.reverse();
            moves
        })
    }
}
