use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash};
use std::sync::Arc;

use rustc_hash::FxHashSet;

use super::climb::Attempt;
use super::exhaust::MOST_WHEN_TINY;
use super::plan::{Measured, Plan};
use super::{OrderError, Request};
use crate::rules::{Instance, Setup};

/// Fruitless attempts in a row before a tiny size is searched exhaustively.
const PATIENCE_WHEN_TINY: usize = 100;
/// Fruitless attempts in a row before the search ends.
const PATIENCE: usize = 20_000;

/// Distinct inputs that meet a [`Request`](super::Request).
///
/// It ends when no more exist, when the request's monitor is cancelled, or after 20,000 fruitless attempts
/// in a row. Those can take very long, so give a request that may be out of reach a monitor.
pub struct Instances {
    plan: Arc<Plan>,
    attempts: usize,
    fruitless: usize,
    /// Fingerprints, since the inputs may be large.
    seen: FxHashSet<u64>,
    nearest: Option<usize>,
    /// After an exhaustive search, all the inputs not yet yielded.
    remaining: Option<Vec<Setup>>,
}

impl Instances {
    /// Those that `plan` makes.
    pub fn new(plan: Plan) -> Self {
        Self {
            plan: Arc::new(plan),
            attempts: 0,
            fruitless: 0,
            seen: FxHashSet::default(),
            nearest: None,
            remaining: None,
        }
    }

    /// Whether it is proved that no more inputs meet the request.
    pub fn is_exhausted(&self) -> bool {
        self.remaining.as_ref().is_some_and(Vec::is_empty)
    }

    /// Among the inputs tried, the optimum that came nearest to the target.
    pub fn nearest(&self) -> Option<usize> {
        self.nearest
    }

    /// What makes attempts, for callers that make them on several threads.
    pub fn plan(&self) -> Arc<Plan> {
        Arc::clone(&self.plan)
    }

    /// The next input, with `attempt` supplying the attempts in order.
    pub fn next_from(&mut self, mut attempt: impl FnMut(&Plan, usize) -> Attempt) -> Option<Instance> {
        while self.remaining.is_none() {
            if self.fruitless == PATIENCE {
                return None;
            }
            let Attempt { instance, nearest } = attempt(&self.plan, self.attempts);
            self.nearest = self.plan.request.target.nearer(self.nearest, nearest);
            // An attempt that was cut short depends on the clock, so its input does not count.
            if self.plan.request.monitor.is_cancelled() {
                return None;
            }
            self.attempts += 1;
            self.fruitless += 1;
            if let Some(instance) = instance.filter(|instance| self.seen.insert(fingerprint(instance))) {
                self.fruitless = 0;
                return Some(instance);
            }
            if self.fruitless == PATIENCE_WHEN_TINY {
                self.exhaust();
            }
        }
        self.plan.build(self.remaining.as_mut()?.pop()?)
    }

    fn exhaust(&mut self) {
        let (plan, target, mut remaining) = (&self.plan, &self.plan.request.target, Vec::new());
        let finished = plan.exhaust(MOST_WHEN_TINY, &mut |instance| {
            let Measured { instance, optimum } = plan.measure(instance)?;
            self.nearest = target.nearer(self.nearest, optimum);
            if target.accepts(optimum)
                && !self.seen.contains(&fingerprint(&instance))
                && plan.ambiguity(&instance) == 0
            {
                remaining.push(instance.setup().clone());
            }
            Some(())
        });
        self.remaining = finished.map(|()| remaining);
    }
}

pub(super) fn fingerprint(value: impl Hash) -> u64 {
    BuildHasherDefault::<DefaultHasher>::new().hash_one(value)
}

impl Iterator for Instances {
    type Item = Instance;

    fn next(&mut self) -> Option<Instance> {
        self.next_from(Plan::attempt)
    }
}

impl Request {
    /// The inputs, all distinct.
    ///
    /// # Errors
    /// If the request contradicts itself or its puzzle.
    pub fn instances(&self) -> Result<Instances, OrderError> {
        Plan::new(self.clone()).map(Instances::new)
    }
}
