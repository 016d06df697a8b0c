//! Telling a source's code from its comments and literals, well enough to search it.

use super::Toolchain;

pub(super) struct Masks {
    /// The source with spaces for its comments. Offsets and lines are unchanged.
    pub uncommented: String,
    /// The same, with spaces for what is between quotes too.
    pub code: String,
}

impl Masks {
    pub(super) fn new(text: &str, toolchain: Toolchain) -> Self {
        let (comments, quotes): (&[_], &[_]) = match toolchain {
            Toolchain::Python | Toolchain::PyPy => (&[("#", "\n")], &["\"\"\"", "'''", "\"", "'"]),
            Toolchain::JavaScript => (&[("//", "\n"), ("/*", "*/")], &["`", "\"", "'"]),
            _ => (&[("//", "\n"), ("/*", "*/")], &["\"\"\"", "\""]),
        };
        let mut masks = Self { uncommented: String::new(), code: String::new() };
        let mut rest = text;
        while let Some(first) = rest.chars().next() {
            let quote = quotes.iter().copied().find(|quote| rest.starts_with(quote));
            let length = if let Some((opening, closing)) =
                comments.iter().find(|(opening, _)| rest.starts_with(opening))
            {
                let end = rest[opening.len()..].find(closing);
                let length = end.map_or(rest.len(), |end| opening.len() + end + closing.len());
                masks.uncommented.extend(blank(&rest[..length]));
                masks.code.extend(blank(&rest[..length]));
                length
            } else if let Some(quote) = quote.or(is_character(rest).then_some("'")) {
                let inside = &rest[quote.len()..][..literal_length(&rest[quote.len()..], quote)];
                let closing = if rest[quote.len() + inside.len()..].starts_with(quote) { quote } else { "" };
                masks.uncommented.extend([quote, inside, closing]);
                masks.code.extend(quote.chars().chain(blank(inside)).chain(closing.chars()));
                quote.len() + inside.len() + closing.len()
            } else {
                masks.uncommented.push(first);
                masks.code.push(first);
                first.len_utf8()
            };
            rest = &rest[length..];
        }
        masks
    }
}

fn blank(text: &str) -> impl Iterator<Item = char> {
    text.bytes().map(|byte| if byte == b'\n' { '\n' } else { ' ' })
}

/// Whether `text` starts with a character literal, and not with a lifetime or a separator of digits.
fn is_character(text: &str) -> bool {
    text.starts_with("'\\") || (text.starts_with('\'') && text.chars().nth(2) == Some('\''))
}

/// How far it is to the closing `quote`. A plain literal ends with its line, so a stray quote misleads no further.
fn literal_length(text: &str, quote: &str) -> usize {
    let mut characters = text.char_indices();
    while let Some((offset, character)) = characters.next() {
        if text[offset..].starts_with(quote) || (character == '\n' && matches!(quote, "\"" | "'")) {
            return offset;
        } else if character == '\\' {
            characters.next();
        }
    }
    text.len()
}
