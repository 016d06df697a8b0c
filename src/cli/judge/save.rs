//! The folder of counterexamples: `PROBLEM-N.in` and `PROBLEM-N.out`.

use std::path::{Path, PathBuf};
use std::{fs, io};

use crate::cli::console::{self, Failure};
use crate::cli::{cases, files};
use crate::{Board, Case, Problem};

/// The `.in` files, except those that are named for a problem about another puzzle.
fn inputs(problem: Problem, folder: &Path) -> Result<Vec<PathBuf>, Failure> {
    let listed = fs::read_dir(folder).and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect());
    let mut paths: Vec<PathBuf> = match listed {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Vec::new(),
        listed => listed.map_err(|error| Failure::file("read", folder, &error))?,
    };
    let named_for = |path: &Path| path.file_stem()?.to_str()?.split_once('-')?.0.parse::<Problem>().ok();
    paths.retain(|path| {
        path.extension().is_some_and(|ending| ending == "in")
            && named_for(path).is_none_or(|other| other.puzzle() == problem.puzzle())
    });
    paths.sort();
    Ok(paths)
}

pub(super) fn earlier(problem: Problem, folder: &Path) -> Result<Vec<Case>, Failure> {
    cases::read_files(problem, &inputs(problem, folder)?)
}

pub(super) fn keep(problem: Problem, folder: &Path, board: &Board) -> Result<(), Failure> {
    let (input, answer) = (board.to_string(), problem.answer(board));
    let holds = |path: &Path, text: &str| fs::read(path).is_ok_and(|bytes| bytes == text.as_bytes());
    if let Some(known) = inputs(problem, folder)?
        .iter()
        .find(|path| holds(path, &input) && holds(&path.with_extension("out"), &answer))
    {
        console::tell(&format!("note: this board is already in {}", known.display()));
        return Ok(());
    }
    let names = (1..)
        .map(|number| ["in", "out"].map(|ending| folder.join(format!("{problem}-{number:03}.{ending}"))));
    let mut unused = names.filter(|pair| pair.iter().all(|path| path.symlink_metadata().is_err()));
    let [input_path, answer_path] = unused.next().expect("the numbers do not end");
    files::create(&input_path, input.as_bytes())?;
    files::create(&answer_path, answer.as_bytes())?;
    console::tell(&format!("note: saved as {}", input_path.display()));
    Ok(())
}
