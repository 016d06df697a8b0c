//! From the text of a tidy row to the symbols of a legend.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, u8x32};

use crate::problem::{Cells, Problem};

/// No symbol: a legend's are printable.
const UNKNOWN: u8 = 0;
/// Stand in for a cell of two bytes, and for a longer word. No row holds a line's end.
const LONG_WORD: u8 = b'\n';
const OTHER_WORD: u8 = b'\r';
/// The bytes of a spaced row that are read at once, and those round them that say where words begin and end.
const BLOCK: usize = 32;
const WINDOW: usize = 1 + BLOCK + 2;

/// How a problem writes the symbols that its inputs can hold.
#[derive(Debug)]
pub(super) struct Spellings {
    pub problem: Problem,
    /// The symbol that each byte stands for by itself.
    single: [u8; 256],
    /// The two bytes that stand for a symbol, if any do.
    pub long: Option<([u8; 2], u8)>,
}

impl Spellings {
    pub(super) fn of(problem: &Problem) -> Self {
        let (mut single, mut long) = ([UNKNOWN; 256], None);
        let has_cells = problem.format.cells != Cells::Unwritten;
        for symbol in problem.ruleset.legend.iter().filter(|symbol| has_cells && symbol.is_written()) {
            match *problem.format.spell(symbol.byte).as_bytes() {
                [only] => single[usize::from(only)] = symbol.byte,
                [first, second] => {
                    (long, single[usize::from(LONG_WORD)]) =
                        (Some(([first, second], symbol.byte)), symbol.byte);
                }
                _ => {}
            }
        }
        Self { problem: problem.clone(), single, long }
    }

    #[inline]
    pub(super) fn symbol(&self, word: &[u8]) -> Option<u8> {
        match *word {
            [only] => Some(self.single[usize::from(only)]).filter(|&symbol| symbol != UNKNOWN),
            _ => self.long.filter(|(written, _)| written == word).map(|(_, symbol)| symbol),
        }
    }

    /// Appends the symbols of `row` if it has `width` cells that are joined or set apart by spaces, and says whether it has.
    #[inline]
    pub(super) fn read_row(&self, row: &[u8], width: usize, symbols: &mut Vec<u8>) -> bool {
        let (before, row) = (symbols.len(), row.trim_ascii_end());
        if row.len() == width {
            symbols.extend(row.iter().map(|&byte| self.single[usize::from(byte)]));
        } else if (2 * width - 1..3 * width).contains(&row.len()) {
            dispatch!(Level::new(), simd => self.read_spaced_row(simd, row, symbols));
        }
        let is_row = symbols.len() == before + width && memchr::memchr(UNKNOWN, &symbols[before..]).is_none();
        symbols.truncate(if is_row { before + width } else { before });
        is_row
    }

    /// Leaves an [`UNKNOWN`] for any word that is not a cell. It takes no branch on a word's length, which would be
    /// unpredictable.
    #[inline(always)]
    fn read_spaced_row<S: Simd>(&self, simd: S, row: &[u8], symbols: &mut Vec<u8>) {
        let [first, second] = self.long.map_or([LONG_WORD; 2], |(written, _)| written);
        // The symbols overwrite the text, well behind the window.
        let (mut text, mut count) = ([b" ", row, &[b' '; WINDOW]].concat(), 0);
        for start in (0..row.len()).step_by(BLOCK) {
            let window = &text[start..][..WINDOW];
            let from = |place: usize| u8x32::from_slice(simd, &window[place..][..BLOCK]);
            let (bytes, all) = (from(1), |byte| u8x32::splat(simd, byte));
            let is_long = bytes.simd_eq(first) & from(2).simd_eq(second) & from(3).simd_eq(b' ');
            let words = from(2).simd_eq(b' ').select(bytes, is_long.select(all(LONG_WORD), all(OTHER_WORD)));
            let begins = from(0).simd_eq(b' ') & !bytes.simd_eq(b' ');
            // Of two neighbours, at most one begins a word.
            let pairs: [u16; BLOCK / 2] = bytemuck::cast(begins.select(words, all(b' ')).to_array());
            for word in pairs.map(|pair| (pair ^ pair >> 8) as u8 ^ b' ') {
                text[count] = self.single[usize::from(word)];
                count += usize::from(word != b' ');
            }
        }
        symbols.extend(&text[..count]);
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::puzzles;
    use crate::testing::{seeded, simd_levels};

    proptest! {
        #![proptest_config(seeded(500))]

        #[test]
        fn a_spaced_row_is_read_word_by_word(
            id in prop::sample::select(&["7576", "1600"]),
            parts in prop::collection::vec(prop::sample::select(&["0 ", "1 ", "-1 ", " ", "-", "1", "-1", "\0"]), 0..90),
        ) {
            let (spellings, row) = (Spellings::of(puzzles::problem(id).unwrap()), parts.concat());
            let words = row.split_ascii_whitespace().map(|word| spellings.symbol(word.as_bytes()).unwrap_or(UNKNOWN));
            let expected = Vec::from_iter([b'#'].into_iter().chain(words));
            for level in simd_levels() {
                let mut symbols = vec![b'#'];
                dispatch!(level, simd => spellings.read_spaced_row(simd, row.as_bytes(), &mut symbols));
                prop_assert_eq!(&symbols, &expected);
            }
        }
    }
}
