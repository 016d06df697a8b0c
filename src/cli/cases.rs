//! The user's own boards, from a file or a folder.

use std::path::{Path, PathBuf};
use std::{fs, io};

use super::console::{self, Failure};
use super::input;
use crate::{Case, Problem};

/// The files of boards in a folder: its `.in` files, or if it has none, all that are not answers.
fn board_files(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut files = fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<_>>>()?;
    let has_ending = |path: &PathBuf, endings: &[&str]| {
        path.extension().is_some_and(|found| endings.iter().any(|ending| found == *ending))
    };
    let is_hidden =
        |path: &PathBuf| path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."));
    files.retain(|path| path.is_file() && !is_hidden(path) && !has_ending(path, &["out", "ans"]));
    if files.iter().any(|path| has_ending(path, &["in"])) {
        files.retain(|path| has_ending(path, &["in"]));
    }
    files.sort();
    Ok(files)
}

/// The boards in `path`, which must hold some.
pub(super) fn read(problem: Problem, path: &Path) -> Result<Vec<Case>, Failure> {
    let files = if path.is_dir() {
        board_files(path).map_err(|error| Failure::file("read", path, &error))?
    } else {
        vec![path.to_owned()]
    };
    if files.is_empty() {
        return Err(Failure::new(format!("{} holds no files of boards", path.display())));
    }
    read_files(problem, &files)
}

/// Boards outside the constraints are left out with a warning, since a right program may fail on them.
pub(super) fn read_files(problem: Problem, files: &[PathBuf]) -> Result<Vec<Case>, Failure> {
    let mut cases = Vec::new();
    for path in files {
        let name = input::name(path);
        let mut reader = input::reader(path).map_err(|error| Failure::file("read", path, &error))?;
        for sheet in reader.by_ref() {
            let read = sheet.and_then(|sheet| Ok((sheet.line(), sheet.to_board()?)));
            let (line, board) = read.map_err(|error| Failure::parse(&error, &name))?;
            match problem.admits(&board) {
                Ok(()) => cases.push(Case::new(case_name(path, line), board)),
                Err(breach) if board.puzzle() != problem.puzzle() => {
                    return Err(Failure::new(format!("{name}:{line}: {breach}")));
                }
                Err(breach) => console::tell(&format!("warning: {name}:{line}: {breach}; leaving it out")),
            }
        }
        input::skipped_note(&reader, path).inspect(|note| console::tell(note));
    }
    Ok(cases)
}

/// Other judges accept only plain characters in a file name.
fn case_name(path: &Path, line: usize) -> String {
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    let words =
        stem.split(|character: char| !character.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
    let line = (line > 1).then(|| format!("line-{line}"));
    ["own"].into_iter().chain(words.take(8)).chain(line.as_deref()).collect::<Vec<_>>().join("-")
}
