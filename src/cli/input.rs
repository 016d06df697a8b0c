//! Opening files and standard input.

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::Path;

use super::console::{self, Failure};
use crate::Board;
use crate::text::Reader;

pub(super) type Source = Box<dyn Read + Send>;

fn is_stdin(path: &Path) -> bool {
    path == Path::new("-")
}

/// The input's name in messages.
pub(super) fn name(path: &Path) -> String {
    if is_stdin(path) { "<stdin>".to_owned() } else { path.display().to_string() }
}

pub(super) fn is_typed(path: &Path) -> bool {
    is_stdin(path) && io::stdin().is_terminal()
}

pub(super) fn open(path: &Path) -> io::Result<Source> {
    Ok(if is_stdin(path) { Box::new(io::stdin()) } else { Box::new(File::open(path)?) })
}

pub(super) fn reader(path: &Path) -> io::Result<Reader<Source>> {
    if is_typed(path) {
        let end = if cfg!(windows) { "Ctrl-Z and Enter" } else { "Ctrl-D" };
        console::tell(&format!(
            "note: type or paste a board; one without a size line ends at a blank line; {end} quits"
        ));
    }
    Ok(Reader::new(open(path)?).interactive(is_typed(path)))
}

pub(super) fn skipped_note(reader: &Reader<Source>, path: &Path) -> Option<String> {
    (reader.skipped().count() > 0).then(|| format!("note: {}: {}", name(path), reader.skipped()))
}

/// The board in an input that must hold exactly one.
pub(super) fn only_board(path: &Path) -> Result<Board, Failure> {
    let mut reader = reader(path).map_err(|error| Failure::file("read", path, &error))?;
    let board = reader.only_board().map_err(|error| Failure::parse(&error, &name(path)))?;
    skipped_note(&reader, path).inspect(|note| console::tell(note));
    Ok(board)
}
