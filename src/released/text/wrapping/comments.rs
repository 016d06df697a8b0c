//! Boards in comments.

use super::code::Code;
use super::{find, is_quote, starts_with};
use crate::released::text::cells::{self, Placed, spell, trim};
use crate::released::text::classify::{Kind, Line, Source};
use crate::released::text::prose::is_numbered_label;

#[derive(Clone, Copy, PartialEq)]
enum Mark {
    Slashes,
    Hash,
    Block,
    /// A quotation in Markdown or mail.
    Angle,
}

/// Turns lines as written into the lines of a plain file.
#[derive(Default)]
pub(in crate::released::text) struct Unwrapper {
    code: Code,
    /// What is commented out has brackets and quotes of its own.
    commented: Code,
    /// The mark of the comment being read.
    comment: Option<Mark>,
    within_block: bool,
    /// A marked line alone is a title or a damaged row, as `# 2` and `# ###` are. The next line tells.
    doubtful: Option<(Mark, Source)>,
    /// A lone `#` under a comment, which is a blank line of it or the top of a narrow board.
    lone_hash: Option<Line>,
}

impl Unwrapper {
    /// Whether nothing is open, so that a clean line means what it says.
    pub(in crate::released::text) fn is_idle(&self) -> bool {
        self.comment.is_none() && self.doubtful.is_none() && !self.within_block && self.code.is_idle()
    }

    /// Adds to `out` the lines that are settled once `source` is known.
    pub(in crate::released::text) fn read(&mut self, source: Source, out: &mut Vec<Line>) {
        let text = trim(&source.folded);
        if self.code.is_within_string() {
            return self.read_code(&source, text, out);
        }
        if self.within_block {
            return self.read_block(&source, text, out);
        }
        if starts_with(text, "/*") {
            return self.read_block(&source, &text["/*".len()..], out);
        }
        let marked = self.comment.or(self.doubtful.as_ref().map(|&(mark, _)| mark));
        if marked == Some(Mark::Hash) && matches!(text, [(_, '#')]) {
            self.lone_hash = Some(source.line(text));
            return;
        }
        let Some((mark, body)) = split_mark(text).filter(|_| !self.code.has_bare_cells()) else {
            if cells::row(text).is_ok_and(|row| row.len() == 1) {
                self.end_comment_above_row(out);
            }
            self.end_comment(out);
            return self.read_code(&source, text, out);
        };
        if marked != Some(mark) {
            self.end_comment(out);
        }
        let is_plainly_comment = marked == Some(mark)
            || self.code.is_within_list()
            || self.code.is_amid_rows()
            || body.iter().any(|&(_, character)| is_quote(character))
            || (mark == Mark::Slashes && matches!(source.line(body).kind, Kind::Row(_)));
        if is_plainly_comment {
            self.read_comment(mark, &source, body, out);
        } else {
            self.code.pause(out);
            self.doubtful = Some((mark, source));
        }
    }

    /// Ends whatever is open.
    pub(in crate::released::text) fn finish(&mut self, out: &mut Vec<Line>) {
        self.end_comment(out);
        self.code.finish(out);
    }

    fn read_code(&mut self, source: &Source, text: &[Placed], out: &mut Vec<Line>) {
        // Only a comment that the line leaves open comes back, so this recurs no further.
        if let Some(comment) = self.code.read(source, text, out) {
            self.read_block(source, comment, out);
        }
    }

    fn read_block(&mut self, source: &Source, text: &[Placed], out: &mut Vec<Line>) {
        let end = find(text, "*/");
        let spans_lines = std::mem::replace(&mut self.within_block, end.is_none());
        let body = &text[..end.unwrap_or(text.len())];
        let margin = body.iter().take_while(|&&(_, character)| character == '*').count();
        let rest = end.map_or(&[][..], |end| trim(&text[end + "*/".len()..]));
        if !spans_lines && (self.within_block || self.comment != Some(Mark::Block)) {
            self.end_comment(out);
        }
        // `/* 0 */ "#.#",` only labels what follows it.
        if spans_lines || rest.is_empty() {
            self.read_comment(Mark::Block, source, trim(&body[margin..]), out);
        }
        if end.is_some() && (spans_lines || !rest.is_empty()) {
            self.end_comment(out);
        }
        if !rest.is_empty() {
            self.read_code(source, rest, out);
        }
    }

    fn read_comment(&mut self, mark: Mark, source: &Source, body: &[Placed], out: &mut Vec<Line>) {
        let is_row_left_out = self.comment.is_none()
            && self.code.is_within_list()
            && matches!(body, [(_, first), .., (_, ',')] if is_quote(*first));
        if is_row_left_out || self.code.is_amid_rows() {
            return out.push(Line { kind: Kind::Remark, ..source.line(body) });
        }
        if self.comment.replace(mark).is_none() {
            self.code.pause(out);
            out.push(Line::bare(source.number, Kind::Opening));
        }
        if let Some((_, first)) = self.doubtful.take()
            && let Some((_, body)) = split_mark(trim(&first.folded))
        {
            self.commented.read(&first, body, out);
        }
        if self.lone_hash.take().is_some() {
            self.commented.read(source, &[], out);
        }
        self.commented.read(source, body, out);
    }

    fn end_comment_above_row(&mut self, out: &mut Vec<Line>) {
        let top = self.lone_hash.take();
        self.end_comment(out);
        out.extend(top);
    }

    fn end_comment(&mut self, out: &mut Vec<Line>) {
        self.lone_hash = None;
        out.extend(self.doubtful.take().map(|(_, source)| source.line(&source.folded)));
        if self.comment.take().is_some() {
            self.commented.finish(out);
            out.push(Line::bare(0, Kind::Closing));
        }
    }
}

/// The mark that makes the whole line a comment, and what follows it.
fn split_mark(text: &[Placed]) -> Option<(Mark, &[Placed])> {
    let (mark, body) = match text {
        [(_, '/'), (_, '/'), (_, '/' | '!'), body @ ..] | [(_, '/'), (_, '/'), body @ ..] => {
            (Mark::Slashes, body)
        }
        [(_, '>')] => (Mark::Angle, &[][..]),
        [(_, '>'), (_, ' '), body @ ..] => (Mark::Angle, body),
        // `# . #` is a row of three cells.
        [(_, '#'), (_, ' ' | '\t'), body @ ..]
            if cells::row(text).is_err() || is_numbered_label(&spell(text)) =>
        {
            (Mark::Hash, body)
        }
        _ => return None,
    };
    Some((mark, trim(body)))
}
