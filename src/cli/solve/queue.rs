//! The boards of all the input files, handed out in numbered chunks.

use std::io::Read;
use std::path::Path;

use super::{Args, Asked};
use crate::cli::console;
use crate::cli::input::{self, Source};
use crate::task::{Placed, Task};
use crate::text::{ParseError, Reader, Sheet};

/// A chunk ends at this many cells, so that it is still in the cache when it is solved.
const CHUNK_CELLS: usize = 256 << 10;

pub(super) enum Item<'a> {
    Board(&'a Path, Result<Sheet, ParseError>),
    Input(&'a Path, &'static Task, Result<Vec<Placed>, ParseError>),
    Note(String),
}

pub(super) struct Queue<'a> {
    args: &'a Args,
    opened: usize,
    current: Option<Reader<Source>>,
    /// How many chunks have been handed out.
    pub chunks: usize,
}

impl<'a> Queue<'a> {
    pub(super) fn new(args: &'a Args) -> Self {
        Self { args, opened: 0, current: None, chunks: 0 }
    }

    pub(super) fn may_have_more(&self) -> bool {
        self.opened < self.args.files.len() || self.current.as_ref().is_some_and(|reader| !reader.has_ended())
    }

    /// Puts up to `most` items in `chunk`, and returns how many cells they have.
    pub(super) fn fill(&mut self, chunk: &mut Vec<Item<'a>>, most: usize) -> usize {
        let mut cells = 0;
        while chunk.len() < most && cells < CHUNK_CELLS {
            let Some(item) = self.next() else { break };
            cells += match &item {
                Item::Board(_, Ok(sheet)) => sheet.grid().size().area(),
                Item::Input(.., Ok(cases)) => cases.iter().map(Placed::bytes).sum(),
                // An error holds its line, which may be long.
                _ => CHUNK_CELLS / 16,
            };
            chunk.push(item);
            // The other end of a pipe may be waiting for these answers before it sends more.
            if self.current.as_ref().is_some_and(Reader::is_drained) {
                break;
            }
        }
        self.chunks += 1;
        cells
    }

    #[inline]
    fn next(&mut self) -> Option<Item<'a>> {
        loop {
            if let Some(reader) = &mut self.current {
                let path = &self.args.files[self.opened - 1];
                if let Some(sheet) = reader.next() {
                    return Some(Item::Board(path, sheet));
                }
                let note = input::skipped_note(reader, path);
                self.current = None;
                if let Some(note) = note {
                    return Some(Item::Note(note));
                }
            }
            let path = self.args.files.get(self.opened)?;
            self.opened += 1;
            if let Some(Asked::Inputs(task)) = self.args.problem {
                return Some(Item::Input(path, task, read_input(task, path, self.args.usable_memory())));
            }
            match input::reader(path) {
                // A grid's bit planes exist beside it for a moment.
                Ok(reader) => self.current = Some(reader.most_cells(self.args.usable_memory() / 5 * 4)),
                Err(error) => return Some(Item::Board(path, Err(ParseError::unreadable(&error)))),
            }
        }
    }
}

/// The cases of the one input in a file, if they and its text fit in `memory`.
fn read_input(task: &Task, path: &Path, memory: usize) -> Result<Vec<Placed>, ParseError> {
    if input::is_typed(path) {
        console::tell(&format!("note: type or paste the input, and end it with {}", input::END_KEYS));
    }
    // With the room there from the start, a large file is not copied as it grows.
    let length = path.metadata().map_or(0, |file| file.len().min(memory as u64));
    let mut bytes = Vec::with_capacity(length as usize);
    let read = input::open(path).and_then(|source| source.take(memory as u64).read_to_end(&mut bytes));
    read.map_err(|error| ParseError::unreadable(&error))?;
    match memory - bytes.len() {
        0 => Err(ParseError::over_budget()),
        room => task.read_within(&bytes, room),
    }
}
