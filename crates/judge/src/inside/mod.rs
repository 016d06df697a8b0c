//! What a program does inside, read from the events that its [probed](crate::source::probe) form tells.
//!
//! A `trace` is the events of one run. `queue` finds the entries of a search in it, and `replay` holds each to the rules,
//! which makes a `run`. `search` learns from many runs which fields are a position, and where each move is made.
//! `divergence` finds the first move where program and rules part, and `guards` the test that decided it. `signs` has
//! what shows without following a search: a bad index, an endless loop, and the tests that go with failing. A `study`
//! chooses among all these for each finding.

mod divergence;
mod guards;
mod queue;
mod replay;
mod run;
mod search;
pub(crate) mod signs;
mod study;
mod trace;

use trundle_core::rules::Instance;

pub(crate) use self::search::Search;
pub(crate) use self::study::Study;
pub(crate) use self::trace::Trace;
use crate::finding::{Statement, WrongStep};
use crate::judging::Observation;

/// One run of a probed program.
pub(crate) struct Watched<'a> {
    pub seen: Observation,
    pub trace: Trace<'a>,
}

/// What looking inside adds to a finding.
#[derive(Default)]
pub(crate) struct Insight {
    pub statements: Vec<Statement>,
    pub step: Option<WrongStep>,
    /// The one to look at first comes first.
    pub lines: Vec<usize>,
}

impl Watched<'_> {
    /// Its board, if it has rules and only one.
    pub(crate) fn case(&self) -> Option<&Instance> {
        if let [only] = self.seen.case.input.as_ref()?.cases() { Some(only) } else { None }
    }
}

impl Insight {
    pub(crate) fn pointing(lines: impl IntoIterator<Item = usize>) -> Self {
        Self { lines: lines.into_iter().collect(), ..Self::default() }
    }

    pub(crate) fn new(statement: Statement, lines: impl IntoIterator<Item = usize>) -> Self {
        Self { statements: vec![statement], step: None, lines: lines.into_iter().collect() }
    }

    pub(crate) fn and(mut self, more: Option<Self>) -> Self {
        let more = more.unwrap_or_default();
        self.statements.extend(more.statements);
        self.lines.extend(more.lines);
        self
    }
}
