//! The program under study. Whoever implements this does all the I/O.

use std::time::Duration;

use super::crash::Crash;
use crate::task::Input;

pub(crate) trait Subject {
    /// Runs `inputs` and hands over the responses in order, until `goes_on` says no or the subject must stop.
    fn run(&mut self, inputs: &[Input], goes_on: &mut dyn FnMut(Response) -> bool);

    /// A closer and slower look at one failure, such as with sanitizers.
    fn inspect(&mut self, input: &Input) -> Option<Crash>;

    /// The program's text, if it is known.
    fn source(&self) -> Option<&str>;
}

/// What the program did with one input.
#[derive(Clone, Debug)]
pub(crate) struct Response {
    pub end: End,
    pub output: String,
    pub time: Duration,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum End {
    Finished,
    Crashed(Crash),
    OutOfTime,
    /// Also when the runtime says that it ran out.
    OutOfMemory,
    TooMuchOutput,
}
