//! The built-in puzzles. Each describes itself in its own folder, and the tools find it in [`PUZZLES`].

mod catalogue;
mod coins;
mod fire;
mod keys;
mod knight;
mod line;
mod log;
mod marbles;
mod mazes;
mod pieces;
mod recognise;
mod roads;
mod robot;
mod sliding;
mod spreading;
#[cfg(test)]
mod tests;

use std::str::FromStr;

pub use self::pieces::Pieces;
pub use self::recognise::{Board, is_recognised};
use crate::language::Text;
use crate::mistakes::{Flaw, Variant, common};
use crate::problem::{Listing, Problem, Site};
use crate::rules::Ruleset;
use crate::suite::{Test, from_bounds};

/// Every puzzle, in an order to learn them in.
pub static PUZZLES: &[&Puzzle] = &[
    &line::PUZZLE,
    &spreading::PUZZLE,
    &fire::PUZZLE,
    &mazes::PUZZLE,
    &knight::PUZZLE,
    &keys::PUZZLE,
    &sliding::PUZZLE,
    &robot::PUZZLE,
    &roads::PUZZLE,
    &coins::PUZZLE,
    &log::PUZZLE,
    &marbles::PUZZLE,
];

/// All that the tools know of one built-in puzzle.
pub struct Puzzle {
    /// The name that the command line and JSON use.
    pub name: &'static str,
    /// The name that people read.
    pub title: Text,
    problems: &'static [&'static Listing],
    /// The known mistakes that a program for one of them can have.
    mistakes: fn(&Problem) -> Vec<Variant>,
    /// The rules once more, for exported packages: see `export/kattis/puzzle.pyi`.
    pub(crate) python: &'static str,
    /// The tests of one of its problems, likeliest failures first.
    suite: fn(&Problem) -> Vec<Test>,
}

impl Puzzle {
    /// The puzzle called `name`, in either case.
    pub fn named(name: &str) -> Option<&'static Self> {
        PUZZLES.iter().copied().find(|puzzle| puzzle.name.eq_ignore_ascii_case(name))
    }

    /// The puzzle that has these rules, if they are built in.
    pub fn of(ruleset: &Ruleset) -> Option<&'static Self> {
        PUZZLES.iter().copied().find(|puzzle| puzzle.problems().any(|problem| problem.ruleset.is(ruleset)))
    }

    /// Its problems, in an order to learn them in.
    pub fn problems(&self) -> impl Iterator<Item = &'static Problem> + use<> {
        self.problems.iter().map(|&problem| &**problem)
    }

    /// The problem that stands for the puzzle where none is named.
    pub fn first_problem(&self) -> &'static Problem {
        self.problems[0]
    }
}

/// The puzzle that `play` and the page open with.
pub fn opening() -> &'static Puzzle {
    &marbles::PUZZLE
}

/// Every built-in problem, puzzle by puzzle.
pub fn problems() -> impl Iterator<Item = &'static Problem> {
    PUZZLES.iter().flat_map(|puzzle| puzzle.problems())
}

/// The built-in problem with this id, or with its page at this address.
pub fn problem(name: &str) -> Option<&'static Problem> {
    let mut listings = PUZZLES.iter().flat_map(|puzzle| puzzle.problems);
    listings.find(|listing| listing.is_called(name)).map(|&listing| &**listing)
}

/// The problems of `site` in an order to learn them in, which begins with the plainest maze.
pub fn course(site: Site) -> Vec<&'static Problem> {
    let is_set_there = |problem: &&Problem| problem.id.site() == Some(site);
    let first = mazes::PUZZLE.problems().find(is_set_there);
    first
        .into_iter()
        .chain(problems().filter(|problem| is_set_there(problem) && Some(*problem) != first))
        .collect()
}

/// The problem to learn after `problem`.
pub fn after(problem: &Problem) -> Option<&'static Problem> {
    course(problem.id.site()?).into_iter().skip_while(|&earlier| earlier != problem).nth(1)
}

/// The tests of `problem`, likeliest failures first. A variant gets those that follow from its bounds, and those of its
/// original that it admits.
pub fn suite(problem: &Problem) -> Vec<Test> {
    let original = problem.original();
    let designed = Puzzle::of(original.ruleset).map(|puzzle| (puzzle.suite)(original)).unwrap_or_default();
    if original == problem && !designed.is_empty() {
        return designed;
    }
    let mut design = from_bounds(problem);
    designed.iter().for_each(|test| design.borrow(test));
    design.finish()
}

/// The known mistakes of programs for `problem`.
pub fn mistakes(problem: &Problem) -> Vec<Variant> {
    let original = problem.original();
    let mut known =
        Puzzle::of(original.ruleset).map(|puzzle| (puzzle.mistakes)(original)).unwrap_or_default();
    if original != problem {
        // What goes wrong with the limit and the output depends on the variant's own.
        let general = common::variants(original);
        known.retain(|own| {
            general.iter().all(|other| other.mistake.id() != own.mistake.id())
                && !matches!(own.flaw, Flaw::Solves(_))
        });
        known.extend(common::variants(problem));
    }
    known
}

/// A name that is no built-in problem's.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0:?} is not the id of a known problem")]
pub struct UnknownProblem(String);

impl FromStr for &'static Problem {
    type Err = UnknownProblem;

    fn from_str(id: &str) -> Result<Self, UnknownProblem> {
        problem(id).ok_or_else(|| UnknownProblem(id.to_owned()))
    }
}
