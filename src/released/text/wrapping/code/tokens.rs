//! What each bracket, sign and word does to the values round it.

use std::mem::take;

use super::{Code, Token, empty_cell};
use crate::released::text::ParseError;
use crate::released::text::cells::{Placed, spell, trim};
use crate::released::text::classify::{Kind, Line, Source};
use crate::released::text::wrapping::lists::{Form, Statement, Value};
use crate::released::text::wrapping::literal::Literal;
use crate::released::text::wrapping::shape::{begins_remark, names_adder, names_list, word_length};
use crate::released::text::wrapping::{find, is_quote, starts_with};

impl Code {
    pub(super) fn read_tokens<'a>(
        &mut self,
        source: &Source,
        text: &'a [Placed],
        out: &mut Vec<Line>,
    ) -> Option<&'a [Placed]> {
        let mut rest = text;
        if let Some((literal, quote)) = self.literal.take() {
            self.read_literal(source, literal, quote, &mut rest, out);
        } else if matches!(self.last, Token::Closer | Token::Board | Token::Word)
            && !self.is_within_list()
            && !starts_with(text, ".")
        {
            self.end_statement(out);
        }
        let mut prefix = String::new();
        while let Some(&(_, character)) = rest.first() {
            let read = &text[..text.len() - rest.len()];
            let mut length = 1;
            match character {
                ' ' | '\t' | '\\' => {}
                // An address or a sad face in a title.
                ':' if starts_with(rest, "://") => length = "://".len(),
                ':' if matches!(rest, [_, (_, '(')]) => break,
                '/' if starts_with(rest, "//") => break,
                '/' if starts_with(rest, "/*") => match find(&rest[2..], "*/") {
                    Some(end) => length = end + "/**/".len(),
                    None => return Some(&rest[2..]),
                },
                '#' if !read.is_empty() && begins_remark(rest, self.follows_quotes()) => break,
                '"' | '\'' | '`' => {
                    let quote = source.mark(&rest[..1]);
                    let follows_return =
                        spell(&read[read.len().saturating_sub("return ".len())..]) == "return ";
                    let expects_value = self.last != Token::Word || follows_return || !prefix.is_empty();
                    let literal;
                    (literal, rest) = Literal::open(&take(&mut prefix), rest, expects_value);
                    self.read_literal(source, literal, quote, &mut rest, out);
                    continue;
                }
                '[' | '{' | '(' => self.open(source.line(&rest[..1]), character, read, out),
                ']' | '}' | ')' => self.close(out),
                ',' => self.comma(source, &rest[..1], out),
                ';' => self.semicolon(out),
                ':' => self.colon(out),
                '=' => self.assign(trim(read).last().is_some_and(|&(_, last)| last == ']'), out),
                '+' | '<' if starts_with(rest, "+=") || starts_with(rest, "<<") => {
                    self.assign(true, out);
                    length = 2;
                }
                '+' | '*' => self.operate(source.mark(&rest[..1]), character == '+', out),
                _ => {
                    length = word_length(rest);
                    if rest.get(length).is_some_and(|&(_, next)| is_quote(next)) {
                        prefix = spell(&rest[..length]);
                    } else {
                        self.word(source, &rest[..length], out);
                    }
                }
            }
            rest = &rest[length..];
        }
        None
    }

    fn follows_quotes(&self) -> bool {
        let last = self.held.as_ref().or(self.lists.last());
        !self.is_within_list()
            || self.last == Token::String
            || last.is_some_and(|value| value.form == Form::Quoted)
    }

    fn open(&mut self, opener: Line, bracket: char, before: &[Placed], out: &mut Vec<Line>) {
        let touches = before.last().is_some_and(|&(_, character)| !character.is_whitespace());
        let is_list = match (bracket, self.last) {
            (_, Token::ListName) => true,
            ('{', Token::Closer) => trim(before).last().is_none_or(|&(_, closer)| closer != ')'),
            ('(', Token::Word) => false,
            ('(', Token::Assignment) => !touches || before.last().is_some_and(|&(_, sign)| sign == '='),
            ('[', Token::Word | Token::String | Token::Board) => !touches,
            ('[' | '(', Token::Closer) => {
                !touches || self.held.as_ref().is_some_and(|last| last.form == Form::List)
            }
            _ => true,
        };
        let name = self.take_name();
        self.end_value(out);
        self.lists.open(opener, is_list, name, out);
        self.last = Token::Opener;
    }

    fn close(&mut self, out: &mut Vec<Line>) {
        self.end_value(out);
        let before = out.len();
        self.held = self.lists.close(out);
        self.last = if out.len() > before && self.held.is_none() { Token::Board } else { Token::Closer };
    }

    fn comma(&mut self, source: &Source, comma: &[Placed], out: &mut Vec<Line>) {
        self.end_value(out);
        if self.last == Token::Comma && self.is_within_list() {
            self.held = Some(empty_cell(source.mark(comma)));
        }
        self.last = Token::Comma;
    }

    fn semicolon(&mut self, out: &mut Vec<Line>) {
        if self.is_within_list() && (self.lists.has_begun() || self.held.as_ref().is_some_and(Value::is_row))
        {
            self.end_value(out);
            self.last = Token::Comma;
        } else {
            self.end_statement(out);
            self.lists.demote();
        }
    }

    fn colon(&mut self, out: &mut Vec<Line>) {
        // A key such as `"error"` is no row.
        let is_key = self.lists.depth() > 0;
        self.held.take_if(|last| is_key && !last.line.is_whole_board());
        self.assign(false, out);
    }

    fn assign(&mut self, adds: bool, out: &mut Vec<Line>) {
        self.held.take_if(|last| last.form != Form::Quoted);
        self.end_statement(out);
        out.extend((!adds && take(&mut self.was_adding)).then(|| Line::bare(0, Kind::Closing)));
        self.lists.demote();
        self.lists.statement = if adds { Statement::AddsRow } else { Statement::Other };
        self.last = Token::Assignment;
    }

    fn operate(&mut self, sign: Line, is_plus: bool, out: &mut Vec<Line>) {
        if is_plus && self.last == Token::String {
            self.last = Token::Join;
        } else {
            self.refuse_computed(sign, out);
            self.last = Token::Plus;
        }
    }

    /// The last value is only part of what the program would work out at `place`.
    fn refuse_computed(&mut self, place: Line, out: &mut Vec<Line>) {
        let fault = || Kind::Faulty(ParseError::computed(&place));
        if let Some(value) = self.held.as_mut().filter(|value| value.line.row_width().is_some()) {
            value.is_telling = value.is_row() && value.line.content.len() > 1;
            value.line.kind = fault();
        } else if self.last == Token::Board || self.text.as_ref().is_some_and(|text| text.has_rows) {
            out.pop_if(|last| matches!(last.kind, Kind::Closing));
            out.push(Line { kind: fault(), ..place.clone() });
            out.extend(self.text.is_none().then(|| Line::bare(0, Kind::Closing)));
        }
    }

    fn word(&mut self, source: &Source, word: &[Placed], out: &mut Vec<Line>) {
        let spelt = spell(word);
        let follows_value = matches!(self.last, Token::String | Token::Closer | Token::Board);
        let is_method = follows_value && spelt.starts_with('.') && spelt.contains(char::is_alphabetic);
        // The suffix of a C++ string.
        if self.last == Token::String && ["s", "sv"].contains(&&*spelt) {
            return;
        }
        // The rest of a comprehension is code.
        if spelt == "for" && self.is_within_list() && !self.lists.has_begun() {
            self.end_statement(out);
            self.lists.demote();
        }
        if self.last == Token::Join || (is_method && spelt == ".repeat") {
            self.refuse_computed(source.mark(word), out);
        }
        if is_method {
            self.end_value(out);
            if names_adder(&spelt) {
                self.lists.settle(out);
            }
        } else if self.is_within_list() {
            let line = source.line(word);
            let is_plain = |letter: char| {
                letter.is_ascii_digit() || (letter.is_lowercase() && self.lists.statement != Statement::None)
            };
            let is_name = spelt.starts_with(char::is_alphabetic) && line.row_width().is_none();
            let is_telling = !is_name && !spelt.trim_start_matches('-').chars().all(is_plain);
            // As in `new String`.
            self.held.take_if(|last| last.form == Form::Bare && *last.line.content == *b"new");
            self.end_value(out);
            self.held = Some(Value { line, form: Form::Bare, is_telling });
        } else {
            if follows_value && self.lists.statement != Statement::AddsRow {
                self.end_statement(out);
            }
            self.end_value(out);
            if names_adder(&spelt) {
                self.lists.statement = Statement::AddsRow;
            } else if self.lists.statement == Statement::None && self.lists.is_empty() {
                self.lists.statement = Statement::Other;
            }
        }
        self.last = if names_list(&spelt) { Token::ListName } else { Token::Word };
    }
}
