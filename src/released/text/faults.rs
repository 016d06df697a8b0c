//! Errors about a classified line.

use super::ParseError;
use super::cells::{Flaw, fold, is_punctuation, symbol};
use super::classify::{Kind, Line};
use super::lines::LONGEST_LINE;
use crate::language::message;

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
            Kind::Faulty(fault) => return fault.clone(),
            Kind::Blank => return Self::empty_cell(line),
            _ => {
                let is_stranger = |found| fold(found).is_some_and(|found| symbol(found).is_none());
                let place = written.from + written.text[written.from..].find(is_stranger).unwrap_or(0);
                let is_gap = written.text[place..].starts_with(is_punctuation);
                if is_gap { Flaw::Gap(place + 1) } else { Flaw::Stranger(place) }
            }
        };
        let (Flaw::Stranger(place) | Flaw::Gap(place)) = flaw;
        let found = written.text[place..].chars().next().unwrap_or(' ');
        let error = match (flaw, found) {
            (Flaw::Gap(_), _) => Self::new(
                "the row has a gap before this cell",
                "separate all cells alike or none; empty floor is `.` and ground is `0`, never a space",
            ),
            (_, '…') => Self::new("`…` is not a cell", "an editor may have joined three dots; write `...`"),
            _ => Self::new(format!("`{}` is not a cell of any puzzle", found.escape_debug()), SYMBOLS),
        };
        let span = place..written.text.len().min(place + found.len_utf8());
        error.at(line.number, written.text, span)
    }

    /// Marks the first character of `line`.
    fn at_start_of(self, line: &Line) -> Self {
        let written = line.as_written();
        let length = written.text[written.from..].chars().next().map_or(0, char::len_utf8);
        self.at(line.number, written.text, written.from..written.from + length)
    }

    fn empty_cell(place: &Line) -> Self {
        let help = message!("empty floor is `.` and ground is `0`", "빈 칸은 `.`, 평지는 `0`으로 적으세요");
        Self::worded(message!("this cell is empty", "이 칸이 비어 있습니다"), help).at_start_of(place)
    }

    pub(super) fn unclosed_quote(quote: &Line) -> Self {
        let help = message!("close it, or remove the quotes", "따옴표를 닫거나 지우세요");
        Self::worded(message!("the quote is not closed", "따옴표가 닫히지 않았습니다"), help)
            .at_start_of(quote)
    }

    pub(super) fn unclosed_bracket(bracket: &Line) -> Self {
        let help = message!(
            "rows may be missing; copy the array to its end",
            "빠진 행이 있을 수 있습니다. 배열을 끝까지 복사하세요"
        );
        Self::worded(message!("the bracket is not closed", "괄호가 닫히지 않았습니다"), help)
            .at_start_of(bracket)
    }

    pub(super) fn computed(place: &Line) -> Self {
        Self::worded(
            message!("this part of the board is worked out by code", "보드의 이 부분은 코드로 계산됩니다"),
            message!(
                "write each row out in full, with a comma or `\\n` between rows",
                "각 행을 그대로 적고, 행 사이에는 쉼표나 `\\n`을 넣으세요"
            ),
        )
        .at_start_of(place)
    }

    pub(super) fn rows_or_boards(first: &Line) -> Self {
        Self::worded(
            message!("these could be the rows of one board, or a board each", "한 보드의 행들인지 각각 다른 보드인지 알 수 없습니다"),
            message!(
                "put a size line above one board, or give each board an array or a plain block of its own",
                "보드가 하나라면 위에 크기 줄을 적고, 여럿이라면 보드마다 배열을 따로 쓰거나 괄호 없이 빈 줄로 나누세요"
            ),
        )
        .on(first)
    }

    /// The fault in a line that is too long to read.
    pub(super) fn of_long_line(number: usize, raw: &[u8]) -> Option<Self> {
        const SHOWN: usize = 40;
        (raw.len() > LONGEST_LINE).then(|| {
            let start = Line { content: raw[..SHOWN].into(), ..Line::bare(number, Kind::Remark) };
            Self::new("the line is longer than 1 MiB", "write one row on each line").on(&start)
        })
    }

    /// The fault in a line which shows that the file is of another kind, and not worth reading on.
    pub(super) fn of_other_format(number: usize, raw: &[u8]) -> Option<Self> {
        const MOST_STRAY_CONTROLS: usize = 3;
        // All but white space, and the Ctrl-Z and escape that consoles leave in text.
        let is_control = |byte: &&u8| matches!(byte, 1..=8 | 0x0e..=0x19 | 0x1c..=0x1f);
        if raw.contains(&0) || raw.iter().filter(is_control).count() > MOST_STRAY_CONTROLS {
            const CAUSE: &str = "binary data, or UTF-16 without a byte-order mark";
            let message = format!("line {number} is {CAUSE}; reading stopped there");
            return Some(Self::new(message, "save the board as plain text in UTF-8").in_board(number));
        }
        (raw.trim_ascii() == b"type octile").then(|| {
            Self::worded(
                message!(
                    "this is a Moving AI map, which has no pieces to move",
                    "움직일 말이 없는 Moving AI 지도 파일입니다"
                ),
                message!(
                    "a board needs its pieces: remove the header, write `#` for walls and `.` for floor, \
                    and add `R` and `O` (marbles) or two `o` (coins)",
                    "보드에는 말이 필요합니다. 머리글을 지우고 벽은 `#`, 빈 칸은 `.`으로 적은 뒤 \
                    `R`과 `O`(구슬) 또는 `o` 두 개(동전)를 놓으세요"
                ),
            )
            .on(&Line { content: raw.into(), ..Line::bare(number, Kind::Remark) })
        })
    }
}
