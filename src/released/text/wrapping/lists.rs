//! Which of the values between brackets are cells, rows and boards.
//!
//! Single cells make a row, and two rows make a board, whose rows are then passed on as they come. Brackets
//! round one value hand it to the brackets outside. Values without a board's symbols are other code.

use std::mem::take;

use crate::released::text::ParseError;
use crate::released::text::classify::{Doubt, Kind, Line};

/// Deeper brackets are ones that prose left open, and the outermost are forgotten.
const DEEPEST: usize = 32;
/// The bytes of undecided values from which a list counts as a board, so that none is held without end.
const MOST_HELD: usize = 8 << 20;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Form {
    Bare,
    Quoted,
    List,
}

pub(super) struct Value {
    pub line: Line,
    pub form: Form,
    /// Other code would hardly hold it, as it does `0` and `r`.
    pub is_telling: bool,
}

impl Value {
    fn is_cell(&self) -> bool {
        self.form != Form::List
            && str::from_utf8(&self.line.content).is_ok_and(|text| text.chars().count() == 1)
    }

    pub(super) fn is_row(&self) -> bool {
        self.is_telling && !self.is_cell() && matches!(self.line.kind, Kind::Row(_) | Kind::Faulty(_))
    }

    pub(super) fn is_damaged_row(&self) -> bool {
        self.is_telling && matches!(&self.line.kind, Kind::Prose(prose) if prose.is_mostly_symbols())
    }

    /// A size or an answer, if the rows beside it are quoted.
    fn is_small_number(&self) -> bool {
        let digits = self.line.content.strip_prefix(b"-").unwrap_or(&self.line.content);
        self.form == Form::Bare && digits.len() <= "100".len() && digits.iter().all(u8::is_ascii_digit)
    }

    /// Whether this is meant as a board when it stands alone, as `"RB"`, `"error"` and the moves `"RRR"` are not.
    fn stands_alone(&self) -> bool {
        let content = &self.line.content;
        let is_flat = self.form != Form::List || matches!(self.line.kind, Kind::Row(Doubt::OrColumn));
        let is_word = content.len() <= 2 || content.iter().all(u8::is_ascii_alphabetic);
        let is_scrap = is_flat && is_word && !self.line.is_whole_board();
        (self.is_row() || self.is_damaged_row()) && !is_scrap && !self.line.lists_moves(content.len())
    }

    fn row_of(cells: &[Self], is_nested: bool) -> Self {
        let is_symbol = |cell: &&Self| cell.line.row_width().is_some();
        let could_be_column =
            !is_nested && cells.len() > 1 && cells.iter().all(|cell| cell.form == Form::Quoted);
        let kind = match cells.iter().find(|cell| !is_symbol(cell)) {
            Some(stranger) => Kind::Faulty(ParseError::damaged_row(&stranger.line)),
            None => Kind::Row(if could_be_column { Doubt::OrColumn } else { Doubt::None }),
        };
        let is_telling = 2 * cells.iter().filter(is_symbol).count() > cells.len()
            && cells.iter().filter(is_symbol).any(|cell| cell.is_telling);
        Self { line: Line::of_cells(cells.iter().map(|cell| &cell.line), kind), form: Form::List, is_telling }
    }
}

/// What one pair of brackets holds so far.
#[derive(Default)]
struct Frame {
    opener: Option<Line>,
    /// It holds only data, unlike a call, an index or a block.
    is_list: bool,
    /// It is an element of a list.
    is_nested: bool,
    /// The name before it, which is the value if the brackets hold none.
    name: Option<Value>,
    values: Vec<Value>,
    bytes: usize,
    /// The form of its first row.
    rows: Option<Form>,
    is_board: bool,
    holds_boards: bool,
    follows_blank_line: bool,
    /// One of its lines ends in a comma.
    is_wrapped: bool,
}

impl Frame {
    /// Takes the values, with single cells joined into rows.
    fn take_values(&mut self) -> Vec<Value> {
        let values = take(&mut self.values);
        (self.bytes, self.rows) = (0, None);
        if !values.iter().all(Value::is_cell) {
            return values;
        }
        let share_line = |a: &Value, b: &Value| a.line.number == b.line.number;
        // Where a long list of strings is wrapped says nothing about its shape.
        let shares_lines = || values.array_windows().any(|[a, b]| a.form == Form::Quoted && share_line(a, b));
        let is_one_row = self.is_nested || (self.is_wrapped && shares_lines());
        let rows = values.chunk_by(|a, b| is_one_row || share_line(a, b));
        rows.map(|cells| Value::row_of(cells, self.is_nested)).collect()
    }

    fn pass_on(&self, value: Value, out: &mut Vec<Line>) {
        let mut line = value.line;
        if self.is_list && matches!(line.kind, Kind::Prose(_)) {
            line.kind = Kind::Faulty(match value.form {
                Form::Bare if !value.is_telling => ParseError::computed(&line),
                _ => ParseError::damaged_row(&line),
            });
        }
        out.push(line);
    }
}

/// How rows outside any brackets go together.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum Statement {
    /// There is no code round them, so they are lines like any other.
    #[default]
    None,
    /// Such as `rows.add("#.#")`, which goes with its neighbours.
    AddsRow,
    Other,
}

#[derive(Default)]
pub(super) struct Lists {
    outside: Frame,
    open: Vec<Frame>,
    pub statement: Statement,
}

impl Lists {
    fn top(&self) -> &Frame {
        self.open.last().unwrap_or(&self.outside)
    }

    fn top_mut(&mut self) -> &mut Frame {
        self.open.last_mut().unwrap_or(&mut self.outside)
    }

    pub(super) fn depth(&self) -> usize {
        self.open.len()
    }

    pub(super) fn is_list(&self) -> bool {
        self.top().is_list
    }

    /// Whether there is neither a bracket nor code round the next value.
    pub(super) fn is_loose(&self) -> bool {
        self.open.is_empty() && self.statement == Statement::None
    }

    pub(super) fn is_within_parentheses(&self) -> bool {
        self.top().opener.as_ref().is_some_and(|opener| *opener.content == *b"(")
    }

    pub(super) fn note_wrapped_line(&mut self) {
        if let Some(top) = self.open.last_mut() {
            top.is_wrapped = true;
        }
    }

    pub(super) fn note_blank_line(&mut self) {
        self.top_mut().follows_blank_line = true;
    }

    pub(super) fn is_empty(&self) -> bool {
        self.top().values.is_empty() && !self.top().is_board
    }

    pub(super) fn last(&self) -> Option<&Value> {
        self.top().values.last()
    }

    /// Whether the innermost brackets have begun a row or a board.
    pub(super) fn has_begun(&self) -> bool {
        let top = self.top();
        let is_cell = |value: &Value| value.is_telling && value.line.row_width().is_some();
        top.is_board || top.rows.is_some() || (top.is_list && top.values.last().is_some_and(is_cell))
    }

    /// The innermost brackets turn out to hold statements, keys or prose.
    pub(super) fn demote(&mut self) {
        self.top_mut().is_list = false;
    }

    /// Forgets brackets that prose has left open.
    pub(super) fn forget_deeper_than(&mut self, depth: usize) {
        self.open.truncate(depth);
    }

    pub(super) fn open(&mut self, opener: Line, is_list: bool, name: Option<Value>, out: &mut Vec<Line>) {
        if self.open.len() == DEEPEST {
            self.make_way(out);
            self.open.remove(0);
        }
        let is_nested = self.is_list();
        self.open.push(Frame { opener: Some(opener), is_list, is_nested, name, ..Frame::default() });
    }

    pub(super) fn push(&mut self, mut value: Value, out: &mut Vec<Line>) {
        let is_loose = self.is_loose();
        let top = self.top_mut();
        if top.is_list && top.holds_boards {
            return pass_alone(value, out);
        }
        if take(&mut top.follows_blank_line)
            && !value.is_cell()
            && matches!(value.line.kind, Kind::Row(Doubt::None))
        {
            value.line.kind = Kind::Row(Doubt::OrBoard);
        }
        if top.rows.is_none() && value.is_row() {
            top.rows = Some(value.form);
            top.values.retain(|earlier| value.form == Form::Bare || !earlier.is_small_number());
        }
        if top.rows.is_some_and(|form| form != Form::Bare) && value.is_small_number() {
            return;
        }
        if top.is_board {
            return top.pass_on(value, out);
        }
        let is_new_line = top.values.last().is_none_or(|last| last.line.number != value.line.number);
        top.bytes += size_of::<Value>() + if is_new_line { value.line.bytes_written() } else { 0 };
        top.values.push(value);
        if (!is_loose && top.rows.is_some() && top.values.len() > 1) || top.bytes > MOST_HELD {
            self.begin_board(out);
        }
    }

    fn begin_board(&mut self, out: &mut Vec<Line>) {
        let values = take(&mut self.top_mut().values);
        let rows = self.top().rows;
        self.make_way(out);
        out.push(Line::bare(0, Kind::Opening));
        let top = self.top_mut();
        (top.is_board, top.holds_boards, top.rows) = (true, false, rows);
        values.into_iter().for_each(|value| top.pass_on(value, out));
    }

    /// Settles all that came before a board that begins here.
    pub(super) fn make_way(&mut self, out: &mut Vec<Line>) {
        let statement = self.statement;
        for frame in std::iter::once(&mut self.outside).chain(&mut self.open) {
            settle(frame, statement, out);
            (frame.holds_boards, frame.name) = (true, None);
        }
    }

    /// Ends the values in the innermost brackets, as the end of a statement does.
    pub(super) fn settle(&mut self, out: &mut Vec<Line>) {
        let statement = self.statement;
        settle(self.top_mut(), statement, out);
    }

    /// Closes the innermost brackets, and returns the value that they amount to, unless that is a board.
    pub(super) fn close(&mut self, out: &mut Vec<Line>) -> Option<Value> {
        let Some(mut frame) = self.open.pop() else {
            self.settle(out);
            return None;
        };
        if !frame.is_list && matches!(&frame.values[..], [only] if only.is_cell()) {
            return frame.name;
        }
        let is_row_of_cells = frame.values.iter().all(Value::is_cell);
        let mut values = frame.take_values();
        let is_nested_row = frame.is_list && !is_row_of_cells && values[0].form == Form::List;
        if values.len() == 1 && !is_nested_row {
            let mut only = values.remove(0);
            if !is_row_of_cells && matches!(only.line.kind, Kind::Row(Doubt::None)) {
                only.line.kind = Kind::Row(Doubt::OrBoard);
            }
            if frame.is_list && only.line.row_width().is_some() {
                only.form = Form::List;
            }
            return Some(only);
        }
        if has_rows(&values) || (frame.is_list && is_foreign_board(&values)) {
            self.make_way(out);
            pass_together(&frame, values, out);
            return None;
        }
        out.extend(frame.is_board.then(|| Line::bare(0, Kind::Closing)));
        frame.name
    }

    /// Ends everything. Rows whose bracket is still open may have been cut short.
    pub(super) fn finish(&mut self, out: &mut Vec<Line>) {
        let begun = |frame: &&mut Frame| {
            frame.is_board
                || frame.values.iter().any(|value| value.is_telling && value.line.row_width().is_some())
        };
        let mut open = take(&mut self.open);
        self.settle(out);
        if let Some(opener) = open.iter_mut().rev().find(begun).and_then(|frame| frame.opener.take()) {
            out.push(Line { kind: Kind::Faulty(ParseError::unclosed_bracket(&opener)), ..opener });
            out.push(Line::bare(0, Kind::Closing));
        }
        self.statement = Statement::None;
    }
}

fn settle(frame: &mut Frame, statement: Statement, out: &mut Vec<Line>) {
    let is_loose = frame.opener.is_none() && statement == Statement::None;
    if !is_loose && !frame.is_list && frame.values.iter().all(Value::is_cell) {
        frame.values.clear();
    }
    let mut values = frame.take_values();
    if take(&mut frame.is_board) {
        out.push(Line::bare(0, Kind::Closing));
    } else if is_loose || statement == Statement::AddsRow {
        let is_board = values.iter().any(Value::is_row);
        values.retain(|value| {
            is_board || value.form == Form::Quoted || (is_loose && value.line.row_width().is_some())
        });
        out.extend(values.into_iter().map(|value| value.line));
    } else if values.len() == 1 {
        pass_alone(values.remove(0), out);
    } else if has_rows(&values) {
        pass_together(frame, values, out);
    }
}

fn has_rows(values: &[Value]) -> bool {
    values.iter().any(|value| value.is_row() || value.is_damaged_row())
}

/// A board written in other symbols must be an error, or later answers would lose their places.
fn is_foreign_board(values: &[Value]) -> bool {
    const NARROWEST: usize = 3;
    let [first, _, ..] = values else { return false };
    let width = first.line.content.len();
    let is_row = |value: &Value| {
        let content = &value.line.content;
        value.form == Form::Quoted
            && content.len() == width
            && content.iter().all(|byte| byte.is_ascii_graphic() && !byte.is_ascii_lowercase())
            && !value.line.lists_moves(width)
    };
    width >= NARROWEST && values.iter().all(is_row)
}

fn pass_alone(value: Value, out: &mut Vec<Line>) {
    if value.stands_alone() {
        out.extend([Line::bare(0, Kind::Opening), value.line, Line::bare(0, Kind::Closing)]);
    }
}

fn pass_together(frame: &Frame, values: Vec<Value>, out: &mut Vec<Line>) {
    out.push(Line::bare(0, Kind::Opening));
    values.into_iter().for_each(|value| frame.pass_on(value, out));
    out.push(Line::bare(0, Kind::Closing));
}
