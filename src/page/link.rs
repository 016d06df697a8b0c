//! The part of a share link after `#`. Links of every version must stay readable.
//!
//! Version 1, `v1/ROWSxCOLS/ROW/ROW/...`, is for boards that are recognised from their symbols. Version 2,
//! `v2/PROBLEM/LINE/LINE/...`, holds a whole input. In both, the size gives away a link that was cut short.

use super::Board;
use crate::language::{Message, message};
use crate::puzzles;
use crate::released::reading;

/// Chat programs would cut a link at other signs, so those are `~` and two hexadecimal digits.
const STAND_INS: [(u8, u8); 4] = [(b'#', b'x'), (b'.', b'-'), (b' ', b'_'), (b'\n', b'/')];
const ESCAPE: u8 = b'~';

fn encode(text: &str) -> String {
    let spell = |byte: u8| match STAND_INS.iter().find(|(plain, written)| [plain, written].contains(&&byte)) {
        Some(&(plain, written)) if plain == byte => char::from(written).to_string(),
        None if byte.is_ascii_alphanumeric() => char::from(byte).to_string(),
        _ => format!("{}{byte:02x}", char::from(ESCAPE)),
    };
    text.trim_end().bytes().map(spell).collect()
}

fn decode(text: &str) -> Option<String> {
    let (mut bytes, mut plain) = (text.bytes(), Vec::new());
    while let Some(byte) = bytes.next() {
        plain.push(match byte {
            ESCAPE => u8::from_str_radix(str::from_utf8(&[bytes.next()?, bytes.next()?]).ok()?, 16).ok()?,
            _ => STAND_INS.iter().find(|&&(_, written)| written == byte).map_or(byte, |&(plain, _)| plain),
        });
    }
    String::from_utf8(plain).ok()
}

pub(super) fn write(board: &Board) -> String {
    let grid = board.case.grid();
    match reading::is_recognised(board.task) {
        true => format!("v1/{}/{}", grid.size(), encode(&grid.to_string())),
        false => format!("v2/{}/{}", board.task, encode(&board.text())),
    }
}

pub(super) fn read(link: &str) -> Result<Board, Message> {
    let mut parts = link.splitn(3, '/');
    let (version, head) = (parts.next(), parts.next().unwrap_or_default());
    match (version, puzzles::task(head), decode(parts.next().unwrap_or_default())) {
        (Some("v1"), _, Some(rows)) => Board::read(None, &format!("{head}\n{rows}"), "link"),
        (Some("v2"), Some(task), Some(text)) if super::suits(task) => Board::read(Some(task), &text, "link"),
        _ => Err(message!(
            "error: the link holds no board that this page can read\n  = help: it may be damaged, or from a newer page",
            "error: 이 링크에는 읽을 수 있는 보드가 없습니다\n  = help: 링크가 손상되었거나 더 새로운 페이지의 것입니다"
        )),
    }
}
