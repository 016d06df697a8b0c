//! Judge problems as data: a [`Ruleset`], the [`Format`] of its inputs, and what must be printed.

mod check;
mod format;
mod id;
mod input;
mod rejection;
mod signature;
mod starter;

use std::fmt::{self, Write};
use std::ops::Deref;
use std::sync::Arc;
use std::time::Duration;

pub use format::{Cells, Field, Format, Meaning};
pub(crate) use id::Listing;
pub use id::{Id, Site};
pub use input::Input;
pub use rejection::Rejection;
pub(crate) use signature::character;
pub use signature::{Scalar, Signature, Table, Type};
pub use starter::SourceLanguage;
pub(crate) use starter::{Item, Reading, Repetition, Starter};

use crate::language::{Message, Text};
use crate::rules::{Instance, Ruleset, Solution};
use crate::search::{GaveUp, Options, Outcome};

/// One judge problem. It dereferences to its [`Definition`], which its clones share. Only clones are equal.
#[derive(Clone)]
pub struct Problem(Arc<Definition>);

/// All that makes up a [`Problem`].
#[derive(Clone, Debug)]
pub struct Definition {
    /// What it is called.
    pub id: Id,
    /// Its title.
    pub title: Message,
    /// The puzzle that it asks about.
    pub ruleset: &'static Ruleset,
    /// How its inputs are written.
    pub format: Format,
    /// What inputs promise beyond their format.
    pub constraints: Vec<Constraint>,
    /// The most moves that count as a solution.
    pub max_moves: Option<usize>,
    /// What is printed for a solution.
    pub form: Form,
    /// What is printed when there is no solution.
    pub unsolved: String,
    /// The time and memory that a program gets.
    pub limits: Limits,
    /// The statement's story and rules, a paragraph a line.
    pub story: Message,
    /// The statement's paragraph on the output.
    pub output: Message,
    /// What is asked, in a few words.
    pub summary: Message,
    /// What it teaches.
    pub lesson: Lesson,
    /// An input.
    pub example: String,
}

/// What a problem adds to those before it.
#[derive(Clone, Copy, Debug, Default)]
pub struct Lesson {
    /// What is new in the search's state, in a few words.
    pub adds: Text,
    /// The method, without code, a paragraph a line.
    pub hint: Text,
}

/// A promise about inputs that their format cannot express.
#[derive(Clone, Copy, Debug)]
pub struct Constraint {
    /// Its name in a problem file.
    pub id: &'static str,
    /// A sentence for the statement.
    pub promise: Text,
    /// What is true of a case that does not keep it.
    pub breach: Text,
    /// Whether a case keeps it.
    pub holds: fn(&Instance) -> bool,
}

impl Constraint {
    pub(crate) const OPEN_CORNERS: Self = Self {
        id: "open-corners",
        promise: Text::new(
            "the top left and bottom right cells are open",
            "왼쪽 위 칸과 오른쪽 아래 칸은 빈 칸",
        ),
        breach: Text::new("one of them is not", "그중 빈 칸이 아닌 칸이 있음"),
        holds: |case| {
            let (symbols, floor) = (case.grid().symbols(), case.ruleset().floor());
            symbols.starts_with(&[floor]) && symbols.ends_with(&[floor])
        },
    };
    pub(crate) const OPEN_START: Self = Self {
        id: "open-start",
        promise: Text::new("the top left cell is open", "왼쪽 위 칸은 빈 칸"),
        breach: Text::new("it is not", "빈 칸이 아님"),
        holds: |case| case.grid().symbols().starts_with(&[case.ruleset().floor()]),
    };
    pub(crate) const SOLVABLE: Self = Self {
        id: "solvable",
        promise: Text::new("the goal can be reached", "목표에 도착하는 방법이 있음"),
        breach: Text::new("it cannot", "도착할 수 없음"),
        holds: |case| case.optimum().is_some(),
    };
}

/// What is printed for a solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    /// Only `1`.
    One,
    /// The cost, added to what the start counts as.
    Count {
        /// What the start counts as.
        start: usize,
    },
    /// The cost, and the moves on the next line.
    CountAndMoves,
}

/// The time and memory that a program in C gets for one input.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Limits {
    /// Processor time.
    pub time: Duration,
    /// Memory, in bytes.
    pub memory: usize,
    /// Whether slower languages get more.
    pub has_allowances: bool,
}

impl Limits {
    /// For a problem whose site states none.
    pub const USUAL: Self = Self::new(2, 512);

    /// Limits to which slower languages add their allowance.
    pub const fn new(seconds: u64, megabytes: usize) -> Self {
        Self { time: Duration::from_secs(seconds), memory: megabytes << 20, has_allowances: true }
    }

    pub(crate) const fn for_every_language(self) -> Self {
        Self { has_allowances: false, ..self }
    }

    /// The memory, in megabytes.
    pub fn megabytes(self) -> usize {
        self.memory >> 20
    }
}

impl Problem {
    /// The problem that `definition` describes.
    pub fn new(definition: Definition) -> Self {
        Self(Arc::new(definition))
    }

    /// Its move limit, and no other.
    pub fn options(&self) -> Options {
        Options { max_moves: self.max_moves, ..Options::new() }
    }

    /// The least cost, if it counts as a solution. `instance` is within the constraints.
    pub fn optimum(&self, instance: &Instance) -> Option<usize> {
        instance.optimum().filter(|&cost| self.max_moves.is_none_or(|limit| cost <= limit))
    }

    /// What a right program prints for an input within the constraints.
    pub fn answer(&self, input: impl Into<Input>) -> String {
        let mut output = String::new();
        for case in input.into().cases() {
            let solved = self
                .optimum(case)
                .map_or(Outcome::Impossible, |cost| Outcome::Solved((cost, self.moves(case))));
            _ = self.write_outcome(&mut output, solved);
        }
        output
    }

    fn moves(&self, case: &Instance) -> Solution {
        let solution = (self.form == Form::CountAndMoves).then(|| case.solve(&self.options()).solved());
        solution.flatten().unwrap_or_default()
    }

    /// Appends what is printed for a solution's cost and moves, or for none.
    #[inline]
    pub fn write_outcome(
        &self,
        output: &mut String,
        outcome: Outcome<(usize, impl fmt::Display)>,
    ) -> Result<(), GaveUp> {
        match (outcome, self.form) {
            (Outcome::GaveUp(gave_up), _) => return Err(gave_up),
            (Outcome::Impossible | Outcome::OverLimit, _) => output.push_str(&self.unsolved),
            (Outcome::Solved(_), Form::One) => output.push('1'),
            (Outcome::Solved((cost, _)), Form::Count { start }) => {
                output.push_str(itoa::Buffer::new().format(start + cost));
            }
            (Outcome::Solved((cost, moves)), Form::CountAndMoves) => _ = write!(output, "{cost}\n{moves}"),
        }
        output.push('\n');
        Ok(())
    }
}

impl Deref for Problem {
    type Target = Definition;

    #[inline]
    fn deref(&self) -> &Definition {
        &self.0
    }
}

impl fmt::Debug for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Problem({self})")
    }
}

impl PartialEq for Problem {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

impl Eq for Problem {}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.id.fmt(f)
    }
}
