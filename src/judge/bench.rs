//! Running a program on many tests at once.

use std::io;
use std::ops::Range;
use std::time::{Duration, Instant};

use super::verdict::Observation;
use crate::parallel::in_order;
use crate::program::{Runner, Start};
use crate::search::Monitor;
use crate::suite::Test;
use crate::task::{Limits, Task};

/// A program, and the terms on which it is run. Once stopped, runs fail with [`io::ErrorKind::Interrupted`].
#[derive(Clone, Copy)]
pub(crate) struct Bench<'a> {
    pub task: &'static Task,
    pub runner: &'a dyn Runner,
    pub limits: Limits,
    pub workers: usize,
    /// Cancelled by Ctrl-C.
    pub interrupt: &'a Monitor,
    pub deadline: Option<Instant>,
}

/// Makes the test of each number, where there is one.
pub(super) type Tests<'a> = dyn Fn(usize) -> Option<Test> + Sync + 'a;

impl Bench<'_> {
    pub(super) fn is_stopped(&self) -> bool {
        self.interrupt.is_cancelled() || self.deadline.is_some_and(|deadline| Instant::now() >= deadline)
    }

    pub(super) fn within(self, time: Duration) -> Self {
        Self { limits: Limits { time: time.min(self.limits.time), ..self.limits }, ..self }
    }

    fn observe(
        &self,
        worker: usize,
        test: Test,
        start: Start,
        is_cancelled: &dyn Fn() -> bool,
    ) -> io::Result<Observation> {
        if is_cancelled() {
            return Err(io::ErrorKind::Interrupted.into());
        }
        let run = self.runner.run(worker, &self.task.write(&test.input), start, self.limits, is_cancelled)?;
        Ok(Observation::new(self.task, test, run))
    }

    /// In a fresh process, with nothing else of ours running.
    pub(super) fn run_alone(&self, test: &Test) -> io::Result<Observation> {
        self.observe(0, test.clone(), Start::Fresh, &|| self.is_stopped())
    }

    /// Runs the tests of `numbers` on all workers, and passes each with its number, in order, to `goes_on`.
    pub(super) fn run_all(
        &self,
        tests: &Tests,
        numbers: Range<usize>,
        start: Start,
        mut goes_on: impl FnMut(usize, Observation) -> bool,
    ) -> io::Result<()> {
        const AHEAD: usize = 32;
        let done = Monitor::new();
        let job = |worker, place: usize| {
            let number = numbers.clone().nth(place).filter(|_| !done.is_cancelled())?;
            // Ending a run that is no longer wanted would cost a warm worker, so a quick one may finish.
            const GRACE: Duration = Duration::from_millis(50);
            let started = Instant::now();
            let is_cancelled = || self.is_stopped() || (done.is_cancelled() && started.elapsed() > GRACE);
            Some(
                tests(number)
                    .map(|test| self.observe(worker, test, start, &is_cancelled).map(|seen| (number, seen))),
            )
        };
        in_order(self.workers.min(numbers.len()), AHEAD, job, |results| {
            let mut outcomes =
                results.flatten().map(|result| result.map(|(number, seen)| goes_on(number, seen)));
            let last = outcomes.find(|outcome| !matches!(outcome, Ok(true)));
            done.cancel();
            last.transpose().map(drop)
        })
    }
}
