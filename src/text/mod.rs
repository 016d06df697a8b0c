//! Reading boards as people paste, type and save them, and writing them back.
//!
//! The reader is a pipeline: `lines` splits the input, `classify` says what each line could be, `assemble`
//! settles that from its neighbours and yields a [`Sheet`], and [`Sheet::to_board`] validates it.
//! Clean rows are copied in bulk and skip `classify`.

mod assemble;
mod cells;
mod classify;
mod error;
mod lines;
mod lookahead;
mod prose;
mod sheet;
#[cfg(test)]
mod tests;

use std::borrow::Cow;
use std::fmt;
use std::str::FromStr;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};

pub use assemble::Reader;
pub use error::ParseError;
pub use lookahead::Skipped;
pub use sheet::Sheet;

use crate::{Board, Puzzle};

impl FromStr for Board {
    type Err = ParseError;

    /// Reads text that holds exactly one board, in any form that [`Reader`] accepts.
    fn from_str(text: &str) -> Result<Self, ParseError> {
        Reader::new(text.as_bytes()).only_board()
    }
}

/// The judges' format: a size line, then the rows.
impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let size = self.size();
        if self.puzzle() == Puzzle::Log && size.rows == size.cols {
            writeln!(f, "{}", size.rows)?;
        } else {
            writeln!(f, "{} {}", size.rows, size.cols)?;
        }
        self.to_grid().fmt(f)
    }
}

/// Text of unknown encoding, most likely UTF-8 or what Korean Windows saves.
pub(crate) fn decode(bytes: &[u8]) -> Cow<'_, str> {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    detector.guess(Some(b"kr"), Utf8Detection::Allow).decode(bytes).0
}

/// `text` with everything that could drive a terminal, or reorder what it shows, written as an escape.
pub(crate) fn printable(text: &str) -> String {
    let mut shown = String::with_capacity(text.len());
    for character in text.chars() {
        let reorders = matches!(character, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
        if reorders || (character.is_control() && !matches!(character, '\n' | '\t')) {
            shown.extend(character.escape_default());
        } else {
            shown.push(character);
        }
    }
    shown
}
