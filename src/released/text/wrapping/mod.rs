//! Stage two: takes boards out of source code.
//!
//! `comments` strips comment marks, `code` walks through what is left, `literal` splits its strings, and `lists`
//! decides which of them are rows. What comes out are the lines of a plain file, each placed in the text as
//! written, with a [`Kind::Opening`] and a [`Kind::Closing`] round whatever brackets or quotes hold together.

mod code;
mod comments;
mod lists;
mod literal;
mod shape;
#[cfg(test)]
mod tests;

pub(super) use comments::Unwrapper;

use super::cells::Placed;

fn starts_with(text: &[Placed], start: &str) -> bool {
    start.chars().enumerate().all(|(index, wanted)| text.get(index).is_some_and(|found| found.1 == wanted))
}

fn find(text: &[Placed], wanted: &str) -> Option<usize> {
    (0..text.len()).find(|&index| starts_with(&text[index..], wanted))
}

fn is_quote(character: char) -> bool {
    matches!(character, '"' | '\'' | '`')
}

fn is_bracket(character: char) -> bool {
    "[]{}()".contains(character)
}
