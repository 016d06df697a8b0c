//! One exact guess at how a program is wrong, and what it would then do.

use super::Mistake;
use super::flaw::{Flaw, orders};
use super::rules::Bent;
use super::search::{Ending, Search};
use crate::{Board, Move, Moves, Problem};

/// What a program does with a board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Behaviour {
    Prints(String),
    Crashes,
    /// It runs out of time or memory.
    TooSlow,
}

/// One form of a mistake, in a program that tries its moves in one order.
#[derive(Clone, Debug)]
pub(crate) struct Hypothesis {
    pub mistake: &'static Mistake,
    problem: Problem,
    flaw: Flaw,
    order: Vec<Move>,
}

impl Mistake {
    /// Every form, in every order of moves that can make a difference.
    pub(crate) fn hypotheses(&'static self, problem: Problem) -> Vec<Hypothesis> {
        let orders = orders(problem.puzzle().moves());
        let in_each_order = |flaw: Flaw| {
            let orders = orders.iter().take(if flaw.depends_on_order() { orders.len() } else { 1 });
            orders.map(move |order| Hypothesis { mistake: self, problem, flaw, order: order.clone() })
        };
        (self.forms)(problem).into_iter().flat_map(in_each_order).collect()
    }
}

impl Hypothesis {
    #[cfg(test)]
    pub(super) fn flaw(&self) -> Flaw {
        self.flaw
    }

    /// What such a program does with `board`, unless that depends on the machine.
    pub(crate) fn predict(&self, board: &Board) -> Option<Behaviour> {
        let (problem, flaw) = (self.problem, self.flaw);
        let mut moves = match flaw {
            Flaw::Solves(sibling) => return Some(Behaviour::Prints(sibling.answer(board))),
            Flaw::DebugLines => {
                return Some(Behaviour::Prints(format!("searching\n{}", problem.answer(board))));
            }
            _ => match Search::run(Bent::new(board, flaw), flaw, &self.order, problem.max_moves()) {
                Ending::Solved(moves) => moves,
                Ending::Unsolved => {
                    let word = if let Flaw::Unsolved(word) = flaw { word } else { problem.task.unsolved };
                    return Some(Behaviour::Prints(format!("{word}\n")));
                }
                Ending::Crash => return Some(Behaviour::Crashes),
                Ending::TooSlow => return Some(Behaviour::TooSlow),
                Ending::Unsure => return None,
            },
        };
        let mut length = moves.len();
        match flaw {
            Flaw::Counts { printed, .. } => length = length.wrapping_add_signed(printed),
            Flaw::Letters(letters) => moves.iter_mut().for_each(|step| *step = letters[*step as usize]),
            Flaw::PathReversed => moves.reverse(),
            Flaw::PathLacksLast => _ = moves.pop(),
            _ => {}
        }
        let mut output = String::new();
        _ = problem.task.write_outcome(&mut output, crate::Outcome::Solved((length, Moves::from(moves))));
        Some(Behaviour::Prints(output))
    }

    /// Whether such a program is sure to fail on `board`.
    pub(crate) fn fails_on(&self, board: &Board) -> bool {
        match self.predict(board) {
            Some(Behaviour::Prints(output)) => self.problem.check(board, &output).is_err(),
            Some(Behaviour::Crashes | Behaviour::TooSlow) => true,
            None => false,
        }
    }

    /// Whether such a program could have done `actual`.
    pub(crate) fn explains(&self, board: &Board, actual: &Behaviour) -> bool {
        let Behaviour::Prints(output) = actual else {
            return self.predict(board).is_none_or(|predicted| predicted == *actual);
        };
        let is_right = |output: &str| self.problem.check(board, output).is_ok();
        let (count, path) = output.trim_end().split_once('\n').unwrap_or((output.trim_end(), ""));
        let is_right_with = |path: String| is_right(&format!("{count}\n{path}"));
        match self.flaw {
            Flaw::Letters(letters) => {
                let meant = |letter| {
                    letters
                        .iter()
                        .position(|step| step.letter() == letter)
                        .map(|step| Move::ALL[step].letter())
                };
                is_right_with(path.chars().map(|letter| meant(letter).unwrap_or(letter)).collect())
            }
            Flaw::PathReversed => is_right_with(path.chars().rev().collect()),
            Flaw::PathLacksLast => {
                is_right(count)
                    || Move::DIRECTIONS.into_iter().any(|last| is_right_with(format!("{path}{last}")))
            }
            Flaw::DebugLines => self.hides_right_answer(board, output),
            // Which of several shortest paths a program prints says nothing of its mistake.
            _ => match self.predict(board) {
                Some(Behaviour::Prints(predicted)) => outline(&predicted) == outline(output),
                Some(_) => false,
                None => true,
            },
        }
    }

    fn hides_right_answer(&self, board: &Board, output: &str) -> bool {
        let words: Vec<&str> = output.split_whitespace().collect();
        let answer_words = self.problem.answer(board).lines().count();
        let is_right = |words: &[&str]| self.problem.check(board, &words.join("\n")).is_ok();
        let is_path = |word: &&str| word.chars().all(|letter| Move::from_letter(letter).is_some());
        let Some(extra) = words.len().checked_sub(answer_words) else { return false };
        // An answer followed by moves is a solution of 15644 instead.
        is_right(&words[extra..])
            || (is_right(&words[..answer_words]) && !words[answer_words..].iter().all(is_path))
    }
}

/// The first line, and whether a line of moves follows.
fn outline(output: &str) -> (&str, Option<bool>) {
    let mut lines = output.trim_end().splitn(2, '\n');
    let first = lines.next().unwrap_or_default().trim_end();
    (first, lines.next().map(|rest| rest.chars().all(|letter| "UDLR".contains(letter))))
}
