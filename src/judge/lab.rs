//! Experiments on a program that has failed, within a deadline.

use std::io;
use std::time::Instant;

use rustc_hash::FxHashSet;

use super::program::Limits;
use super::trial::Trial;
use super::verdict::{Observation, Verdict};
use crate::{Board, Options};

pub(super) struct Lab<'a> {
    pub trial: &'a Trial<'a>,
    /// The way in which the program first failed.
    pub verdict: Verdict,
    /// Tighter than the trial's, so that one stuck run cannot use up the time.
    pub limits: Limits,
    pub deadline: Instant,
    pub observations: Vec<Observation>,
    tried: FxHashSet<Board>,
    smallest: usize,
}

/// Smaller is easier to follow: fewer cells, then fewer moves, then fewer walls.
pub(super) fn bulk(board: &Board) -> [usize; 3] {
    let grid = board.to_grid();
    let moves = board.fewest_moves(&Options::new()).solved().unwrap_or(0);
    [grid.size().area(), moves, grid.find(b'#').count() + grid.find(b'1').count()]
}

impl<'a> Lab<'a> {
    pub(super) fn new(
        trial: &'a Trial,
        mut observations: Vec<Observation>,
        failure: Observation,
        limits: Limits,
    ) -> Self {
        let (verdict, smallest) = (failure.verdict, observations.len());
        observations.push(failure);
        let tried = observations.iter().map(|seen| seen.board.clone()).collect();
        Self { trial, verdict, limits, deadline: Instant::now(), observations, tried, smallest }
    }

    pub(super) fn has_time(&self) -> bool {
        Instant::now() < self.deadline && !self.trial.interrupt.is_cancelled()
    }

    pub(super) fn has_tried(&self, board: &Board) -> bool {
        self.tried.contains(board)
    }

    /// How many of the observations are failures of any kind.
    pub(super) fn failures(&self) -> usize {
        self.observations.iter().filter(|seen| seen.verdict != Verdict::Accepted).count()
    }

    /// The smallest board so far on which the program fails in the same way.
    pub(super) fn smallest(&self) -> &Observation {
        &self.observations[self.smallest]
    }

    /// Runs the new ones among `boards`, and tells whether one became the smallest. With `greedy`, it stops there.
    pub(super) fn try_boards(&mut self, mut boards: Vec<Board>, greedy: bool) -> io::Result<bool> {
        let mut fresh = FxHashSet::default();
        boards.retain(|board| !self.has_tried(board) && fresh.insert(board.clone()));
        let (before, trial) = (self.smallest, self.trial);
        trial.run_all(&boards, self.limits, Some(self.deadline), |seen| {
            self.tried.insert(seen.board.clone());
            // Under the tighter limit, running out proves nothing unless that is the failure in question.
            if seen.verdict.is_exhaustion() && !self.verdict.is_exhaustion() {
                return true;
            }
            if seen.verdict == self.verdict
                && !seen.verdict.is_exhaustion()
                && bulk(&seen.board) < bulk(&self.smallest().board)
            {
                self.smallest = self.observations.len();
            }
            self.observations.push(seen);
            !greedy || self.smallest == before
        })?;
        Ok(self.smallest != before)
    }
}
