//! The guess that a program gives up at a depth of its own.

use super::evidence::{Evidence, Sample};
use super::finding::Finding;
use super::guess::{Check, Fit, Guess, Panel};
use super::reading::Claim;
use crate::language::message;

/// The greatest cost that the program still finds.
pub(super) struct Cap(usize);

impl Guess for Cap {
    fn check(&self, evidence: &Evidence, sample: &Sample) -> Check {
        match sample.claim {
            _ if evidence.task.optimum(&sample.case) <= Some(self.0) => Check::Silent,
            Claim::Unsolved => Check::Confirmed,
            _ => Check::Contradicted,
        }
    }

    fn finding(&self, evidence: &Evidence) -> Finding {
        let text = match self.0 {
            ..=1 => message!(
                "It only finds wins that take one move. The positions after a move are not searched: see that each is stored, queued, and used as the start of the next move.",
                "한 번에 성공하는 경우만 찾습니다. 움직인 뒤의 상태가 탐색되지 않습니다. 그 상태를 저장하고, 큐에 넣고, 다음 동작의 출발점으로 쓰는지 확인하세요."
            ),
            cap => message!(
                "It never finds a solution longer than {count}. Look for a limit that the problem does not have, or a counter that counts states and not moves.",
                "{count}보다 긴 답을 찾지 못합니다. 문제에 없는 제한을 두었거나, 동작 수가 아니라 상태 수를 세고 있지 않은지 살펴보세요.",
                count = evidence.task.ruleset.count(cap)
            ),
        };
        Finding::new(["depth-cap"], text)
    }
}

/// The cap just below the shortest solution that is missed, or at the longest that is found, if either fits.
pub(super) fn best_fit(evidence: &Evidence, panel: &Panel, to_beat: isize) -> Option<(Cap, Fit)> {
    let costs = |claims: fn(&Claim) -> bool| {
        let samples = evidence.samples.iter().filter(move |sample| claims(&sample.claim));
        samples.filter_map(|sample| evidence.task.optimum(&sample.case))
    };
    let below_missed = costs(|claim| *claim == Claim::Unsolved).min().map(|cost| cost.saturating_sub(1));
    let caps = below_missed
        .into_iter()
        .chain(costs(|claim| matches!(claim, Claim::Solved(_))).max())
        .filter(|&cap| cap > 0);
    caps.filter_map(|cap| Some((Cap(cap), panel.weigh(evidence, &Cap(cap), to_beat)?)))
        .filter(|(_, fit)| !fit.is_refuted())
        .max_by_key(|(_, fit)| fit.score())
}
