//! Simulated annealing toward the longest shortest solution.

use super::maze::Passages;
use super::plan::{Measured, Plan};
use super::sketch::Sketch;
use crate::random::Rng;
use crate::rules::{Annealer, Heat, Instance, Setup};

/// Runs double in length a few times, so that any length of time is well used.
const FIRST_STEPS: usize = 20_000;
const MOST_DOUBLINGS: u64 = 9;
/// A maze is hard at once, where a puzzle's own annealer may need seconds to do as well.
const RUNS_FROM_A_MAZE: u64 = 1;
const MAZES_TRIED: usize = 20;
const HEAT_FOR_A_MAZE: Heat = Heat { first: 60, last: 20 };
const HEAT_FROM_SCRATCH: Heat = Heat { first: 150, last: 40 };

impl Plan {
    /// Passes on each input that beats all before it, with its optimum, until the monitor is cancelled.
    pub fn hardest(&self, found: &mut dyn FnMut(Instance, usize)) {
        let shape = self.request.shapes.map_or_else(|| self.shape_for(0), |shapes| shapes.largest);
        let mut record = 0;
        for run in (0..).take_while(|_| !self.is_cancelled()) {
            let (rng, steps) =
                (&mut Rng::new(self.request.seed, run), FIRST_STEPS << run.min(MOST_DOUBLINGS));
            let own = (run >= RUNS_FROM_A_MAZE && self.is_as_usual())
                .then(|| (self.hints.annealer)(shape.stacked(), rng))
                .flatten();
            let Some(mut annealer) = own.or_else(|| Changes::start(self.sketch(shape), rng)) else {
                continue;
            };
            let (Heat { first, last }, mut score) = (annealer.heat(), 0);
            for step in (0..steps).take_while(|_| !self.is_cancelled()) {
                let changed_score = annealer.change(rng);
                if changed_score > record
                    && let Some(Measured { instance, optimum: Some(moves) }) = self.solved(annealer.setup())
                    && moves > record
                    && self.has_right_counts(instance.setup())
                    && self.ambiguity(&instance) == 0
                {
                    record = moves;
                    found(instance, moves);
                }
                if changed_score + rng.tolerance(first - (first - last) * step / steps) >= score {
                    score = changed_score;
                } else {
                    annealer.undo();
                }
            }
        }
    }

    pub(super) fn is_as_usual(&self) -> bool {
        let request = &self.request;
        let mut pairs = request.legend.iter().zip(request.ruleset.legend);
        pairs.all(|(ordered, usual)| ordered.count == usual.count && ordered.length == usual.length)
            && request.outer_wall == self.hints.outer_wall
            && request.wall_percent.is_none()
    }

    fn score(&self, setup: &Setup) -> usize {
        self.solved(setup.clone()).and_then(|solved| solved.optimum).unwrap_or(0)
    }
}

/// Anneals a setup of any puzzle by a sketch's changes.
struct Changes<'a> {
    sketch: Sketch<'a>,
    heat: Heat,
    setup: Setup,
    before: Option<Setup>,
}

impl<'a> Changes<'a> {
    fn start(sketch: Sketch<'a>, rng: &mut Rng) -> Option<Box<dyn Annealer + 'a>> {
        let mazes = (0..MAZES_TRIED).filter_map(|_| sketch.maze(Passages::WINDING, rng));
        let (setup, heat) = match mazes.max_by_key(|maze| sketch.plan.score(maze)) {
            Some(maze) => (maze, HEAT_FOR_A_MAZE),
            None => (sketch.usual(rng)?, HEAT_FROM_SCRATCH),
        };
        Some(Box::new(Self { sketch, heat, setup, before: None }))
    }
}

impl Annealer for Changes<'_> {
    fn heat(&self) -> Heat {
        self.heat
    }

    fn change(&mut self, rng: &mut Rng) -> usize {
        let changed = self.sketch.changed(&self.setup, rng);
        self.before = changed.map(|changed| std::mem::replace(&mut self.setup, changed));
        if self.before.is_some() { self.sketch.plan.score(&self.setup) } else { 0 }
    }

    fn undo(&mut self) {
        if let Some(before) = self.before.take() {
            self.setup = before;
        }
    }

    fn setup(&mut self) -> Setup {
        self.setup.clone()
    }
}
