//! Answering one chunk within a thread's share of the memory.

use std::path::Path;
use std::sync::{RwLock, RwLockReadGuard};

use super::Args;
use super::answers::{Answers, Origin};
use super::batch::POISONED;
use super::queue::Item;
use crate::task::{Placed, Task};
use crate::text::Sheet;
use crate::{GaveUp, Monitor, Options, Reason, puzzles};

pub(super) struct Worker<'a> {
    args: &'a Args,
    memory: &'a RwLock<()>,
    /// Let go only to hold all the memory alone.
    sharing: Option<RwLockReadGuard<'a, ()>>,
    share: usize,
    options: Options,
    pub answers: Answers,
}

impl<'a> Worker<'a> {
    pub(super) fn new(args: &'a Args, memory: &'a RwLock<()>, share: usize, monitor: &Monitor) -> Self {
        let options = Options { max_moves: args.move_limit(), timeout: args.timeout, ..Options::new() }
            .monitor(monitor);
        let sharing = Some(memory.read().expect(POISONED));
        Self { args, memory, sharing, share, options, answers: Answers::default() }
    }

    #[inline]
    pub(super) fn answer(&mut self, item: Item) {
        match item {
            Item::Note(note) => self.answers.tell(note),
            Item::Board(path, Ok(sheet)) => self.board(path, sheet),
            Item::Input(path, task, Ok(cases)) => self.input(path, task, &cases),
            Item::Board(path, Err(error)) | Item::Input(path, _, Err(error)) => {
                self.answers.boards += 1;
                self.answers.refuse(self.args, path, &error);
            }
        }
    }

    #[inline]
    fn board(&mut self, path: &Path, sheet: Sheet) {
        let (args, origin) = (self.args, Origin { path, line: sheet.line() });
        self.answers.boards += 1;
        let admitted = self.answers.admit(args, origin, &sheet);
        // The search's budget does not count the text.
        drop(sheet);
        match &admitted {
            Ok(board) => {
                if let Err(gave_up) =
                    self.search(0, |answers, options| answers.solve(args, origin, board, options))
                {
                    self.answers.give_up(args, origin, Some(board.puzzle().name()), gave_up);
                }
            }
            Err(error) => self.answers.refuse(args, path, error),
        }
    }

    fn input(&mut self, path: &Path, task: &Task, cases: &[Placed]) {
        let (args, held) = (self.args, cases.iter().map(Placed::bytes).sum());
        if let Err(breach) = task.admits_count(cases.len()) {
            self.answers.warn(Origin { path, line: 1 }, &breach);
        }
        for Placed { line, case } in cases {
            let origin = Origin { path, line: *line };
            self.answers.boards += 1;
            if let Err(breach) = task.admits(case) {
                self.answers.warn(origin, &breach);
            }
            if let Err(gave_up) =
                self.search(held, |answers, options| answers.solve_case(args, origin, task, case, options))
            {
                self.answers.give_up(args, origin, Some(puzzles::entry_of(task).name), gave_up);
            }
        }
    }

    /// Runs `solve` in the memory that `held` bytes leave: in the share, and if need be again with all of it, since
    /// whether a board is answered must not depend on the thread count.
    #[inline]
    fn search(
        &mut self,
        held: usize,
        solve: impl Fn(&mut Answers, &Options) -> Result<(), GaveUp>,
    ) -> Result<(), GaveUp> {
        let all = self.args.usable_memory();
        self.options.max_memory = Some(self.share.saturating_sub(held));
        let mut solved = solve(&mut self.answers, &self.options);
        if solved.is_err_and(|gave_up| gave_up.reason == Reason::Memory) && self.share < all {
            self.sharing = None;
            let alone = self.memory.write().expect(POISONED);
            self.options.max_memory = Some(all.saturating_sub(held));
            solved = solve(&mut self.answers, &self.options);
            drop(alone);
            self.sharing = Some(self.memory.read().expect(POISONED));
        }
        solved
    }
}
