//! Errors about a classified line.

use super::ParseError;
use super::cells::{Flaw, fold, is_punctuation, symbol};
use super::classify::{Kind, Line};

impl ParseError {
    /// Marks all of `line`.
    pub(super) fn on(self, line: &Line) -> Self {
        let written = line.as_written();
        let span = written.from..written.text.trim_end().len().max(written.from);
        self.at(line.number, written.text, span)
    }

    /// The fault in a line that stands where a row should.
    pub(super) fn damaged_row(line: &Line) -> Self {
        const SYMBOLS: &str = "marbles use `# . O R B`, coins `# . o` and forests `0 1 B E`; \
            a title or an answer that looks like a row needs a blank line between it and the board";
        let written = line.as_written();
        let flaw = match &line.kind {
            Kind::Prose(prose) => prose.flaw,
            Kind::TooLong => {
                return Self::new("the line is longer than 1 MiB", "write one row on each line").on(line);
            }
            Kind::Binary => {
                const CAUSE: &str = "binary data, or UTF-16 without a byte-order mark";
                let message = format!("line {} is {CAUSE}; reading stopped there", line.number);
                return Self::new(message, "save the board as plain text in UTF-8").in_board(line.number);
            }
            _ => {
                let is_stranger = |found| fold(found).is_some_and(|found| symbol(found).is_none());
                let place = written.from + written.text[written.from..].find(is_stranger).unwrap_or(0);
                let is_gap = written.text[place..].starts_with(is_punctuation);
                if is_gap { Flaw::Gap(place + 1) } else { Flaw::Stranger(place) }
            }
        };
        let (Flaw::Stranger(place) | Flaw::Gap(place) | Flaw::OpenQuote(place)) = flaw;
        let found = written.text[place..].chars().next().unwrap_or(' ');
        let error = match (flaw, found) {
            (Flaw::Gap(_), _) => Self::new(
                "the row has a gap before this cell",
                "separate all cells alike or none; empty floor is `.` and ground is `0`, never a space",
            ),
            (Flaw::OpenQuote(_), _) => Self::new("the quote is not closed", "close it, or remove the quotes"),
            (_, '…') => Self::new("`…` is not a cell", "an editor may have joined three dots; write `...`"),
            _ => Self::new(format!("`{}` is not a cell of any puzzle", found.escape_debug()), SYMBOLS),
        };
        let span = place..written.text.len().min(place + found.len_utf8());
        error.at(line.number, written.text, span)
    }
}
