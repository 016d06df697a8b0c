//! What one run comes to.

use super::program::{Ending, Run};
use crate::mistakes::Behaviour;
use crate::{Board, Problem};

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Verdict {
    Accepted,
    WrongAnswer,
    TimeLimit,
    MemoryLimit,
    OutputLimit,
    RuntimeError,
    CompileError,
}

impl Verdict {
    /// Such a run is slow to repeat, and its outcome depends on the machine.
    pub(super) fn is_exhaustion(self) -> bool {
        matches!(self, Self::TimeLimit | Self::MemoryLimit)
    }
}

/// How runtimes say that an allocation failed.
const OUT_OF_MEMORY: [&str; 4] = ["MemoryError", "bad_alloc", "heap out of memory", "memory allocation of"];

/// A board, and what the program made of it.
#[derive(Clone, Debug)]
pub(crate) struct Observation {
    pub board: Board,
    pub run: Run,
    pub verdict: Verdict,
    /// Why the output was rejected, or how the program crashed.
    pub message: Option<String>,
}

impl Observation {
    pub(super) fn new(problem: Problem, board: Board, mut run: Run) -> Self {
        let (verdict, message) = match &run.ending {
            Ending::Finished => match problem.check(&board, &run.stdout) {
                Ok(()) => (Verdict::Accepted, None),
                Err(rejection) => (Verdict::WrongAnswer, Some(rejection.to_string())),
            },
            Ending::Crashed(status) => {
                let ran_out = OUT_OF_MEMORY.iter().any(|sign| run.stderr.contains(sign));
                let message = format!("{}\n{status}", run.stderr.trim_end()).trim_start().to_owned();
                (if ran_out { Verdict::MemoryLimit } else { Verdict::RuntimeError }, Some(message))
            }
            Ending::TimeLimit => (Verdict::TimeLimit, None),
            Ending::MemoryLimit => (Verdict::MemoryLimit, None),
            Ending::OutputLimit => (Verdict::OutputLimit, None),
        };
        // Thousands of observations are kept, so each keeps only what a report can use.
        run.stderr = String::new();
        if verdict != Verdict::WrongAnswer {
            run.stdout = run.stdout.chars().take(2000).collect();
        }
        Self { board, run, verdict, message }
    }

    /// What the catalogue of mistakes can predict of it.
    pub(super) fn behaviour(&self) -> Option<Behaviour> {
        match self.verdict {
            Verdict::Accepted | Verdict::WrongAnswer => Some(Behaviour::Prints(self.run.stdout.clone())),
            Verdict::RuntimeError => Some(Behaviour::Crashes),
            Verdict::TimeLimit | Verdict::MemoryLimit => Some(Behaviour::TooSlow),
            Verdict::OutputLimit | Verdict::CompileError => None,
        }
    }
}
