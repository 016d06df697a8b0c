//! Strings: a value each, until they prove to hold several lines.

use std::mem::take;

use super::{Code, Text, Token, empty_cell};
use crate::released::text::ParseError;
use crate::released::text::cells::{Placed, trim};
use crate::released::text::classify::{Kind, Line, Source};
use crate::released::text::wrapping::lists::{Form, Value};
use crate::released::text::wrapping::literal::{Ending, Literal, Piece};

impl Code {
    pub(super) fn read_literal(
        &mut self,
        source: &Source,
        literal: Literal,
        quote: Line,
        rest: &mut &[Placed],
        out: &mut Vec<Line>,
    ) {
        let is_first_line = quote.number == source.number;
        let (pieces, ending) = literal.read(rest);
        if is_first_line {
            self.begin_string(&pieces, out);
        }
        if ending == Ending::GoesOn {
            self.begin_text(out);
        }
        let is_empty = matches!(&pieces[..], [only] if trim(&only.text).is_empty());
        let is_element = self.last != Token::Join && (self.is_within_list() || self.lists.is_loose());
        if is_empty && is_element && self.text.is_none() && self.held.is_none() {
            self.held = Some(empty_cell(quote.clone()));
            self.end_value(out);
        }
        self.take_pieces(source, pieces, out);
        match ending {
            Ending::Closed => {}
            Ending::GoesOn => self.literal = Some((literal, quote)),
            Ending::Unclosed => {
                let fault = Kind::Faulty(ParseError::unclosed_quote(&quote));
                if self.text.as_ref().is_some_and(|text| text.has_rows) {
                    out.push(Line { kind: fault, ..quote });
                } else if let Some(value) = &mut self.held {
                    value.is_telling = value.is_row() || value.is_damaged_row();
                    (value.line.kind, value.form) = (fault, Form::Bare);
                }
            }
        }
    }

    /// Ends the last value, unless a string of these `pieces` goes on with it.
    fn begin_string(&mut self, pieces: &[Piece], out: &mut Vec<Line>) {
        let begins_with_line_end = pieces[0].ends_line && pieces[0].text.is_empty();
        let adjoins = self.last == Token::String && (self.open_row.is_none() || begins_with_line_end);
        if adjoins
            && self.lists.is_loose()
            && pieces.iter().filter(|piece| !piece.text.is_empty()).count() > 1
        {
            // With no code round them, these are more likely a board to a string.
            out.push(Line::bare(0, Kind::Blank));
        } else if !adjoins && self.last != Token::Join {
            self.take_name();
            self.end_value(out);
        }
    }

    fn begin_text(&mut self, out: &mut Vec<Line>) {
        if self.text.is_none() {
            let first = self.held.take().map(|value| value.line);
            self.lists.make_way(out);
            self.text =
                Some(Text { has_rows: first.as_ref().is_some_and(|line| line.row_width().is_some()) });
            out.push(Line::bare(0, Kind::Opening));
            out.extend(first);
        }
    }

    pub(super) fn take_pieces(&mut self, source: &Source, pieces: Vec<Piece>, out: &mut Vec<Line>) {
        let mut follows_name = self.last == Token::Plus;
        for piece in pieces {
            let mut line = source.line(&piece.text);
            if matches!(line.kind, Kind::Blank) {
                let is_blank_line = piece.ends_line && self.open_row.take().is_none() && self.text.is_some();
                out.extend(is_blank_line.then_some(line));
                continue;
            }
            let is_glued = self.open_row == Some(source.number);
            match &mut line.kind {
                Kind::Row(_) if is_glued || take(&mut follows_name) => {
                    line.kind = Kind::Faulty(ParseError::computed(&line))
                }
                Kind::Prose(prose) => {
                    prose.is_placeholder =
                        matches!(line.content[..], [b'$', b'{' | b'a'..=b'z', ..] | [b'{', .., b'}'])
                }
                _ => {}
            }
            self.open_row = (!piece.ends_line).then_some(source.number);
            if self.held.is_some() {
                self.begin_text(out);
            }
            match &mut self.text {
                Some(text) => {
                    text.has_rows |= matches!(line.kind, Kind::Row(_));
                    out.push(line);
                }
                None => self.held = Some(Value { line, form: Form::Quoted, is_telling: true }),
            }
        }
        self.last = Token::String;
    }
}
