//! A catalogue of the mistakes that people make in these problems.
//!
//! Each is a small variation on the plain rules or the plain search, so it can say what a program with
//! that mistake would print for any board.
//!
//! ```
//! use trundle::mistakes::Mistake;
//!
//! let (problem, board) = ("16197".parse()?, "#o#o#\n#####".parse()?);
//! let mistake = Mistake::ALL.iter().find(|mistake| mistake.id() == "both-fall-wins").unwrap();
//! assert_eq!(mistake.output(problem, &board).as_deref(), Some("1\n"));
//! assert_eq!(problem.answer(&board), "-1\n");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod catalogue;
mod flaw;
mod hypothesis;
mod rules;
mod search;
#[cfg(test)]
mod tests;

use self::flaw::Flaw;
pub(crate) use self::hypothesis::{Behaviour, Hypothesis};
use crate::{Board, Language, Problem};

/// One kind of mistake.
#[derive(Debug)]
pub struct Mistake {
    id: &'static str,
    /// The forms that it takes in a program for a problem; none if it cannot be made there.
    forms: fn(Problem) -> Vec<Flaw>,
    english: &'static str,
    korean: &'static str,
}

impl Mistake {
    /// The whole catalogue.
    pub const ALL: &'static [Self] = catalogue::MISTAKES;

    /// A name that stays the same in later releases.
    pub fn id(&self) -> &'static str {
        self.id
    }

    /// What goes wrong, and how to mend it.
    pub fn explanation(&self, language: Language) -> &'static str {
        language.pick(self.english, self.korean)
    }

    /// Whether a program for `problem` can have this mistake.
    pub fn applies_to(&self, problem: Problem) -> bool {
        !(self.forms)(problem).is_empty()
    }

    /// What a typical program with this mistake prints. `None` if it would crash or run out of time, if
    /// the mistake does not apply, or if the board is outside the problem's constraints.
    pub fn output(&'static self, problem: Problem, board: &Board) -> Option<String> {
        problem.admits(board).ok()?;
        match self.hypotheses(problem).first()?.predict(board)? {
            Behaviour::Prints(output) => Some(output),
            Behaviour::Crashes | Behaviour::TooSlow => None,
        }
    }
}
