//! String literals, split into the lines that they hold.

use super::{find, starts_with};
use crate::released::text::cells::Placed;

/// A string that has been opened.
pub(super) struct Literal {
    closer: String,
    /// It may go on over line ends.
    is_long: bool,
    is_raw: bool,
}

/// What a string holds of one line of a board.
pub(super) struct Piece {
    pub text: Vec<Placed>,
    pub ends_line: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Ending {
    Closed,
    GoesOn,
    Unclosed,
}

impl Literal {
    /// The string that begins at the start of `text`, after a `prefix` such as `r`, and what follows its opener.
    pub(super) fn open<'a>(prefix: &str, text: &'a [Placed], expects_value: bool) -> (Self, &'a [Placed]) {
        const LONGEST_RAW_TAG: usize = 16;
        let quote = text[0].1;
        let triple = String::from_iter([quote; 3]);
        let tag = &text[1..text.len().min(LONGEST_RAW_TAG + 2)];
        if let Some(length) = find(tag, "(").filter(|_| prefix.ends_with('R') && quote == '"') {
            let tag: String = tag[..length].iter().map(|&(_, character)| character).collect();
            (Self { closer: format!("){tag}\""), is_long: true, is_raw: true }, &text[length + 2..])
        } else if quote != '`' && starts_with(text, &triple) {
            (Self { closer: triple, is_long: true, is_raw: false }, &text[3..])
        } else {
            (Self { closer: quote.into(), is_long: quote == '`' && expects_value, is_raw: false }, &text[1..])
        }
    }

    /// A line with escaped line ends that was copied without its quotes.
    pub(super) fn unquoted() -> Self {
        Self { closer: "\n".into(), is_long: false, is_raw: false }
    }

    /// Takes from `rest` as much of the string as is on this line.
    pub(super) fn read(&self, rest: &mut &[Placed]) -> (Vec<Piece>, Ending) {
        let (mut pieces, mut text) = (Vec::new(), Vec::new());
        let (ending, ends_line) = loop {
            if starts_with(rest, &self.closer) {
                *rest = &rest[self.closer.chars().count()..];
                break (Ending::Closed, false);
            }
            let length = match **rest {
                [] if self.is_long => break (Ending::GoesOn, true),
                [] => break (Ending::Unclosed, false),
                [(_, '\\')] => {
                    *rest = &[];
                    break (Ending::GoesOn, false);
                }
                [(_, '\\'), (_, 'r'), (_, '\\'), (_, 'n'), ..] => 2,
                // Escaped twice, as in a log.
                [(_, '\\'), (_, '\\'), (_, 'n'), ..] => 1,
                [(_, '\\'), (_, 'n' | 'r'), ..] => {
                    pieces.push(Piece { text: std::mem::take(&mut text), ends_line: true });
                    2
                }
                [(place, '\\'), (_, 't'), ..] => {
                    text.push((place, '\t'));
                    2
                }
                [slash @ (_, '\\'), escaped, ..] if !self.is_raw => {
                    text.extend([slash, escaped]);
                    2
                }
                // Kotlin's margin.
                [(_, '|'), ..] if self.is_long && text.is_empty() => 1,
                [character, ..] => {
                    text.push(character);
                    1
                }
            };
            *rest = &rest[length..];
        };
        pieces.push(Piece { text, ends_line });
        (pieces, ending)
    }
}
