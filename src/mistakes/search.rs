//! The search, bent in one place.

use std::collections::VecDeque;

use rustc_hash::FxHashSet;

use super::flaw::{Flaw, Memory, Who};
use super::rules::{Bent, Step};
use crate::{Cell, Move, Position};

/// How a flawed search ends.
pub(super) enum Ending {
    Solved(Vec<Move>),
    Unsolved,
    Crash,
    TooSlow,
    /// Slow, but perhaps within the time limit.
    Unsure,
}

struct Visited {
    flaw: Flaw,
    states: FxHashSet<Position>,
    cells: FxHashSet<(usize, Cell)>,
}

impl Visited {
    /// Marks `position`, which `step` led to, if it counts as new.
    fn insert(&mut self, position: &Position, step: Move) -> bool {
        let memory = match self.flaw {
            Flaw::TurnsUnmarked if step == Move::Turn => return true,
            Flaw::Remembers { memory: Memory::CentreOfShifts, .. } if step == Move::Turn => None,
            Flaw::Remembers { memory, .. } => Some(memory),
            _ => None,
        };
        let (pieces, log) = (position.pieces(), position.pieces()[0]);
        let each = pieces.iter().map(|piece| piece.cell).enumerate();
        let keys: Vec<(usize, Cell)> = match memory {
            None => return self.states.insert(position.clone()),
            Some(Memory::Unordered) => {
                let (low, high) = (pieces[0].cell.min(pieces[1].cell), pieces[0].cell.max(pieces[1].cell));
                vec![(low.row << 8 | low.col, high)]
            }
            Some(Memory::Cell(who)) => each.filter(|&(piece, _)| who.includes(piece)).collect(),
            Some(Memory::AnyNewCell | Memory::CentreOfShifts) => each.collect(),
            Some(Memory::FirstCell) => log.cells().take(1).map(|cell| (0, cell)).collect(),
            Some(Memory::Covered) => log.cells().map(|cell| (0, cell)).collect(),
        };
        let unseen = keys.iter().filter(|key| !self.cells.contains(key)).count();
        let is_new =
            if memory == Some(Memory::Cell(Who::Either)) { unseen == keys.len() } else { unseen > 0 };
        if is_new {
            self.cells.extend(keys);
        }
        is_new
    }
}

pub(super) struct Search<'a> {
    rules: Bent<'a>,
    flaw: Flaw,
    order: &'a [Move],
    limit: usize,
    visited: Visited,
}

impl<'a> Search<'a> {
    pub(super) fn run(rules: Bent<'a>, flaw: Flaw, order: &'a [Move], limit: Option<usize>) -> Ending {
        let limit = match (flaw, limit) {
            (Flaw::NoLimit, _) | (_, None) => usize::MAX,
            (Flaw::Counts { limit: error, .. }, Some(limit)) => limit.wrapping_add_signed(error),
            (_, Some(limit)) => limit,
        };
        let (start, mut visited) = (
            rules.board.start(),
            Visited { flaw, states: FxHashSet::default(), cells: FxHashSet::default() },
        );
        if !matches!(flaw, Flaw::Remembers { start_too: false, .. }) {
            visited.insert(&start, Move::Up);
        }
        let mut search = Self { rules, flaw, order, limit, visited };
        match flaw {
            Flaw::Recursion { keeps_best } => search.recursively(start, keeps_best),
            _ => search.with_queue(start),
        }
    }

    fn with_queue(&mut self, start: Position) -> Ending {
        // Far more than any board within the constraints has states.
        const ENDLESS: usize = 100_000;
        // Comparisons that any language makes at once, and that none of the slow ones makes in time.
        const LIST_WORK: [usize; 2] = [50_000, 20_000_000];
        let mut trail = Vec::<(Option<usize>, Move)>::new();
        let mut queue = VecDeque::from([(start, None, 0)]);
        let mut comparisons = 0;
        let ending = 'search: loop {
            let taken =
                if matches!(self.flaw, Flaw::Stack { .. }) { queue.pop_back() } else { queue.pop_front() };
            let Some((position, link, made)) = taken else { break Ending::Unsolved };
            if made > self.limit || (made == self.limit && !matches!(self.flaw, Flaw::LateLimit { .. })) {
                continue;
            }
            for &step in self.order {
                match (self.rules.step(&position, step), self.flaw) {
                    (Step::Win, Flaw::Remembers { goal_too: true, .. })
                        if self
                            .rules
                            .board
                            .apply(&position, step)
                            .is_ok_and(|(won, _)| !self.visited.insert(&won, step)) => {}
                    (Step::Win, _) => {
                        let links = std::iter::successors(Some((link, step)), |&(link, _)| {
                            link.map(|link: usize| trail[link])
                        });
                        let mut moves: Vec<Move> = links.map(|(_, step)| step).collect();
                        moves.reverse();
                        break 'search Ending::Solved(moves);
                    }
                    (Step::To(_), Flaw::Stack { marks_at_limit: false }) if made + 1 == self.limit => {}
                    (Step::To(next), flaw) => {
                        comparisons += trail.len() / 2;
                        if self.visited.insert(&next, step) {
                            if made == self.limit && flaw == (Flaw::LateLimit { whole_state: false }) {
                                break 'search Ending::Unsolved;
                            }
                            queue.push_back((next, Some(trail.len()), made + 1));
                            trail.push((link, step));
                        }
                    }
                    (Step::Loss { both }, Flaw::LossEndsSearch { only_if_both }) if both || !only_if_both => {
                        break 'search Ending::Unsolved;
                    }
                    (Step::Loss { both }, Flaw::LossSkipsOtherMoves { only_if_both })
                        if both || !only_if_both =>
                    {
                        break;
                    }
                    (Step::Crash, _) => break 'search Ending::Crash,
                    (Step::Loss { .. } | Step::Refused, _) => {}
                }
            }
            if trail.len() > ENDLESS {
                break Ending::TooSlow;
            }
            if made == self.limit && (self.flaw != (Flaw::LateLimit { whole_state: false })) {
                break Ending::Unsolved;
            }
        };
        match self.flaw {
            Flaw::VisitedList if comparisons > LIST_WORK[1] => Ending::TooSlow,
            Flaw::VisitedList if comparisons > LIST_WORK[0] => Ending::Unsure,
            _ => ending,
        }
    }

    /// What recursion does, on a stack of positions and the moves already tried from each.
    fn recursively(&mut self, start: Position, keeps_best: bool) -> Ending {
        let mut stack = vec![(start, 0)];
        let mut best = None::<Vec<Move>>;
        while let Some((position, tried)) = stack.last_mut() {
            let Some(&step) = self.order.get(*tried) else {
                stack.pop();
                continue;
            };
            *tried += 1;
            match self.rules.step(position, step) {
                Step::Win if best.as_ref().is_none_or(|best| stack.len() < best.len()) => {
                    best = Some(stack.iter().map(|&(_, tried)| self.order[tried - 1]).collect());
                    if !keeps_best {
                        break;
                    }
                }
                Step::To(next) if stack.len() < self.limit && self.visited.insert(&next, step) => {
                    stack.push((next, 0))
                }
                _ => {}
            }
        }
        best.map_or(Ending::Unsolved, Ending::Solved)
    }
}
