//! What the look of a line or a word says about it.

use super::{find, is_bracket, is_quote, starts_with};
use crate::released::text::cells::{self, Placed, is_punctuation, spell, symbol};
use crate::released::text::classify::{Kind, Source};
use crate::released::text::prose::is_numbered_label;

/// Whether a line outside any list may wrap something, and is no row with a stray bracket or a note after it.
pub(super) fn is_code(text: &[Placed], spelt: &str) -> bool {
    let Some(first) = text.iter().position(|&(_, character)| is_quote(character) || is_bracket(character))
    else {
        return spelt.contains("/*") && !starts_with_row(spelt);
    };
    let strangers = || spelt.chars().filter(|&character| symbol(character).is_none());
    let is_one_slip = text.len() > 1 && strangers().count() == 1 && !spelt.starts_with(['[', '{', '`']);
    let head = &text[..first];
    let begins_with_cells = cells::row(head).is_ok_and(|row| !row.is_empty())
        && !is_numbered_label(spell(head).trim_end())
        && !is_numbered_label(&spell(&text[..=first]))
        && !is_statement(spelt);
    !is_one_slip && !begins_with_cells && !is_numbered_label(spelt)
}

fn starts_with_row(line: &str) -> bool {
    const LONGEST_SHORT_NAME: usize = 2;
    let cells = line.chars().take_while(|&character| symbol(character).is_some()).count();
    cells > LONGEST_SHORT_NAME && !line[cells..].starts_with(char::is_alphabetic)
}

/// Whether a line is code beyond doubt, however many of its names are also cells.
pub(super) fn is_statement(line: &str) -> bool {
    let is_call = line.ends_with(')')
        && line.split_once('(').is_some_and(|(name, _)| {
            !name.contains(' ')
                && name.chars().any(|letter| letter.is_lowercase() && symbol(letter).is_none())
        });
    let has_syntax = is_call
        || line.contains("= ")
        || line.contains("=[")
        || line.contains("=\"")
        || line.ends_with([';', '{'])
        || line.ends_with("):");
    has_syntax
        && line.starts_with(|first: char| first.is_ascii_alphabetic() || first == '_')
        && !starts_with_row(line)
}

/// Such as `1 3\no.o`, copied from between its quotes.
pub(super) fn is_escaped_text(source: &Source, text: &[Placed]) -> bool {
    let first_line = find(text, "\\r").or_else(|| find(text, "\\n")).map(|end| source.line(&text[..end]));
    first_line.is_some_and(|line| matches!(line.kind, Kind::Size(_) | Kind::Number(_) | Kind::Row(_)))
}

/// Whether the `#` that begins `rest` begins a comment, and is no wall.
pub(super) fn begins_remark(rest: &[Placed], follows_quotes: bool) -> bool {
    let is_word = |&(_, character): &Placed| character.is_alphabetic() && symbol(character).is_none();
    let mut next_word = rest[1..]
        .iter()
        .skip_while(|(_, character)| *character == ' ')
        .take_while(|(_, character)| !is_punctuation(*character));
    follows_quotes || (starts_with(rest, "# ") && next_word.any(is_word))
}

/// The length of the name, number or unquoted row that begins `text`.
pub(super) fn word_length(text: &[Placed]) -> usize {
    const STRING_PREFIXES: &str = "rRbBfuUL";
    let ends_word = |index: usize| match text[index].1 {
        // An apostrophe, as in "Bob's".
        '\'' if text[index - 1].1.is_alphanumeric() => {
            index <= 2 && text[..index].iter().all(|&(_, letter)| STRING_PREFIXES.contains(letter))
        }
        '/' => starts_with(&text[index..], "//") || starts_with(&text[index..], "/*"),
        '<' => starts_with(&text[index..], "<<"),
        character => is_punctuation(character) || "`=:+*\\".contains(character),
    };
    (1..text.len()).find(|&index| ends_word(index)).unwrap_or(text.len())
}

fn last_name(word: &str) -> &str {
    let word = word.split('<').next().unwrap_or(word);
    word.rsplit('.').next().unwrap_or(word)
}

/// Such as `listOf`, `List.of` and `Arrays.asList`.
pub(super) fn names_list(word: &str) -> bool {
    let name = last_name(word);
    name.ends_with("Of") && !["indexOf", "valueOf", "lastIndexOf"].contains(&name)
        || ["asList", "Array"].contains(&name)
        || word.ends_with("List.of")
}

/// Whether this names a function that is called once for each row.
pub(super) fn names_adder(word: &str) -> bool {
    ["add", "append", "appendLine", "push", "push_back", "emplace_back", "print", "println", "puts"]
        .contains(&last_name(word))
}
