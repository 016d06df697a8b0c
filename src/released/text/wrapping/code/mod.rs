//! Walks through source code of any of the usual languages, and finds its values.

mod strings;
mod tokens;

use std::mem::take;

use super::lists::{Form, Lists, Statement, Value};
use super::literal::Literal;
use super::shape::{is_code, is_escaped_text, is_statement};
use super::{is_bracket, is_quote};
use crate::released::text::ParseError;
use crate::released::text::cells::{Placed, spell};
use crate::released::text::classify::{Kind, Line, Source, is_fence};

/// The last thing read.
#[derive(Clone, Copy, Default, PartialEq)]
enum Token {
    /// The start of a statement.
    #[default]
    Nothing,
    Opener,
    Closer,
    /// The closer of a board.
    Board,
    Comma,
    Assignment,
    String,
    /// A `+` after a string.
    Join,
    /// A `+` after anything else.
    Plus,
    Word,
    /// A word such as `listOf`.
    ListName,
}

#[derive(Default)]
pub(super) struct Code {
    lists: Lists,
    last: Token,
    /// The last value, which what follows may yet show to be a key, a name or part of a longer text.
    held: Option<Value>,
    /// A string that goes on in the next line, and its opening quote.
    literal: Option<(Literal, Line)>,
    /// Strings that hold several lines are being passed on, as a file of their own.
    text: Option<Text>,
    /// The line on which the last string stopped without a line end.
    open_row: Option<usize>,
    /// The last statement added a row, so that any other ends a board.
    was_adding: bool,
}

#[derive(Default)]
struct Text {
    has_rows: bool,
}

impl Code {
    pub(super) fn is_idle(&self) -> bool {
        self.last == Token::Nothing && !self.was_adding && !self.is_within_string() && self.lists.depth() == 0
    }

    pub(super) fn is_within_string(&self) -> bool {
        self.literal.is_some()
    }

    pub(super) fn is_within_list(&self) -> bool {
        self.lists.is_list()
    }

    /// Whether a list of unquoted cells is open, in which `#` is a wall.
    pub(super) fn has_bare_cells(&self) -> bool {
        let last = self.held.as_ref().or(self.lists.last());
        last.is_some_and(|value| {
            value.form == Form::Bare && value.is_telling && value.line.row_width().is_some()
        })
    }

    /// Whether a board has begun and must go on.
    pub(super) fn is_amid_rows(&self) -> bool {
        let has_begun =
            self.text.is_some() || self.lists.has_begun() || self.held.as_ref().is_some_and(Value::is_row);
        let goes_on = match self.last {
            Token::Comma | Token::Join => true,
            Token::String => self.is_within_list() || self.lists.is_within_parentheses(),
            _ => self.is_within_list(),
        };
        has_begun && goes_on
    }

    /// Reads a line. If it leaves a block comment open, returns what it holds of that.
    pub(super) fn read<'a>(
        &mut self,
        source: &Source,
        text: &'a [Placed],
        out: &mut Vec<Line>,
    ) -> Option<&'a [Placed]> {
        let spelt = spell(text);
        let is_inside = self.is_within_string() || self.is_within_list();
        if !self.is_within_string() && is_fence(&spelt) {
            self.finish(out);
        } else if text.is_empty() && !self.is_within_string() && (is_inside || self.is_amid_rows()) {
            self.lists.note_blank_line();
            return None;
        } else if is_inside && self.heads_plain_rows(source, text) {
            self.lists.demote();
        } else if is_inside || is_code(text, &spelt) || self.goes_on_in(&spelt) {
            return self.read_code(source, text, &spelt, out);
        } else if is_escaped_text(source, text) {
            self.pause(out);
            self.take_pieces(source, Literal::unquoted().read(&mut &*text).0, out);
            self.pause(out);
            return None;
        }
        self.pass_over(source, text, &spelt, out);
        None
    }

    /// Ends the statement, since something else comes between.
    pub(super) fn pause(&mut self, out: &mut Vec<Line>) {
        if !self.is_within_list() {
            self.end_statement(out);
            out.extend(take(&mut self.was_adding).then(|| Line::bare(0, Kind::Closing)));
        }
    }

    pub(super) fn finish(&mut self, out: &mut Vec<Line>) {
        if let Some((_, quote)) = self.literal.take() {
            out.push(Line { kind: Kind::Faulty(ParseError::unclosed_quote(&quote)), ..quote });
        }
        self.end_value(out);
        self.lists.finish(out);
        self.pause(out);
    }

    /// Whether a line without brackets or quotes is the next part of a call or of a sum of strings.
    fn goes_on_in(&self, line: &str) -> bool {
        let is_argument = self.lists.depth() > 0 && matches!(self.last, Token::Opener | Token::Comma);
        (is_argument && line.ends_with(','))
            || self.last == Token::Join
            || (self.last == Token::String && line.starts_with('+'))
    }

    /// Whether brackets that have just opened hold a board in the judges' format.
    fn heads_plain_rows(&self, source: &Source, text: &[Placed]) -> bool {
        self.last == Token::Opener
            && !self.is_within_string()
            && text.last().is_some_and(|&(_, last)| last != ',')
            && matches!(source.line(text).kind, Kind::Size(_) | Kind::Number(2..))
    }

    /// Passes on a line that wraps nothing.
    fn pass_over(&mut self, source: &Source, text: &[Placed], spelt: &str, out: &mut Vec<Line>) {
        self.pause(out);
        let mut line = source.line(text);
        match &mut line.kind {
            Kind::Prose(prose) => prose.is_code = is_statement(spelt),
            Kind::Size(_) | Kind::Row(_) => self.lists.forget_deeper_than(0),
            _ => {}
        }
        out.push(line);
    }

    fn read_code<'a>(
        &mut self,
        source: &Source,
        text: &'a [Placed],
        spelt: &str,
        out: &mut Vec<Line>,
    ) -> Option<&'a [Placed]> {
        let (before, depth) = (out.len(), self.lists.depth());
        let was_inside = self.is_within_string() || self.is_within_list() || self.is_amid_rows();
        let comment = self.read_tokens(source, text, out);
        if self.is_within_string() {
            return None;
        }
        self.end_line(depth, out);
        if self.has_used(source.number, &out[before..]) {
            return comment;
        }
        let only_marks =
            spelt.chars().all(|mark| is_bracket(mark) || is_quote(mark) || " \t,;+".contains(mark));
        if !was_inside && !only_marks && !self.leads_on(depth) {
            self.pass_over(source, text, spelt, out);
            self.lists.forget_deeper_than(depth);
        } else if !was_inside || (only_marks && self.last == Token::Closer && self.lists.is_loose()) {
            out.extend((!only_marks).then(|| Line { kind: Kind::Remark, ..source.line(text) }));
            out.extend((!self.is_amid_rows()).then(|| Line::bare(source.number, Kind::Blank)));
        }
        comment
    }

    /// Settles what the next line cannot change, so that a typed row is not kept waiting. This one began at `depth`.
    fn end_line(&mut self, depth: usize, out: &mut Vec<Line>) {
        // A title such as `[see below` opens no list.
        let is_prose = |value: &mut Value| value.form == Form::Bare && value.line.row_width().is_none();
        if self.lists.depth() > depth && !self.lists.has_begun() && self.held.take_if(is_prose).is_some() {
            self.lists.demote();
        }
        if self.last == Token::Comma {
            self.lists.note_wrapped_line();
        }
        let is_complete = matches!(self.last, Token::Closer | Token::String) && !self.is_within_list();
        if self.lists.is_loose() && self.text.is_none() && self.last != Token::Join {
            self.end_value(out);
            self.lists.settle(out);
        } else if self.lists.statement == Statement::AddsRow && is_complete && self.lists.depth() <= depth {
            self.end_statement(out);
        }
    }

    /// Whether anything in line `number` is among the lines `passed_on`, or may yet be.
    fn has_used(&self, number: usize, passed_on: &[Line]) -> bool {
        let is_here = |line: &Line| line.number == number && !line.is_gap();
        let is_kept = |value: &Value| is_here(&value.line) && (value.is_row() || self.is_within_list());
        let begins_text = |value: &Value| match self.last {
            Token::String => {
                self.open_row.is_none() || matches!(value.line.kind, Kind::Size(_) | Kind::Number(_))
            }
            last => last == Token::Join,
        };
        passed_on.iter().any(is_here)
            || self.held.iter().chain(self.lists.last()).any(is_kept)
            || self.held.as_ref().is_some_and(begins_text)
    }

    /// Whether a line that began at `depth` stops where rows could follow, as `b = [` and `s = ""` do.
    fn leads_on(&self, depth: usize) -> bool {
        (self.lists.depth() > depth && (self.is_within_list() || self.last != Token::Word))
            || self.last == Token::Join
            || (self.last == Token::String && self.held.is_none() && !self.lists.is_loose())
    }

    fn end_value(&mut self, out: &mut Vec<Line>) {
        self.open_row = None;
        if self.text.take().is_some() {
            out.push(Line::bare(0, Kind::Closing));
        }
        if let Some(value) = self.held.take() {
            self.lists.push(value, out);
        }
    }

    fn end_statement(&mut self, out: &mut Vec<Line>) {
        let is_first_row = self.last == Token::String
            && self.open_row.is_none()
            && self.held.as_ref().is_some_and(|value| value.line.content.len() > 1);
        // As in `text = "#.#\n"`, which `+=` may go on with.
        if is_first_row && self.lists.statement == Statement::Other && self.lists.is_empty() {
            out.push(Line::bare(0, Kind::Opening));
            self.lists.statement = Statement::AddsRow;
        }
        self.end_value(out);
        let before = out.len();
        self.lists.settle(out);
        self.was_adding |= self.lists.statement == Statement::AddsRow && out.len() > before;
        (self.last, self.lists.statement) = (Token::Nothing, Statement::None);
    }

    /// Takes the last value back if it is a name.
    fn take_name(&mut self) -> Option<Value> {
        let is_name = |value: &mut Value| value.form == Form::Bare && !value.is_telling;
        self.held.take_if(is_name)
    }
}

fn empty_cell(place: Line) -> Value {
    Value {
        line: Line { kind: Kind::Blank, content: b" "[..].into(), ..place },
        form: Form::Quoted,
        is_telling: false,
    }
}
