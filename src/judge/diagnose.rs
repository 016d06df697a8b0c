//! Naming the cause. Every form of every catalogued mistake starts as a suspect, and is dropped at the
//! first board on which the program does something else. A wrong name is worse than none.

use std::io;

use super::fuzz::try_board;
use super::lab::Lab;
use super::verdict::Verdict;
use crate::generate::{Order, Target};
use crate::mistakes::{Hypothesis, Mistake};
use crate::{Board, Size};

/// Before a cause is named, the program must have failed and been run at least this often.
const LEAST_EVIDENCE: [usize; 2] = [3, 20];
/// With this much, more runs are not worth the wait.
const AMPLE_EVIDENCE: [usize; 2] = [12, 60];
/// Larger boards are slow to predict, so they wait until few suspects are left.
const SMALL: usize = 150;
const FEW: usize = 40;

struct Suspect {
    hypothesis: Hypothesis,
    /// How far the pool has been searched for boards that it gets wrong, and for ones that set it apart.
    cursors: [usize; 2],
}

pub(super) struct Diagnosis {
    suspects: Vec<Suspect>,
    /// The boards to choose from.
    pool: Vec<Board>,
    /// For each of the lab's observations, whether the suspects have faced it.
    faced: Vec<bool>,
}

impl Diagnosis {
    pub(super) fn new(lab: &Lab) -> Self {
        let problem = lab.trial.problem;
        let hypotheses = Mistake::ALL.iter().flat_map(|mistake| mistake.hypotheses(problem));
        let suspects = hypotheses.map(|hypothesis| Suspect { hypothesis, cursors: [0; 2] }).collect();
        let mut pool: Vec<Board> = problem.suite().iter().map(|case| case.board().clone()).collect();
        for (side, target, count) in [(7, Target::Moves(3..=8), 100), (6, Target::Impossible, 200)] {
            let order = Order::for_problem(problem).size(Size::new(side, side)).target(target);
            pool.extend((0..count).filter_map(|number| try_board(&order, number)));
        }
        Self { suspects, pool, faced: Vec::new() }
    }

    /// One suspect for each mistake still in question. The choice changes with `round`.
    fn spokesmen(&self, round: usize) -> Vec<usize> {
        let numbers: Vec<usize> = (0..self.suspects.len()).collect();
        let id = |&number: &usize| self.suspects[number].hypothesis.mistake.id();
        numbers.chunk_by(|a, b| id(a) == id(b)).map(|forms| forms[round * 7919 % forms.len()]).collect()
    }

    /// Drops the suspects that the lab's observations contradict. Failures go first, as they drop the most.
    fn eliminate(&mut self, lab: &Lab) {
        self.faced.resize(lab.observations.len(), false);
        let mut waiting: Vec<usize> = (0..self.faced.len()).filter(|&number| !self.faced[number]).collect();
        let is_large = |number: usize| lab.observations[number].board.size().area() > SMALL;
        waiting
            .sort_by_key(|&number| (is_large(number), lab.observations[number].verdict == Verdict::Accepted));
        for number in waiting {
            let seen = &lab.observations[number];
            if is_large(number) && self.suspects.len() > FEW && seen.verdict == Verdict::Accepted {
                continue;
            }
            let behaviour = seen.behaviour();
            self.suspects.retain(|suspect| {
                behaviour.as_ref().is_some_and(|does| suspect.hypothesis.explains(&seen.board, does))
            });
            self.faced[number] = true;
        }
    }

    /// The next untried board of the pool that `is_telling`, searching on from one of a suspect's cursors.
    fn next_board(
        &mut self,
        lab: &Lab,
        (suspect, cursor): (usize, usize),
        is_telling: impl Fn(&Board) -> bool,
    ) -> Option<Board> {
        let is_affordable = |board: &Board| board.size().area() <= SMALL || self.suspects.len() <= FEW;
        let unsearched = self.pool.iter().zip(1..).skip(self.suspects[suspect].cursors[cursor]);
        let found = unsearched
            .take_while(|_| lab.has_time())
            .find(|(board, _)| is_affordable(board) && !lab.has_tried(board) && is_telling(board));
        self.suspects[suspect].cursors[cursor] = found.map_or(self.pool.len(), |(_, next)| next);
        found.map(|(board, _)| board.clone())
    }

    fn has_evidence(&self, lab: &Lab, [failures, runs]: [usize; 2]) -> bool {
        self.spokesmen(0).len() == 1 && lab.failures() >= failures && lab.observations.len() >= runs
    }

    /// Runs the program on boards that tell the suspects apart, and on others that any of them must explain.
    pub(super) fn investigate(&mut self, lab: &mut Lab) -> io::Result<()> {
        let is_slow = lab.verdict.is_exhaustion();
        // A quick program can face the whole pool, which also catches mistakes that only look like a known one.
        let is_quick = lab.smallest().run.time.as_millis() < 5;
        for round in 0.. {
            self.eliminate(lab);
            let is_settled = self.has_evidence(lab, if is_slow { LEAST_EVIDENCE } else { AMPLE_EVIDENCE });
            if self.suspects.is_empty() || !lab.has_time() || (is_settled && !is_quick) {
                break;
            }
            let (spokesmen, mut boards) = (self.spokesmen(round), Vec::new());
            for (place, &suspect) in spokesmen.iter().enumerate().filter(|_| !is_settled) {
                let own = self.suspects[suspect].hypothesis.clone();

                boards.extend(self.next_board(lab, (suspect, 0), |board| own.fails_on(board)));
                if spokesmen.len() > 1 {
                    let rival = self.suspects[spokesmen[(place + 1) % spokesmen.len()]].hypothesis.clone();
                    let sets_apart =
                        |board: &Board| own.predict(board).is_some_and(|does| !rival.explains(board, &does));
                    boards.extend(self.next_board(lab, (suspect, 1), sets_apart));
                }
            }
            // The suite has a board for each rule early on, and so one for each other entry of the catalogue.
            let controls =
                self.pool.iter().filter(|board| !lab.has_tried(board) && board.size().area() <= SMALL);
            boards.extend(controls.take(if is_quick { 64 } else { 5 }).cloned());
            if boards.is_empty() {
                break;
            }
            lab.try_boards(boards, false)?;
        }
        Ok(())
    }

    /// The one mistake that explains everything the lab has seen, if there is enough of that.
    pub(super) fn conclusion(&mut self, lab: &Lab) -> Option<&Hypothesis> {
        self.eliminate(lab);
        self.has_evidence(lab, LEAST_EVIDENCE).then(|| &self.suspects[0].hypothesis)
    }
}
