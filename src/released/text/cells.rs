//! The cells in one line of text, however they are spaced, quoted or cased.

/// A symbol of some puzzle, exactly as a judge writes it.
#[inline]
pub(super) fn is_clean_symbol(byte: u8) -> bool {
    // No branches, so that loops over it vectorise. `0` and `1` differ in one bit, as do `O` and `o`.
    (byte == b'#')
        | (byte == b'.')
        | (byte | (b'0' ^ b'1') == b'1')
        | (byte | (b'O' ^ b'o') == b'o')
        | (byte == b'R')
        | (byte == b'B')
        | (byte == b'E')
}

/// The plain character that `character` is a variant of, or `None` if it is invisible.
pub(super) fn fold(character: char) -> Option<char> {
    const FULL_WIDTH_OFFSET: u32 = 0xfee0;
    Some(match character {
        '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' | '\u{1a}' => return None,
        '！'..='～' => char::from_u32(u32::from(character) - FULL_WIDTH_OFFSET)?,
        '“' | '”' => '"',
        '‘' | '’' => '\'',
        '×' => 'x',
        '\t' => '\t',
        _ if character.is_whitespace() => ' ',
        _ => character,
    })
}

/// The symbol that a folded character stands for. `o` keeps its case, since only the board settles it.
pub(super) fn symbol(character: char) -> Option<u8> {
    let byte = u8::try_from(character).ok()?;
    [byte, byte.to_ascii_uppercase()].into_iter().find(|&byte| is_clean_symbol(byte))
}

/// What separates and encloses cells.
pub(super) fn is_punctuation(character: char) -> bool {
    " \t,;\"'[]{}()".contains(character)
}

/// A folded character and its byte offset in the line.
pub(super) type Placed = (usize, char);

/// One row found in a line.
pub(super) struct Row {
    /// The byte offset of its first cell.
    pub from: usize,
    pub symbols: Vec<u8>,
    /// Each cell was quoted, so this could also be an array of rows one cell wide.
    pub could_be_column: bool,
}

/// Why a line is not a row, and at which byte offset.
#[derive(Clone, Copy, Debug)]
pub(super) enum Flaw {
    Stranger(usize),
    Gap(usize),
    OpenQuote(usize),
}

struct Word {
    row: Row,
    quoted: bool,
}

/// The rows in a line: one, several in an array, or none where it is only brackets.
pub(super) fn rows(line: &[Placed]) -> Result<Vec<Row>, Flaw> {
    let (mut rows, mut words) = (Vec::new(), Vec::<Word>::new());
    let mut opened = false;
    // The commas and tabs since the last word. Two mean an empty cell, as a spreadsheet writes one.
    let (mut commas, mut tabs) = (0, 0);
    let mut rest = line;
    while let Some((&(place, character), after)) = rest.split_first() {
        let mut length = 1;
        match character {
            ' ' => {}
            ',' => commas += 1,
            '\t' => tabs += usize::from(!words.is_empty()),
            ';' if after.is_empty() => {}
            '[' | '{' | '(' | ']' | '}' | ')' => {
                let closes = matches!(character, ']' | '}' | ')');
                group(std::mem::take(&mut words), opened && closes, &mut rows)?;
                (opened, commas, tabs) = (!closes, 0, 0);
            }
            _ => {
                if commas > usize::from(!words.is_empty()) || tabs > 1 {
                    return Err(Flaw::Gap(place));
                }
                let word;
                (word, length) = take_word(rest)?;
                words.push(word);
                (commas, tabs) = (0, 0);
            }
        }
        rest = &rest[length..];
    }
    let bare = !opened && commas == 0;
    group(words, bare, &mut rows)?;
    Ok(rows)
}

fn take_word(text: &[Placed]) -> Result<(Word, usize), Flaw> {
    let (from, first) = text[0];
    if matches!(first, '"' | '\'') {
        let inside = &text[1..];
        let length = inside.iter().position(|&(_, found)| found == first).ok_or(Flaw::OpenQuote(from))?;
        if let Some(&(place, _)) = inside[..length].iter().find(|(_, found)| matches!(found, '"' | '\'')) {
            return Err(Flaw::Stranger(place));
        }
        let [row] = rows(&inside[..length])?.try_into().map_err(|_| Flaw::Gap(from))?;
        return Ok((Word { row, quoted: true }, length + 2));
    }
    let symbols: Vec<u8> = text.iter().map_while(|&(_, character)| symbol(character)).collect();
    match symbols.len() {
        0 => Err(Flaw::Stranger(from)),
        length => Ok((Word { row: Row { from, symbols, could_be_column: false }, quoted: false }, length)),
    }
}

/// Turns the words between two brackets into rows. `whole` says that no more of the list is on other lines.
fn group(words: Vec<Word>, whole: bool, rows: &mut Vec<Row>) -> Result<(), Flaw> {
    let quoted = words.iter().all(|word| word.quoted);
    let single_cells = words.iter().all(|word| word.row.symbols.len() == 1);
    if words.len() < 2 || (quoted && !(single_cells && whole)) {
        rows.extend(words.into_iter().map(|word| word.row));
    } else if single_cells {
        let symbols = words.iter().map(|word| word.row.symbols[0]).collect();
        rows.push(Row { from: words[0].row.from, symbols, could_be_column: quoted });
    } else {
        let joined = words.iter().position(|word| word.row.symbols.len() > 1).unwrap_or(0);
        return Err(Flaw::Gap(words[joined.max(1)].row.from));
    }
    Ok(())
}
