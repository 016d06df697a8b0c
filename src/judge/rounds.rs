//! The boards that a program meets, in the order in which it meets them.

use std::sync::OnceLock;
use std::time::Duration;

use super::bench::Tests;
use crate::generate::Dice;
use crate::rules::Instance;
use crate::suite::Test;
use crate::suite::explore::{self, SMALL_SIDE};
use crate::task::Task;

/// The same on every run, so that a verdict can be repeated.
const SEED: u64 = 13;
const SMALLEST_CASES: usize = 1000;
const SMALL_CASES: usize = 5000;
/// Cases of every size up to this side come last, for as long as the program is quick on them.
const WIDE_SIDE: usize = 50;
const WIDE_CASES: usize = 3000;
const WIDE_ALLOWANCE: Duration = Duration::from_millis(1500);

/// What a trial is to run.
pub(crate) struct Plan {
    /// The user's own tests, and earlier counterexamples.
    pub own: Vec<Test>,
    /// Empty if only the user's are wanted.
    pub suite: Vec<Test>,
    /// How long to go on with fresh boards at the end, and their seed.
    pub fuzz: Option<(Duration, u64)>,
}

/// Boards beyond the suite. A slow program is spared most of them.
pub(super) struct Exploration<'a> {
    pub count: usize,
    pub tests: Box<Tests<'a>>,
    /// The program's processor time after which the round ends, however quick it is.
    pub allowance: Duration,
}

fn test(name: &str, case: Option<Instance>) -> Option<Test> {
    Some(Test { name: name.to_owned(), input: case?.into(), is_heavy: false })
}

/// Most are uniformly random; the rest are the longest of several, or about as long as a limit allows.
fn small(task: &'static Task, dice: &mut Dice) -> Option<Test> {
    const BEST_OF: usize = 6;
    match dice.below(100) {
        0 => test("random-long", explore::long(task, dice)),
        1..20 => test("random", explore::random(task, SMALL_SIDE, BEST_OF, dice)),
        _ => test("random", explore::random(task, SMALL_SIDE, 1, dice)),
    }
}

pub(super) fn explorations(task: &'static Task) -> Vec<Exploration<'static>> {
    let smallest = OnceLock::new();
    // Mixed, so that a program which is cut short has met both kinds.
    let smallest_or_random = move |number: usize| {
        let turn = (SMALLEST_CASES + SMALL_CASES) / SMALLEST_CASES;
        match number.is_multiple_of(turn) {
            true => test(
                "smallest",
                smallest.get_or_init(|| explore::smallest(task, SMALLEST_CASES)).get(number / turn).cloned(),
            ),
            false => small(task, &mut Dice::new(SEED, number as u64)),
        }
    };
    let wide = move |number: usize| {
        test("random", explore::random(task, WIDE_SIDE, 1, &mut Dice::new(!SEED, number as u64)))
    };
    let wide_count = if explore::longest_side(task) > SMALL_SIDE { WIDE_CASES } else { 0 };
    vec![
        Exploration {
            count: SMALLEST_CASES + SMALL_CASES,
            tests: Box::new(smallest_or_random),
            allowance: Duration::MAX,
        },
        Exploration { count: wide_count, tests: Box::new(wide), allowance: WIDE_ALLOWANCE },
    ]
}

/// Endless boards of every size. Each doubling of the side is half as frequent, so that large ones do not take all the time.
pub(super) fn fresh(task: &'static Task, seed: u64, number: usize) -> Option<Test> {
    let dice = &mut Dice::new(seed, number as u64);
    let mut side = SMALL_SIDE;
    while side < explore::longest_side(task) && dice.chance(40) {
        side *= 2;
    }
    let found = if side == SMALL_SIDE {
        small(task, dice)
    } else {
        test("random", explore::random(task, side, 1, dice))
    };
    found.map(|found| Test { name: format!("fresh-{}", found.name), ..found })
}
