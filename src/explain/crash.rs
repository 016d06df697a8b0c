//! How a program crashed.

use crate::language::Message;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Crash {
    /// The deepest line of the user's own source, from 1.
    pub line: Option<usize>,
    /// The whole of the runtime's own message, or else the signal or exit code and what that usually means.
    pub message: Message,
    /// A stack overflow or recursion limit.
    pub is_recursion: bool,
}
