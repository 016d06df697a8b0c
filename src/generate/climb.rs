//! One attempt at an input: start from a random one, and keep the changes that bring it nearer the request.

use super::plan::{Measured, Plan};
use super::sketch::{Filling, Sketch};
use super::{Dice, Target};
use crate::rules::{Instance, Setup, Status};
use crate::search::Options;

/// What an attempt came to.
#[derive(Default)]
pub(crate) struct Attempt {
    pub instance: Option<Instance>,
    /// The optimum nearest to the target among the inputs tried.
    pub(super) nearest: Option<usize>,
}

/// The cost of the right optimum with the most solutions, so that a wrong optimum always costs more.
const MOST_AMBIGUITY: usize = 64;
const USELESS: usize = usize::MAX / 2;
const TOLERANCE: usize = 40;
/// How often, in percent, an input that is too hard is played forward. On a large board it always is.
const ADVANCES: usize = 25;

const MOST_STEPS: usize = 200_000;
const STEPS_A_CELL_AND_MOVE: usize = 50;
const STEPS_WITHOUT_CELLS: usize = 60;
const MOST_STIRRING: usize = 5000;

/// On more cells than this, a change at a random place seldom matters.
const LARGE: usize = 64 * 64;
/// How many cells a climb on a large board may look at without coming nearer.
const CELLS_IN_VAIN: usize = 1 << 25;
const HASTE: usize = 16;
/// With fixed ends, the shape may rule out the aim altogether, if only by its parity.
const ANCHORED_STEPS_IN_VAIN: usize = 1000;
/// How far the focus on a large board reaches beyond the aim.
const MARGIN: usize = 6;

impl Plan {
    /// The attempt of this `number`, which is independent of all others.
    pub(crate) fn attempt(&self, number: usize) -> Attempt {
        self.climb(MOST_STEPS, &mut Dice::new(self.request.seed, number as u64))
    }

    pub(super) fn climb(&self, most_steps: usize, dice: &mut Dice) -> Attempt {
        let aim = self.pick_aim(dice);
        let sketch = self.sketch(self.pick_shape(aim.unwrap_or(0), dice));
        let is_large = self.has_cells() && sketch.shape.stacked().area() > LARGE;
        let mut climb = Climb {
            plan: self,
            sketch,
            aim,
            is_large,
            options: self.options.clone(),
            result: Attempt::default(),
        };
        climb.run(most_steps, dice);
        climb.result
    }
}

struct Climb<'a> {
    plan: &'a Plan,
    sketch: Sketch<'a>,
    aim: Option<usize>,
    is_large: bool,
    options: Options,
    result: Attempt,
}

impl Climb<'_> {
    fn run(&mut self, most_steps: usize, dice: &mut Dice) -> Option<()> {
        let (plan, aim, cells) = (self.plan, self.aim.unwrap_or(0), self.sketch.shape.stacked().area());
        let maze = self.maze(dice);
        // A maze's bare walls would give it away, so it is stirred before it counts.
        let stirring = if maze.is_some() { cells.min(MOST_STIRRING) } else { 0 };
        let start = maze.or_else(|| self.random_start(dice))?;
        let (mut current, mut cost) = self.weigh(start, dice);
        if self.is_large && cost > USELESS / 2 {
            return None;
        }
        let steps = match plan.has_cells() {
            true => {
                (STEPS_A_CELL_AND_MOVE.saturating_mul(1 + aim)).saturating_mul(self.sketch.inside.size.area())
            }
            false => STEPS_WITHOUT_CELLS,
        };
        let mut last_gain = 0;
        for step in 0..steps.min(most_steps) {
            if (cost == 0 && step >= stirring) || step - last_gain > self.patience() || plan.is_cancelled() {
                break;
            }
            if let Some(changed) =
                self.sketch.changed(current.setup(), dice).and_then(|setup| self.measure(setup))
            {
                let (changed, changed_cost) = self.weigh(changed, dice);
                last_gain = if changed_cost < cost { step } else { last_gain };
                if changed_cost <= cost + dice.tolerance(TOLERANCE) {
                    (current, cost) = (changed, changed_cost);
                }
            }
        }
        Some(())
    }

    /// How many steps may pass without coming nearer.
    fn patience(&self) -> usize {
        // A fresh start is the better bet once the range is met, or if there is no piece to move.
        let is_hasty = self.result.instance.is_some() || self.plan.pieces.is_empty();
        let steps = (CELLS_IN_VAIN / self.sketch.shape.stacked().area()) / if is_hasty { HASTE } else { 1 };
        match self.plan.is_anchored() {
            true => steps.min(ANCHORED_STEPS_IN_VAIN),
            false if self.is_large => steps,
            false => usize::MAX,
        }
    }

    fn measure(&self, setup: Setup) -> Option<Measured> {
        self.plan.measure(self.plan.build(setup)?, &self.options)
    }

    /// A head start, if the aim is far longer than the board.
    fn maze(&self, dice: &mut Dice) -> Option<Measured> {
        let shape = self.sketch.shape;
        let aim = self.aim.filter(|&aim| aim > 2 * (shape.rows + shape.cols))?;
        // A passage that always winds covers about a third of the cells.
        let winding = (aim.saturating_mul(300) / shape.stacked().area()).min(100);
        self.measure(self.sketch.maze(winding, dice)?).filter(|maze| maze.optimum.is_some())
    }

    fn random_start(&mut self, dice: &mut Dice) -> Option<Measured> {
        let (plan, request) = (self.plan, &self.plan.request);
        if self.is_large {
            let side = self.aim.unwrap_or(0) + MARGIN + 2 * plan.longest_piece().max(plan.covered().isqrt());
            if request.target != Target::Any {
                self.sketch.focus_on(side, dice);
            }
            self.options.max_moves = self.aim.map(|aim| 2 * (aim + MARGIN));
        }
        if self.is_too_far(dice) {
            return None;
        }
        let setup = self.sketch.usual(dice)?;
        match request.target {
            Target::Any if self.is_large && !request.unique => {
                Some(Measured { instance: plan.build(setup)?, optimum: None })
            }
            Target::Impossible if self.is_large => self.measure(self.sketch.crowd_focus(setup, dice)?),
            _ => self.measure(setup),
        }
    }

    /// Whether the rules fix a start and a goal that are too far apart even with nothing between them.
    fn is_too_far(&mut self, dice: &mut Dice) -> bool {
        let (plan, empty) = (self.plan, Filling { wall_percent: 0, extras: 0 });
        let Some(aim) = self.aim.filter(|_| plan.is_anchored()) else { return false };
        let optimum = self.sketch.filled(empty, dice).and_then(|setup| self.measure(setup)?.optimum);
        self.result.nearest = optimum;
        optimum > Some(aim)
    }

    /// How far an input is from the aim: 0 if it is there. Keeps it as the result if the request allows.
    fn weigh(&mut self, mut input: Measured, dice: &mut Dice) -> (Instance, usize) {
        let (plan, request) = (self.plan, &self.plan.request);
        if let (Some(aim), Some(moves)) = (self.aim, input.optimum)
            && moves > aim
            && (self.is_large || dice.chance(ADVANCES))
            && let Some(advanced) = self.advance(&input.instance, moves - aim)
        {
            input = advanced;
        }
        let Measured { instance, optimum } = input;
        self.result.nearest = request.target.nearer(self.result.nearest, optimum);
        let is_in_range = request.target.accepts(optimum) && plan.has_right_counts(instance.setup());
        let ambiguity = if is_in_range { plan.ambiguity(&instance) } else { MOST_AMBIGUITY };
        if ambiguity == 0 {
            self.result.instance = Some(instance.clone());
        }
        let cost = match (self.aim, optimum) {
            (Some(aim), Some(moves)) => moves.abs_diff(aim) + if request.unique { ambiguity } else { 0 },
            (Some(_), None) => USELESS,
            (None, Some(moves)) if !is_in_range => USELESS - moves,
            (None, _) => ambiguity,
        };
        (instance, cost)
    }

    /// The input after so much of a shortest solution has been played.
    fn advance(&self, instance: &Instance, mut cost: usize) -> Option<Measured> {
        let (rules, solution) = (instance.rules(), instance.solve(&self.options).solved()?);
        let (mut state, mut actions) = (rules.start(), solution.actions.into_iter());
        while cost > 0 {
            let step = rules.step(&state, actions.next()?);
            cost -= step.cost;
            state = step.reached()?;
        }
        let is_playing = rules.status(&state) == Status::Playing;
        let setup = is_playing.then(|| instance.resumed(&state))??.setup().clone();
        let is_as_ordered = setup.shape() == self.sketch.shape
            && self.plan.has_right_counts(&setup)
            && self.sketch.number_ranges().zip(&setup.numbers).all(|(range, number)| range.contains(number))
            && self.sketch.has_ordered_walls(&setup.grid);
        is_as_ordered.then(|| self.measure(setup))?
    }
}
