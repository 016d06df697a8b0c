//! Finding out what a Java source file must be called, and which class to run.

use std::ops::Range;

use crate::program::mask::Masks;
use crate::program::{Toolchain, pattern};

pub(super) struct Unit {
    /// The source, with plain names for its package and classes.
    pub text: String,
    pub file_stem: String,
    pub main_class: Option<String>,
}

/// The words and punctuation outside comments and literals.
fn tokens(text: &str) -> Vec<Range<usize>> {
    let code = Masks::new(text, Toolchain::Java).code;
    pattern(r"(?:[\w$]|[^\x00-\x7f])+|\S").find_iter(&code).map(|token| token.range()).collect()
}

fn declares_type(word: &str) -> bool {
    matches!(word, "class" | "interface" | "enum" | "record")
}

fn package<'a>(words: &[&'a str]) -> Vec<&'a str> {
    let line = words.strip_prefix(&["package"]).unwrap_or_default();
    line.iter().copied().take_while(|&word| word != ";").collect()
}

/// Names of packages and classes become file names, where Java mangles all but ASCII under many locales.
fn with_plain_names(text: &str) -> String {
    let tokens = tokens(text);
    let words: Vec<&str> = tokens.iter().map(|token| &text[token.clone()]).collect();
    let types = words.windows(2).filter(|pair| declares_type(pair[0])).map(|pair| pair[1]);
    let foreign: Vec<&str> = types.chain(package(&words)).filter(|name| !name.is_ascii()).collect();
    let mut renamed = text.to_owned();
    for (token, word) in tokens.into_iter().zip(words).rev() {
        if let Some(number) = foreign.iter().position(|&name| name == word) {
            renamed.replace_range(token, &format!("Renamed{number}"));
        }
    }
    renamed
}

impl Unit {
    pub(super) fn new(text: &str) -> Self {
        let text = with_plain_names(text);
        let words: Vec<&str> = tokens(&text).into_iter().map(|token| &text[token]).collect();
        // For each open brace, the type that it belongs to.
        let mut open = Vec::<Option<&str>>::new();
        let (mut declared, mut is_public, mut public_type, mut mains) = (None, false, None, Vec::new());
        for (place, &word) in words.iter().enumerate() {
            match (word, &words[place + 1..]) {
                ("{", _) => open.push(declared.take()),
                ("}", _) => _ = open.pop(),
                ("public", _) => is_public |= open.is_empty(),
                ("void", ["main", "(", ..]) => {
                    mains.push(open.iter().flatten().copied().collect::<Vec<_>>().join("$"))
                }
                (_, [name, ..])
                    if declares_type(word)
                        && name.starts_with(|first: char| first.is_alphabetic() || first == '_') =>
                {
                    declared = Some(*name);
                    public_type = public_type.or(declared.filter(|_| is_public));
                }
                _ => {}
            }
        }
        let file_stem = public_type.unwrap_or("Main").to_owned();
        let main = mains.iter().find(|&class| *class == file_stem).or(mains.first());
        let package = package(&words).concat();
        let main_class = main.map(|class| match (package.is_empty(), class.is_empty()) {
            // From Java 25 on, `main` needs no class round it.
            (_, true) => file_stem.clone(),
            (true, _) => class.clone(),
            (false, _) => format!("{package}.{class}"),
        });
        Self { text, file_stem, main_class }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_file_name_and_main_class_are_found() {
        for (source, stem, main) in [
            ("public class Main { public static void main(String[] a) {} }", "Main", Some("Main")),
            (
                "class P { public int x; } public final class Boj { static void main(String[] a) {} }",
                "Boj",
                Some("Boj"),
            ),
            (
                "package a.b;\n// public class No {\nclass S { String s = \"}\\\"\"; char c = '{'; void main() {} }",
                "Main",
                Some("a.b.S"),
            ),
            (
                "package 백준; public class 풀이 { 풀이 x; void main() {} }",
                "Renamed0",
                Some("Renamed1.Renamed0"),
            ),
            ("class A { static class B { void main() {} } }", "Main", Some("A$B")),
            ("class A { /* void main( */ }", "Main", None),
        ] {
            let unit = Unit::new(source);
            assert_eq!((unit.file_stem.as_str(), unit.main_class.as_deref()), (stem, main), "{source}");
        }
    }
}
