//! Stage two: what one line could be, judged without its neighbours.

use std::ops::Range;
use std::sync::Arc;

use smallvec::SmallVec;

use super::cells::{self, Flaw, Placed, fold, is_clean_symbol, symbol};
use super::lines::{DIGITS_OF_LARGEST_SIZE, LONGEST_LINE};
use super::prose::{Prose, is_numbered_label};
use crate::grid::{Move, Size};
use crate::strings::decode;

#[derive(Clone, Debug)]
pub(super) enum Kind {
    /// Nothing, or only the brackets of an array.
    Blank,
    Fence,
    Size(Size),
    /// A square board's size, an answer, or (in ones and zeros) a row of a narrow forest.
    Number(usize),
    Row {
        could_be_column: bool,
    },
    Prose(Box<Prose>),
    TooLong,
    Binary,
    End,
}

#[derive(Clone, Debug)]
pub(super) struct Line {
    pub number: usize,
    pub kind: Kind,
    /// A row's symbols; for other lines, their text in plain characters.
    pub content: SmallVec<[u8; 16]>,
    /// The line as written, where that differs from `content`.
    pub original: Option<Original>,
}

#[derive(Clone, Debug)]
pub(super) struct Original {
    pub text: Arc<str>,
    /// The byte offset at which this row begins, since a line can hold several.
    pub from: usize,
}

impl Original {
    /// The bytes of the row's cell `col`, or the place just past its `width` cells.
    pub(super) fn span_of_cell(&self, col: usize, width: usize) -> Range<usize> {
        let is_cell = |&(_, character): &Placed| fold(character).and_then(symbol).is_some();
        let mut cells = self.text[self.from..].char_indices().filter(is_cell);
        let (place, cell) = cells.nth(col.min(width - 1)).unwrap_or((0, '\0'));
        let (start, end) = (self.from + place, self.text.len().min(self.from + place + cell.len_utf8()));
        if col < width { start..end } else { end..end }
    }
}

impl Line {
    pub(super) fn bare(number: usize, kind: Kind) -> Self {
        Self { number, kind, content: SmallVec::new(), original: None }
    }

    pub(super) fn is_gap(&self) -> bool {
        matches!(self.kind, Kind::Blank | Kind::Fence)
    }

    /// The number of cells, if this can be read as a row.
    pub(super) fn row_width(&self) -> Option<usize> {
        let is_row = match self.kind {
            Kind::Row { .. } => true,
            Kind::Number(_) => self.content.iter().all(|&digit| is_clean_symbol(digit)),
            _ => false,
        };
        is_row.then_some(self.content.len())
    }

    /// Whether mending one character would make this a row of `width` cells.
    pub(super) fn is_one_cell_off(&self, width: usize) -> bool {
        self.content.len() == width
            && self.content.iter().filter(|&&byte| !is_clean_symbol(byte)).count() == 1
    }

    pub(super) fn is_forest_row(&self) -> bool {
        has_forest_symbols(&self.content)
    }

    pub(super) fn lists_moves(&self, count: usize) -> bool {
        self.content.len() == count
            && self.content.iter().all(|&letter| Move::from_letter(letter.into()).is_some())
    }

    /// The line as written.
    pub(super) fn as_written(&self) -> Original {
        let plain = || Original { text: String::from_utf8_lossy(&self.content).into(), from: 0 };
        self.original.clone().unwrap_or_else(plain)
    }
}

pub(super) fn has_forest_symbols(row: &[u8]) -> bool {
    row.iter().all(|symbol| b"01BE".contains(symbol))
}

/// Passes `emit` the line, or each of the rows in it.
#[inline]
pub(super) fn classify(number: usize, raw: &[u8], mut emit: impl FnMut(Line)) {
    match clean_kind(raw) {
        Some(kind) => emit(Line { number, kind, content: SmallVec::from_slice(raw), original: None }),
        None => classify_untidy(number, raw, &mut emit),
    }
}

#[inline]
fn clean_kind(raw: &[u8]) -> Option<Kind> {
    const LONGEST_LABEL: usize = "#100".len();
    if raw.is_empty() {
        return Some(Kind::Blank);
    }
    let only_symbols = raw.iter().all(|&byte| is_clean_symbol(byte));
    match (leading_number(raw), only_symbols) {
        (Some((value, [])), _) if raw.len() <= DIGITS_OF_LARGEST_SIZE || !only_symbols => {
            Some(Kind::Number(value))
        }
        // `1 0` is a row of two cells.
        (Some((rows, [b' ', rest @ ..])), _) => match leading_number(rest)? {
            (cols, []) if rows.max(cols) > 1 => Some(Kind::Size(Size::new(rows, cols))),
            _ => None,
        },
        (_, true)
            if raw.len() <= LONGEST_LINE
                && !(raw.len() <= LONGEST_LABEL && is_numbered_label(str::from_utf8(raw).ok()?)) =>
        {
            Some(Kind::Row { could_be_column: false })
        }
        _ => None,
    }
}

/// A number without leading zeros, and what follows it.
#[inline]
fn leading_number(text: &[u8]) -> Option<(usize, &[u8])> {
    const MOST_DIGITS: usize = 20;
    let (digits, rest) =
        text.split_at(text.iter().take(MOST_DIGITS).take_while(|byte| byte.is_ascii_digit()).count());
    let value = digits
        .iter()
        .fold(0_usize, |value, digit| value.saturating_mul(10).saturating_add((digit - b'0').into()));
    matches!(digits, [_] | [b'1'..=b'9', ..]).then_some((value, rest))
}

/// `5 7`, `5x7`, `5, 7` and the like.
fn size_line(text: &str) -> Option<Size> {
    let (rows, rest) = leading_number(text.as_bytes())?;
    let between = rest.trim_ascii_start();
    let second = if let [b'x' | b'X' | b',', second @ ..] = between { second } else { between };
    let (cols, after) = leading_number(second.trim_ascii_start())?;
    // A spreadsheet pads the line with commas.
    (second.len() < rest.len() && after.iter().all(|&byte| byte == b',')).then_some(Size::new(rows, cols))
}

#[cold]
fn classify_untidy(number: usize, raw: &[u8], emit: &mut dyn FnMut(Line)) {
    const MOST_STRAY_CONTROLS: usize = 3;
    const SHOWN_OF_LONG_LINE: usize = 40;
    // All but white space, and the Ctrl-Z and escape that consoles leave in text.
    let is_control = |byte: &&u8| matches!(byte, 1..=8 | 0x0e..=0x19 | 0x1c..=0x1f);
    if raw.contains(&0) || raw.iter().filter(is_control).count() > MOST_STRAY_CONTROLS {
        return emit(Line::bare(number, Kind::Binary));
    }
    if raw.len() > LONGEST_LINE {
        return emit(Line { content: raw[..SHOWN_OF_LONG_LINE].into(), ..Line::bare(number, Kind::TooLong) });
    }
    let written: Arc<str> = decode(raw).into();
    let mut folded: Vec<Placed> =
        written.char_indices().filter_map(|(place, found)| Some((place, fold(found)?))).collect();
    let is_visible = |&(_, character): &Placed| !character.is_whitespace();
    folded.truncate(folded.iter().rposition(is_visible).map_or(0, |last| last + 1));
    folded.drain(..folded.iter().position(is_visible).unwrap_or(0));
    let text: String = folded.iter().map(|&(_, character)| character).collect();

    let mut emit = |kind, content: &[u8], from| {
        emit(Line {
            number,
            kind,
            content: content.into(),
            original: Some(Original { text: written.clone(), from }),
        });
    };
    let start = folded.first().map_or(0, |&(place, _)| place);
    let unpadded = text.trim_end_matches(',').as_bytes();
    if let Some(kind) = clean_kind(unpadded) {
        return emit(kind, unpadded, start);
    }
    if is_fence(&text) {
        return emit(Kind::Fence, b"", start);
    }
    let rows = if is_numbered_label(&text) { Err(Flaw::Stranger(start)) } else { cells::rows(&folded) };
    match (rows, size_line(&text)) {
        (_, Some(size)) if size.rows.max(size.cols) > 1 => emit(Kind::Size(size), text.as_bytes(), start),
        (Ok(rows), _) if rows.is_empty() => emit(Kind::Blank, b"", start),
        (Ok(rows), _) => {
            for row in rows {
                emit(Kind::Row { could_be_column: row.could_be_column }, &row.symbols, row.from);
            }
        }
        (Err(flaw), _) => {
            emit(Kind::Prose(Box::new(Prose::measure(&folded, &text, flaw))), text.as_bytes(), start)
        }
    }
}

/// Three backticks or tildes and at most a language's name, so that a row cannot hide behind them.
fn is_fence(text: &str) -> bool {
    let language = text.trim_start_matches(['`', '~']);
    let is_name =
        |name: &str| name.chars().all(|letter| letter.is_ascii_alphabetic() || "+-".contains(letter));
    text.len() - language.len() >= "```".len() && is_name(language.trim_start())
}
