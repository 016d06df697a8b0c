//! Stage three: what one line could be, judged without its neighbours.

use std::ops::Range;
use std::sync::Arc;

use smallvec::SmallVec;

use super::ParseError;
use super::cells::{self, Flaw, Placed, fold, is_clean_symbol, spell, symbol, trim};
use super::lines::{DIGITS_OF_LARGEST_SIZE, LONGEST_LINE};
use super::prose::{Prose, is_numbered_label};
use crate::Board;
use crate::grid::{Grid, Move, Size};
use crate::strings::decode;

#[derive(Clone, Debug)]
pub(super) enum Kind {
    Blank,
    Fence,
    /// A bracket, quote or comment begins, so that only a size line above can go with what follows.
    Opening,
    /// It ends, and any board with it.
    Closing,
    /// Code or a comment that is skipped as if it were not there.
    Remark,
    Size(Size),
    /// A square board's size, an answer, or (in ones and zeros) a row of a narrow forest.
    Number(usize),
    Row(Doubt),
    Prose(Box<Prose>),
    /// An error wherever it stands.
    Faulty(ParseError),
    End,
}

/// What else a row from source code could be.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Doubt {
    None,
    /// `["o", ".", "o"]` may be three rows.
    OrColumn,
    /// A row in brackets of its own, or after a blank line in an array, may begin another board.
    OrBoard,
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
    /// The row's cells, if they are on several lines.
    pub scattered: Option<Arc<Vec<Line>>>,
}

impl Original {
    pub(super) fn of_symbols(symbols: &[u8]) -> Self {
        Self { text: String::from_utf8_lossy(symbols).into(), from: 0, scattered: None }
    }

    /// Marks the cells `first` to `last` of this row, which begins on `line` and has `width` cells.
    pub(super) fn mark(
        &self,
        error: ParseError,
        line: usize,
        [first, last]: [usize; 2],
        width: usize,
    ) -> ParseError {
        if let Some(cells) = &self.scattered {
            let cell = &cells[first.min(width - 1)];
            return cell.as_written().mark(error, cell.number, [usize::from(first >= width); 2], 1);
        }
        let span = self.span_of_cell(first, width).start..self.span_of_cell(last, width).end;
        error.at(line, self.text.clone(), span)
    }

    /// The bytes of the row's cell `col`, or the place just past its `width` cells.
    fn span_of_cell(&self, col: usize, width: usize) -> Range<usize> {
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

    /// One line of the single `cells`, of which there is at least one.
    pub(super) fn of_cells<'a>(cells: impl Iterator<Item = &'a Self>, kind: Kind) -> Self {
        let cells: Vec<Self> = cells.cloned().collect();
        let (number, first) = (cells[0].number, cells[0].as_written());
        let content = cells.iter().map(|cell| cell.content[0]).collect();
        let scattered = cells.iter().any(|cell| cell.number != number).then(|| Arc::new(cells));
        Self { number, kind, content, original: Some(Original { scattered, ..first }) }
    }

    pub(super) fn is_gap(&self) -> bool {
        self.firmness() > 0
    }

    /// How firmly this parts the lines round it. Of several gaps together, the firmest counts.
    pub(super) fn firmness(&self) -> u8 {
        match self.kind {
            Kind::Blank => 1,
            Kind::Opening => 2,
            Kind::Fence => 3,
            Kind::Closing => 4,
            _ => 0,
        }
    }

    /// About how much memory the line as written takes.
    pub(super) fn bytes_written(&self) -> usize {
        self.original.as_ref().map_or(0, |original| match &original.scattered {
            Some(cells) => cells.iter().map(|cell| size_of::<Self>() + cell.bytes_written()).sum(),
            None => original.text.len(),
        })
    }

    /// Whether this row would be a valid board by itself.
    pub(super) fn is_whole_board(&self) -> bool {
        let size = self.row_width().map(|width| Size::new(1, width)).filter(|size| size.is_supported());
        size.is_some_and(|size| Board::from_grid(&Grid::new(size, self.content.to_vec())).is_ok())
    }

    /// The number of cells, if this can be read as a row.
    pub(super) fn row_width(&self) -> Option<usize> {
        let is_row = match self.kind {
            Kind::Row(_) => true,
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
        count > 0
            && self.content.len() == count
            && self.content.iter().all(|&letter| Move::from_letter(letter.into()).is_some())
    }

    /// The line as written.
    pub(super) fn as_written(&self) -> Original {
        self.original.clone().unwrap_or_else(|| Original::of_symbols(&self.content))
    }
}

pub(super) fn has_forest_symbols(row: &[u8]) -> bool {
    row.iter().all(|symbol| b"01BE".contains(symbol))
}

/// The line, if it is written exactly as a judge would.
#[inline]
pub(super) fn clean_line(number: usize, raw: &[u8]) -> Option<Line> {
    clean_kind(raw).map(|kind| Line { number, kind, content: SmallVec::from_slice(raw), original: None })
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
            Some(Kind::Row(Doubt::None))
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

/// A line of text as written, and in plain characters.
pub(super) struct Source {
    pub number: usize,
    written: Arc<str>,
    pub folded: Vec<Placed>,
}

impl Source {
    pub(super) fn new(number: usize, raw: &[u8]) -> Self {
        let written: Arc<str> = decode(raw).into();
        let folded =
            written.char_indices().filter_map(|(place, found)| Some((place, fold(found)?))).collect();
        Self { number, written, folded }
    }

    /// A line that only gives the place of `part`.
    pub(super) fn mark(&self, part: &[Placed]) -> Line {
        let from = part.first().map_or(0, |&(place, _)| place);
        let original = Some(Original { text: self.written.clone(), from, scattered: None });
        Line { original, ..Line::bare(self.number, Kind::Remark) }
    }

    /// What `part` would be as a line of its own.
    pub(super) fn line(&self, part: &[Placed]) -> Line {
        let part = trim(part);
        let text = spell(part);
        let line = |kind, content: &[u8]| Line { kind, content: content.into(), ..self.mark(part) };
        let unpadded = text.trim_end_matches(',').as_bytes();
        if let Some(kind) = clean_kind(unpadded) {
            return line(kind, unpadded);
        }
        if is_fence(&text) {
            return line(Kind::Fence, b"");
        }
        let row = if is_numbered_label(&text) { Err(Flaw::Stranger(part[0].0)) } else { cells::row(part) };
        match (row, size_line(&text)) {
            (_, Some(size)) if size.rows.max(size.cols) > 1 => line(Kind::Size(size), text.as_bytes()),
            (Ok(symbols), _) if symbols.is_empty() => line(Kind::Blank, b""),
            (Ok(symbols), _) => line(Kind::Row(Doubt::None), &symbols),
            (Err(flaw), _) => line(Kind::Prose(Box::new(Prose::measure(part, &text, flaw))), text.as_bytes()),
        }
    }
}

/// Whether `text` is a size line that has lost its line end, such as `1 3o.o` or `3BBB`.
pub(super) fn is_size_and_row(text: &[u8]) -> bool {
    let Some((_, rest)) = leading_number(text).filter(|_| text[0] != b'0') else { return false };
    let sized = rest.strip_prefix(b" ").unwrap_or(text);
    // A forest's row may begin with digits too.
    (1..sized.len().min(DIGITS_OF_LARGEST_SIZE + 1)).any(|digits| {
        let (width, row) = sized.split_at(digits);
        leading_number(width) == Some((row.trim_ascii_start().len(), &[]))
    })
}

/// Three backticks or tildes and at most a language's name, so that a row cannot hide behind them.
pub(super) fn is_fence(text: &str) -> bool {
    let language = text.trim_start_matches(['`', '~']);
    let is_name =
        |name: &str| name.chars().all(|letter| letter.is_ascii_alphabetic() || "+-".contains(letter));
    text.len() - language.len() >= "```".len() && is_name(language.trim_start())
}
