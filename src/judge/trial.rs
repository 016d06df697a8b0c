//! The course of a trial: run the cases, and look into the first failure.

use std::io;
use std::time::{Duration, Instant};

use super::diagnose::Diagnosis;
use super::lab::Lab;
use super::program::{Limits, Runner};
use super::shrink::{pare, start_afresh};
use super::verdict::{Observation, Verdict};
use crate::alarm::with_alarm;
use crate::mistakes::Mistake;
use crate::parallel::in_order;
use crate::{Board, Case, Monitor, Problem};

pub(crate) struct Trial<'a> {
    pub problem: Problem,
    pub runner: &'a dyn Runner,
    pub limits: Limits,
    pub workers: usize,
    /// Cancelled by Ctrl-C.
    pub interrupt: &'a Monitor,
    pub on_stage: &'a (dyn Fn(Stage) + Sync),
}

/// What a trial is doing.
pub(crate) enum Stage {
    /// So many boards have been run.
    Running(usize),
    Confirming,
    Shrinking,
}

/// The cases run so far.
#[derive(Default)]
pub(crate) struct Tally {
    pub cases: usize,
    /// The longest time, and the case that took it.
    pub slowest: (Duration, String),
    /// The most memory, and whether that is exact rather than an upper bound.
    pub largest: (u64, bool),
    passed: Vec<Observation>,
}

pub(crate) struct Counterexample {
    /// The case on which the program first failed.
    pub case: String,
    /// The failure on the smallest board.
    pub seen: Observation,
    pub cause: Option<&'static Mistake>,
    /// Whether the program did the same each time it was given that board.
    pub is_repeatable: bool,
    /// How many of the boards run, experiments included, it failed on.
    pub failures: [usize; 2],
}

impl Trial<'_> {
    /// Runs `boards` on all workers, and passes the results in order to `goes_on`, until that or `deadline` says stop.
    pub(super) fn run_all(
        &self,
        boards: &[Board],
        limits: Limits,
        deadline: Option<Instant>,
        mut goes_on: impl FnMut(Observation) -> bool,
    ) -> io::Result<()> {
        let done = Monitor::new();
        let is_cancelled = || {
            done.is_cancelled()
                || self.interrupt.is_cancelled()
                || deadline.is_some_and(|end| Instant::now() > end)
        };
        let job = |worker, number: usize| {
            let board = boards.get(number).filter(|_| !is_cancelled())?;
            Some(
                self.runner
                    .run(worker, board, limits, &is_cancelled)
                    .map(|run| Observation::new(self.problem, board.clone(), run)),
            )
        };
        let failure = in_order(self.workers.min(boards.len()), 8, job, |results| {
            let stopped =
                results.map(|result| result.map(&mut goes_on)).find(|result| !matches!(result, Ok(true)));
            done.cancel();
            stopped.and_then(Result::err).filter(|error| error.kind() != io::ErrorKind::Interrupted)
        });
        failure
            .or_else(|| self.interrupt.is_cancelled().then(|| io::ErrorKind::Interrupted.into()))
            .map_or(Ok(()), Err)
    }

    fn run_alone(&self, board: &Board) -> io::Result<Observation> {
        let run = self.runner.run(0, board, self.limits, &|| self.interrupt.is_cancelled())?;
        Ok(Observation::new(self.problem, board.clone(), run))
    }

    /// Runs `cases` up to the first failure, and looks into that.
    pub(crate) fn run(&self, cases: &[Case], tally: &mut Tally) -> io::Result<Option<Counterexample>> {
        let boards: Vec<Board> = cases.iter().map(|case| case.board().clone()).collect();
        let mut next = 0;
        while next < cases.len() {
            // The very first runs alone, so that a program that eats memory does not do so on every core.
            let end = if tally.cases == 0 { 1 } else { cases.len() };
            let mut failure = None;
            self.run_all(&boards[next..end], self.limits, None, |seen| {
                match seen.verdict {
                    Verdict::Accepted => self.count(tally, &cases[next], seen),
                    _ => failure = Some(seen),
                }
                next += 1;
                failure.is_none()
            })?;
            let Some(mut seen) = failure else { continue };
            let (case, began) =
                (&cases[next - 1], Instant::now().checked_sub(seen.run.time).unwrap_or_else(Instant::now));
            if seen.verdict == Verdict::TimeLimit {
                (self.on_stage)(Stage::Confirming);
                seen = self.run_alone(case.board())?;
            }
            self.count(tally, case, seen.clone());
            if seen.verdict != Verdict::Accepted {
                return self.look_into(case, seen, began, tally).map(Some);
            }
        }
        Ok(None)
    }

    fn count(&self, tally: &mut Tally, case: &Case, seen: Observation) {
        /// Enough for a diagnosis, however long the fuzzing goes on.
        const MOST_KEPT: usize = 1000;
        tally.cases += 1;
        if seen.run.time > tally.slowest.0 {
            tally.slowest = (seen.run.time, case.name().to_owned());
        }
        tally.largest = tally.largest.max((seen.run.memory, seen.run.memory_is_exact));
        if seen.verdict == Verdict::Accepted && tally.passed.len() < MOST_KEPT {
            tally.passed.push(seen);
        }
        (self.on_stage)(Stage::Running(tally.cases));
    }

    /// Shrinks and diagnoses a failure whose run `began` then.
    fn look_into(
        &self,
        case: &Case,
        failure: Observation,
        began: Instant,
        tally: &mut Tally,
    ) -> io::Result<Counterexample> {
        (self.on_stage)(Stage::Shrinking);
        let (started, is_exhaustion) = (Instant::now(), failure.verdict.is_exhaustion());
        let usual_time = tally.passed.first().unwrap_or(&failure).run.time;
        let short = if is_exhaustion { 3 * usual_time } else { 5 * tally.slowest.0 };
        let limits =
            Limits { time: short.max(Duration::from_millis(250)).min(self.limits.time), ..self.limits };
        let budget = match usual_time.as_millis() {
            _ if is_exhaustion => {
                Duration::from_millis(8900).saturating_sub(began.elapsed()).min(Duration::from_secs(3))
            }
            ..10 => Duration::from_millis(1800),
            _ => Duration::from_secs(8).saturating_sub(2 * failure.run.time),
        };
        let has_passed_any = !tally.passed.is_empty();
        let mut lab = Lab::new(self, std::mem::take(&mut tally.passed), failure, limits);
        let mut diagnosis = Diagnosis::new(&lab);
        let by = |percent: u32| started + budget * percent / 100;

        if is_exhaustion {
            lab.deadline = by(if has_passed_any { 100 } else { 0 });
            diagnosis.investigate(&mut lab)?;
        } else {
            lab.deadline = by(15);
            pare(&mut lab, None, false)?;
            lab.deadline = by(65);
            diagnosis.investigate(&mut lab)?;
            let cause = diagnosis.conclusion(&lab).cloned();
            // Without a cause, the report at least tells how often the program fails.
            let sample = self.problem.suite().iter().take(24).map(|case| case.board().clone()).collect();
            lab.try_boards(sample, false)?;
            lab.deadline = by(88);
            pare(&mut lab, cause.as_ref(), false)?;
            with_alarm(lab.deadline, |alarm| start_afresh(&mut lab, cause.as_ref(), alarm))?;
            lab.deadline = by(100);
            pare(&mut lab, cause.as_ref(), true)?;
        }

        let seen = lab.smallest().clone();
        let repeats = if is_exhaustion {
            0
        } else {
            (Duration::from_millis(300).div_duration_f64(seen.run.time) as usize).clamp(1, 10)
        };
        let mut is_repeatable = true;
        for _ in 0..repeats {
            let again = self.run_alone(&seen.board)?;
            is_repeatable &= again.verdict == seen.verdict
                && (again.run.stdout == seen.run.stdout || seen.verdict != Verdict::WrongAnswer);
        }
        let cause = diagnosis.conclusion(&lab).filter(|_| is_repeatable).map(|cause| cause.mistake);

        Ok(Counterexample {
            case: case.name().to_owned(),
            seen,
            cause,
            is_repeatable,
            failures: [lab.failures(), lab.observations.len()],
        })
    }
}
