use std::io;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::{Duration, Instant};

use super::diagnose::Diagnosis;
use super::lab::Lab;
use super::program::{Ending, Run, Runner};
use super::shrink::{pare, start_afresh};
use super::verdict::Observation;
use super::*;
use crate::mistakes::{Behaviour, Mistake};
use crate::{Board, Monitor, Problem};

const LIMITS: Limits = Limits { time: Duration::from_secs(2), memory: 1 << 29 };

struct Fake<F>(F);

impl<F: Fn(&Board) -> Behaviour + Sync> Runner for Fake<F> {
    fn run(&self, _: usize, board: &Board, _: Limits, _: &dyn Fn() -> bool) -> io::Result<Run> {
        let (ending, stdout) = match self.0(board) {
            Behaviour::Prints(output) => (Ending::Finished, output),
            Behaviour::Crashes => (Ending::Crashed("crashed".to_owned()), String::new()),
            Behaviour::TooSlow => (Ending::TimeLimit, String::new()),
        };
        // As slow as an interpreter, which gets the least evidence.
        Ok(Run {
            ending,
            stdout,
            stderr: String::new(),
            time: Duration::from_millis(20),
            memory: 0,
            memory_is_exact: true,
        })
    }
}

fn with_trial<T>(
    problem: Problem,
    program: impl Fn(&Board) -> Behaviour + Sync,
    work: impl FnOnce(&Trial) -> T,
) -> T {
    work(&Trial {
        problem,
        runner: &Fake(program),
        limits: LIMITS,
        workers: 1,
        interrupt: &Monitor::new(),
        on_stage: &|_| {},
    })
}

/// A lab at the suite's first failure, with no deadline to speak of.
fn lab<'a>(trial: &'a Trial) -> Lab<'a> {
    let (boards, mut seen): (Vec<_>, _) =
        (trial.problem.suite().iter().map(|case| case.board().clone()).collect(), Vec::new());
    let keep = |observation: Observation| {
        let passed = observation.verdict == Verdict::Accepted;
        seen.push(observation);
        passed
    };
    trial.run_all(&boards, LIMITS, None, keep).unwrap();
    let failure = seen.pop().unwrap();
    let mut lab = Lab::new(trial, seen, failure, LIMITS);
    lab.deadline = Instant::now() + Duration::from_secs(3600);
    lab
}

fn diagnose(trial: &Trial) -> Option<&'static str> {
    let mut lab = lab(trial);
    let mut diagnosis = Diagnosis::new(&lab);
    diagnosis.investigate(&mut lab).unwrap();
    diagnosis.conclusion(&lab).map(|cause| cause.mistake.id())
}

fn problem(id: &str) -> Problem {
    id.parse().unwrap()
}

#[test]
fn each_catalogued_mistake_is_told_from_the_others() {
    let mut unknown = Vec::new();
    for &problem in Problem::ALL {
        for mistake in Mistake::ALL.iter().filter(|mistake| mistake.applies_to(problem)) {
            let hypotheses = mistake.hypotheses(problem);
            let hypothesis = &hypotheses[hypotheses.len() / 3];
            let program = |board: &Board| {
                hypothesis.predict(board).unwrap_or_else(|| Behaviour::Prints(problem.answer(board)))
            };
            match with_trial(problem, program, diagnose) {
                Some(cause) => assert_eq!(cause, mistake.id(), "{problem}"),
                None => unknown.push(format!("{problem} {}", mistake.id())),
            }
        }
    }
    assert_eq!(unknown, [""; 0]);
}

#[test]
fn a_mistake_outside_the_catalogue_has_no_cause() {
    let problem = problem("13460");
    let programs: [fn(&Board, String) -> String; 3] = [
        |_, _| "-1".to_owned(),
        |board, answer| if board.size().rows > board.size().cols { "-1".to_owned() } else { answer },
        |_, answer| if answer == "7\n" { "8".to_owned() } else { answer },
    ];
    for program in programs {
        assert_eq!(
            with_trial(problem, |board| Behaviour::Prints(program(board, problem.answer(board))), diagnose),
            None
        );
    }
}

#[test]
fn failures_shrink_to_small_boards_without_a_known_cause() {
    for (id, mistake, most_cells) in [
        ("13460", "collision-wrong-marble", 16),
        ("13460", "limit-too-high", 42),
        ("1938", "goal-ignores-heading", 16),
        ("16197", "limit-too-low", 30),
    ] {
        let hypothesis =
            &Mistake::ALL.iter().find(|known| known.id() == mistake).unwrap().hypotheses(problem(id))[0];
        with_trial(
            problem(id),
            |board| hypothesis.predict(board).unwrap(),
            |trial| {
                let mut lab = lab(trial);
                pare(&mut lab, None, true).unwrap();
                start_afresh(&mut lab, None, &Monitor::new()).unwrap();
                let seen = lab.smallest();
                assert_eq!((trial.problem.admits(&seen.board), seen.verdict), (Ok(()), Verdict::WrongAnswer));
                assert!(seen.board.size().area() <= most_cells, "{mistake}\n{}", seen.board);
            },
        );
    }
}

#[test]
fn a_timeout_that_does_not_repeat_is_forgiven() {
    let (problem, runs) = (problem("16197"), AtomicUsize::new(0));
    let program = |board: &Board| match runs.fetch_add(1, Relaxed) {
        0 | 40 => Behaviour::TooSlow,
        _ => Behaviour::Prints(problem.answer(board)),
    };
    let mut tally = Tally::default();
    assert!(with_trial(problem, program, |trial| trial.run(&problem.suite(), &mut tally)).unwrap().is_none());
    assert_eq!(tally.cases, problem.suite().len());
}

#[test]
fn a_program_that_varies_is_called_out() {
    let (problem, runs) = (problem("13460"), AtomicUsize::new(100));
    let program = |_: &Board| Behaviour::Prints(runs.fetch_add(1, Relaxed).to_string());
    let found = with_trial(problem, program, |trial| trial.run(&problem.suite(), &mut Tally::default()))
        .unwrap()
        .unwrap();
    assert!(!found.is_repeatable && found.cause.is_none());
}
