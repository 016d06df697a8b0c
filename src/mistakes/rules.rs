//! The rules, each bent in one place.

use super::flaw::{Flaw, OnHole, Who};
use crate::{Board, Cell, Grid, Move, Piece, PieceKind, Position, Puzzle, Status};

/// What a flawed program makes of a move.
pub(super) enum Step {
    To(Position),
    Win,
    Loss { both: bool },
    Refused,
    Crash,
}

pub(super) struct Bent<'a> {
    pub board: &'a Board,
    flaw: Flaw,
    grid: Grid,
    start: Position,
}

fn cells(position: &Position) -> [Cell; 2] {
    [0, 1].map(|piece| position.pieces()[piece].cell)
}

fn moved_to(position: &Position, cells: [Cell; 2]) -> Step {
    Step::To(Position(
        position.pieces().iter().zip(cells).map(|(piece, cell)| Piece::new(piece.kind, cell)).collect(),
    ))
}

impl<'a> Bent<'a> {
    pub(super) fn new(board: &'a Board, flaw: Flaw) -> Self {
        Self { board, flaw, grid: board.to_grid(), start: board.start() }
    }

    pub(super) fn step(&self, position: &Position, step: Move) -> Step {
        let result = match self.board.puzzle() {
            Puzzle::Marbles => self.tilt(position, step),
            Puzzle::Log => self.move_log(position, step),
            Puzzle::Coins => self.press(position, step),
        };
        match (self.flaw, &result) {
            (Flaw::MustMove(who), Step::To(next)) => {
                let stayed =
                    |piece: usize| who.includes(piece) && cells(next)[piece] == cells(position)[piece];
                if stayed(0) || stayed(1) { Step::Refused } else { result }
            }
            _ => result,
        }
    }

    fn plainly(&self, position: &Position, step: Move) -> Step {
        match self.board.apply(position, step) {
            Ok((next, Status::Playing)) => Step::To(next),
            Ok((_, Status::Won)) => Step::Win,
            Ok((next, Status::Lost)) => Step::Loss { both: next.on_board().count() == 0 },
            Err(_) => Step::Refused,
        }
    }

    fn is_wall(&self, cell: Cell) -> bool {
        let is_start_of =
            |who: Who| (0..2).any(|piece| who.includes(piece) && cells(&self.start)[piece] == cell);
        self.grid[cell] == b'#' || matches!(self.flaw, Flaw::StartIsWall(who) if is_start_of(who))
    }

    /// Where one marble stops, and how far that is.
    fn roll(&self, mut at: Cell, tilt: Move, blocker: Option<Cell>) -> (Cell, usize) {
        let holds = |cell: Cell, distance: usize| match self.flaw {
            Flaw::HoleOnlyAtStop { .. } => false,
            Flaw::BothDropCollide(OnHole::RollsOn) | Flaw::BlueIgnored if distance == 0 => false,
            _ => self.grid[cell] == b'O',
        };
        let mut distance = 0;
        while let Some(ahead) = self.grid.size().neighbour(at, tilt)
            && !(holds(at, distance) || self.is_wall(ahead) || Some(ahead) == blocker)
        {
            (at, distance) = (ahead, distance + 1);
        }
        (at, distance)
    }

    /// The usual program rolls each marble alone, and steps one back if they end on the same cell.
    fn tilt(&self, position: &Position, tilt: Move) -> Step {
        let from = cells(position);
        let mut rolled = from.map(|marble| self.roll(marble, tilt, None));
        if let Flaw::OneAtATime(who) = self.flaw {
            let first = who as usize;
            rolled[first] = self.roll(from[first], tilt, Some(from[1 - first]));
            let in_the_way = Some(rolled[first].0).filter(|&cell| self.grid[cell] != b'O');
            rolled[1 - first] = self.roll(from[1 - first], tilt, in_the_way);
        }
        let mut to = rolled.map(|(cell, _)| cell);
        let behind = usize::from(rolled[0].1 <= rolled[1].1);
        match (to.map(|cell| self.grid[cell] == b'O'), self.flaw) {
            ([true, true], Flaw::BothOutWins { only_if_red_leads }) if behind == 1 || !only_if_red_leads => {
                return Step::Win;
            }
            ([true, true], Flaw::BothDropCollide(_))
            | ([false, _], Flaw::BlueIgnored)
            | ([false, false], _) => {}
            ([true, false], _) => return Step::Win,
            ([both, true], _) => return Step::Loss { both },
        }
        let is_level = if tilt.is_vertical() { to[0].row == to[1].row } else { to[0].col == to[1].col };
        let backs = match self.flaw {
            Flaw::OtherLaneBlocks if is_level && rolled[behind].1 > 0 => behind,
            _ if to[0] != to[1] || self.flaw == Flaw::Overlap => return moved_to(position, to),
            Flaw::WrongMarbleBacks(directions) if directions >> tilt as u8 & 1 != 0 => 1 - behind,
            Flaw::AlwaysBacks(who) => who as usize,
            _ => behind,
        };
        let Some(cell) = self.grid.size().neighbour(to[backs], tilt.opposite()) else { return Step::Crash };
        to[backs] = cell;
        if self.flaw == (Flaw::HoleOnlyAtStop { also_after_collision: true }) && self.grid[to[0]] == b'O' {
            return Step::Win;
        }
        moved_to(position, to)
    }

    fn press(&self, position: &Position, press: Move) -> Step {
        let (size, from) = (self.grid.size(), cells(position));
        let mut ahead = from.map(|coin| size.neighbour(coin, press));
        if let Flaw::ReadsOutside { wraps } = self.flaw
            && ahead.contains(&None)
        {
            let far_side = |coin: Cell| match press {
                Move::Up if wraps => Some(Cell::new(size.rows - 1, coin.col)),
                Move::Left if wraps => Some(Cell::new(coin.row, size.cols - 1)),
                _ => None,
            };
            for (ahead, coin) in ahead.iter_mut().zip(from).filter(|(ahead, _)| ahead.is_none()) {
                let Some(read) = far_side(coin) else { return Step::Crash };
                *ahead = self.is_wall(read).then_some(coin);
            }
        }
        let is_blocked = |cell| self.flaw != Flaw::ThroughWalls && self.is_wall(cell);
        match (ahead, self.flaw) {
            ([None, None], Flaw::BothOutWins { .. }) => Step::Win,
            ([None, None], _) => Step::Loss { both: true },
            ([Some(first), Some(second)], flaw) => match [first, second].map(is_blocked) {
                blocked if flaw == Flaw::WallStopsBoth && blocked.contains(&true) => Step::Refused,
                blocked => moved_to(
                    position,
                    [0, 1].map(|coin| if blocked[coin] { from[coin] } else { [first, second][coin] }),
                ),
            },
            (_, Flaw::OneCoinCounts(who)) if ahead[who as usize].is_some() => Step::Refused,
            _ => Step::Win,
        }
    }

    fn move_log(&self, position: &Position, step: Move) -> Step {
        let (size, log) = (self.grid.size(), position.pieces()[0]);
        let (PieceKind::Log { length, upright }, Some(centre)) = (log.kind, size.neighbour(log.cell, step))
        else {
            return Step::Refused;
        };
        let is_turn = step == Move::Turn;
        let is_clear = |(down, right): (isize, isize)| {
            let symbol = size.offset(centre, (down, right)).map(|cell| self.grid[cell]);
            let overlooked = match self.flaw {
                Flaw::ShiftIgnores { step: wrong, upright: heading, along, instead, new_cells_only } => {
                    let is_wrong = step == wrong
                        && heading.is_none_or(|heading| heading == upright)
                        && down + right == along;
                    let tested = instead.and_then(|offset| size.offset(centre, offset));
                    if is_wrong && tested.is_some_and(|cell| self.grid[cell] == b'1') {
                        return false;
                    }
                    let was_covered =
                        !is_turn && step.is_vertical() == upright && (down, right) != step.delta();
                    is_wrong || (new_cells_only && was_covered)
                }
                Flaw::CentreOnly { may_overhang } if !is_turn && (down, right) != (0, 0) => {
                    return may_overhang || symbol.is_some();
                }
                Flaw::TurnIgnoresCorners(corners) => {
                    down * right != 0 && corners >> (down + 1 + (right + 1) / 2) & 1 != 0
                }
                Flaw::MarksBlock { symbols, shifts_too } if is_turn || shifts_too => {
                    return symbol.is_some_and(|symbol| symbol != b'1' && !symbols.contains(&symbol));
                }
                _ => false,
            };
            symbol.is_some_and(|symbol| symbol != b'1' || overlooked)
        };
        let bends_rules = matches!(
            self.flaw,
            Flaw::ShiftIgnores { .. }
                | Flaw::CentreOnly { .. }
                | Flaw::TurnIgnoresCorners(_)
                | Flaw::MarksBlock { .. }
                | Flaw::GoalAnyHeading
        );
        if !bends_rules {
            return self.plainly(position, step);
        }
        let square = (-1..=1).flat_map(|down| (-1..=1).map(move |right| (down, right)));
        if !square
            .filter(|&(down, right)| is_turn || if upright { right == 0 } else { down == 0 })
            .all(is_clear)
        {
            return Step::Refused;
        }
        let upright = upright != is_turn;
        let covers_goal = |upright: bool| {
            let cell = |along| size.offset(centre, if upright { (along, 0) } else { (0, along) });
            (-1..=1).all(|along| cell(along).is_some_and(|cell| self.grid[cell] == b'E'))
        };
        if covers_goal(upright) || (self.flaw == Flaw::GoalAnyHeading && covers_goal(!upright)) {
            return Step::Win;
        }
        Step::To(Position(smallvec::smallvec![Piece::new(PieceKind::Log { length, upright }, centre)]))
    }
}
