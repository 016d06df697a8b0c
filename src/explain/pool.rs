//! The cases on which a failing program is studied. They are the same for every program.

use super::evidence::{Evidence, Sample};
use super::shrink::neighbours;
use crate::generate::Dice;
use crate::rules::Instance;
use crate::suite::explore;
use crate::task::Input;

const SEED: u64 = 1;
const RANDOM_CASES: usize = 800;
/// The sides that random cases take turns to have at most, and of how many each is the longest.
const KINDS: [(usize, usize); 5] = [(5, 3), (6, 1), (6, 8), (7, 8), (explore::SMALL_SIDE, 3)];
/// With fewer failures than this, more are looked for close to them.
const ENOUGH_FAILURES: usize = 30;

pub(super) fn gather(evidence: &mut Evidence, suite: &[Input], thoroughness: usize) {
    let task = evidence.task;
    let is_small = |case: &&Instance| case.grid().size().area() <= explore::SMALL_SIDE.pow(2);
    let mut designed = suite.iter().flat_map(Input::cases).filter(is_small).cloned();
    let random = (0..RANDOM_CASES * thoroughness).zip(KINDS.into_iter().cycle());
    let random = random.filter_map(|(number, (side, best_of))| {
        explore::random(task, side, best_of, &mut Dice::new(SEED, number as u64))
    });
    // Mixed, so that a slow program meets both kinds before its allowance ends.
    let mut cases: Vec<Instance> =
        random.flat_map(|case| designed.next().into_iter().chain([case])).collect();
    cases.extend(designed);

    // Shrinking needs its share too.
    let kept_back = evidence.allowance / 3;
    evidence.allowance -= kept_back;
    evidence.run(cases);
    evidence.settle_reading();
    let has_fault = |sample: &Sample| sample.fault.is_some();
    for number in evidence.smallest_first(has_fault).into_iter().take(ENOUGH_FAILURES / 6) {
        if evidence.samples.iter().filter(|sample| has_fault(sample)).count() < ENOUGH_FAILURES {
            let near = neighbours(task, &evidence.samples[number].case);
            evidence.run(near.into_iter().filter(|case| is_small(&case)).collect());
        }
    }
    evidence.allowance += kept_back;
}
