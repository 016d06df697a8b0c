//! The plain rules.

use std::sync::Arc;

use super::hints;
use crate::grid::{BoardError, Cell, Grid};
use crate::language::{Message, Text, message};
use crate::rules::{
    Action, Counter, Engine, Event, Rules, Ruleset, Setup, State, Status, Step, Symbol, Token,
};

pub(super) const OPEN: u8 = b'0';
pub(super) const WALL: u8 = b'1';
pub(super) const WALKER: u8 = b'@';
pub(super) const GOAL: u8 = b'G';

const LEGEND: &[Symbol] = &[
    Symbol::floor(OPEN),
    Symbol::wall(WALL),
    Symbol::piece(WALKER, Text::new("walker", "현재 위치")).count(0..=0),
    Symbol::mark(GOAL, Text::new("goal", "도착 칸")).count(0..=0),
];

const BROKEN: Counter = Counter {
    name: Text::new("the walls broken", "부순 벽의 수"),
    show: |counter| Progress::from(counter).broken.to_string(),
};

pub(super) static SOLID: Ruleset = Ruleset::tuned(LEGEND, |setup| Maze::build(setup, Walls::Solid))
    .in_any_direction()
    .hints(&hints::SOLID)
    .aim(Text::new("Walk to the bottom right corner.", "오른쪽 아래 칸까지 가세요."));

pub(super) static DIAGONAL: Ruleset = Ruleset::tuned(LEGEND, |setup| {
    Ok(Box::new(Maze { has_diagonals: true, ..Maze::new(setup, Walls::Solid)? }))
})
.actions(Action::STEPS_AND_DIAGONALS)
.in_any_direction()
.hints(&hints::DIAGONAL)
.aim(Text::new(
    "Walk to the bottom right corner, in eight directions.",
    "여덟 방향으로 걸어서 오른쪽 아래 칸까지 가세요.",
));

pub(super) static TO_THE_EDGE: Ruleset = Ruleset::tuned(LEGEND, Maze::build_with_entrance)
    .in_any_direction()
    .hints(&hints::TO_THE_EDGE)
    .aim(Text::new(
        "Walk to an open cell on the edge, other than the entrance.",
        "입구가 아닌 가장자리의 빈 칸까지 가세요.",
    ));

pub(super) static ONE_BREAK: Ruleset =
    Ruleset::tuned(LEGEND, |setup| Maze::build(setup, Walls::Breakable(1)))
        .in_any_direction()
        .counter(BROKEN)
        .breaking_walls()
        .hints(&hints::BREAKABLE)
        .aim(Text::new(
            "Reach the bottom right corner. You may break one wall.",
            "오른쪽 아래 칸까지 가세요. 벽은 하나만 부술 수 있습니다.",
        ));

pub(super) static SOME_BREAKS: Ruleset =
    Ruleset::tuned(LEGEND, |setup| Maze::build(setup, Walls::Breakable(most_breaks(setup)?)))
        .in_any_direction()
        .counter(BROKEN)
        .breaking_walls()
        .hints(&hints::BREAKABLE)
        .aim(Text::new(
            "Reach the bottom right corner. You may break K walls.",
            "오른쪽 아래 칸까지 가세요. 벽은 K개까지 부술 수 있습니다.",
        ));

pub(super) static BY_DAY: Ruleset =
    Ruleset::tuned(LEGEND, |setup| Maze::build(setup, Walls::BreakableByDay(most_breaks(setup)?)))
        .actions(&[Action::UP, Action::DOWN, Action::LEFT, Action::RIGHT, Action::WAIT])
        .counter(Counter {
            name: Text::new("the walls broken (* by night)", "부순 벽의 수(밤이면 *)"),
            show: |counter| {
                let Progress { broken, is_night } = counter.into();
                format!("{broken}{}", if is_night { "*" } else { "" })
            },
        })
        .breaking_walls()
        .hints(&hints::BREAKABLE)
        .aim(Text::new(
            "Reach the bottom right corner. You may break K walls, by day only.",
            "오른쪽 아래 칸까지 가세요. 벽은 낮에만, K개까지 부술 수 있습니다.",
        ));

pub(super) static PRICED: Ruleset = Ruleset::tuned(LEGEND, |setup| Maze::build(setup, Walls::Priced))
    .in_any_direction()
    .noun("break", "breaks")
    .counted_in_korean("개")
    .breaking_walls()
    .hints(&hints::PRICED)
    .aim(Text::new(
        "Reach the bottom right corner, breaking as few walls as you can.",
        "벽을 되도록 적게 부수고 오른쪽 아래 칸까지 가세요.",
    ));

const BREAKS: Event = Event::new("break", Text::new("a wall is broken", "벽을 부숨"));
const BREAKS_AGAIN: Event = Event::new(
    "thick-wall",
    Text::new("a wall is broken from inside another", "부순 벽에서 이어서 벽을 부숨"),
);
const LAST_BREAK: Event =
    Event::new("last-break", Text::new("the last break is used", "마지막 기회로 벽을 부숨"));
const NO_BREAK_LEFT: Event =
    Event::new("no-break-left", Text::new("no more walls may be broken", "벽을 더 부술 수 없음"));
const WALKS_ON: Event = Event::new(
    "after-last-break",
    Text::new("an open cell is entered with no break left", "부술 기회를 다 쓴 뒤 빈 칸으로 이동함"),
);
const NIGHT: Event = Event::new("night", Text::new("a wall is met by night", "밤에 벽을 만남"));
const WAITS: Event = Event::new("wait", Text::new("the walker stays put", "제자리에서 기다림"));
const WAITS_IN_WALL: Event =
    Event::new("wait-in-wall", Text::new("the walker waits in a broken wall", "부순 벽 칸에서 기다림"));
const BETWEEN_WALLS: Event = Event::new(
    "between-walls",
    Text::new("a diagonal step passes between two walls", "대각선으로 두 벽 사이를 지남"),
);
const BACK_TO_ENTRANCE: Event =
    Event::new("entrance", Text::new("the entrance is entered again", "입구로 되돌아감"));
const FREE: Event = Event::new("free", Text::new("a step costs nothing", "비용 없이 이동함"));

/// How walls may be entered.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Walls {
    Solid,
    /// At most so many times.
    Breakable(u64),
    BreakableByDay(u64),
    /// Any number of times, and only those moves cost anything.
    Priced,
}

/// What the counter holds.
#[derive(Clone, Copy)]
pub(super) struct Progress {
    pub broken: u64,
    pub is_night: bool,
}

impl From<u64> for Progress {
    fn from(counter: u64) -> Self {
        Self { broken: counter / 2, is_night: counter % 2 == 1 }
    }
}

impl From<Progress> for u64 {
    fn from(progress: Progress) -> Self {
        2 * progress.broken + Self::from(progress.is_night)
    }
}

#[derive(Clone)]
pub struct Maze {
    pub setup: Arc<Setup>,
    pub walls: Walls,
    pub has_diagonals: bool,
    /// With one, the goal is any other cell on the edge. Otherwise it is the last corner.
    pub entrance: Option<Cell>,
    pub start: State,
}

/// A shortest route enters no cell twice, so breaks beyond one a cell change nothing.
fn most_breaks(setup: &Setup) -> Result<u64, BoardError> {
    setup.exact_numbers().map(|[most]| most.min(setup.grid.size().area()) as u64)
}

impl Maze {
    pub(super) fn new(setup: &Arc<Setup>, walls: Walls) -> Result<Self, BoardError> {
        setup.refuse_strays(LEGEND)?;
        Ok(Self {
            setup: Arc::clone(setup),
            walls,
            has_diagonals: false,
            entrance: None,
            start: Self::corner(),
        })
    }

    fn build(setup: &Arc<Setup>, walls: Walls) -> Result<Box<dyn Engine>, BoardError> {
        Ok(Box::new(Self::new(setup, walls)?))
    }

    fn build_with_entrance(setup: &Arc<Setup>) -> Result<Box<dyn Engine>, BoardError> {
        let [row, col] = setup.exact_numbers()?;
        let entrance =
            setup.grid.size().offset(Cell::new(row, col), (0, 0)).filter(|&cell| setup.grid[cell] == OPEN);
        let entrance = entrance.ok_or_else(|| {
            BoardError::worded(
                message!("the entrance is not an open cell of the maze", "입구가 미로 안의 빈 칸이 아닙니다"),
                message!("count rows and columns from 0", "행과 열은 0부터 셉니다"),
            )
        })?;
        let start = Token::new(WALKER, entrance).into();
        Ok(Box::new(Self { entrance: Some(entrance), start, ..Self::new(setup, Walls::Solid)? }))
    }

    /// Where an input without an entrance starts.
    pub(super) fn corner() -> State {
        Token::new(WALKER, Cell::new(0, 0)).into()
    }

    pub(super) fn goal(&self) -> Cell {
        self.setup.grid.size().last_cell()
    }

    pub(super) fn is_goal(&self, cell: Cell) -> bool {
        self.entrance.map_or(cell == self.goal(), |entrance| {
            cell != entrance && self.setup.grid.size().is_on_edge(cell)
        })
    }

    /// Whether the corner that it starts from is a wall, and walls cannot be entered.
    pub(super) fn is_shut(&self) -> bool {
        self.walls == Walls::Solid && self.entrance.is_none() && self.setup.grid[Cell::new(0, 0)] == WALL
    }
}

impl Rules for Maze {
    fn start(&self) -> State {
        self.start.clone()
    }

    fn step(&self, state: &State, action: &Action) -> Step {
        let Some(target) = action.target(state[0].cell, self.setup.grid.size()) else {
            return Step::refused(&Event::EDGE);
        };
        let (moved, waits) = (state.with(0, target), *action == Action::WAIT);
        let (breaks, is_in_wall) =
            (self.setup.grid[target] == WALL && !waits, self.setup.grid[state[0].cell] == WALL);
        let step = match self.walls {
            Walls::Solid => {
                let Cell { row, col } = state[0].cell;
                let is_wall = |row, col| self.setup.grid[Cell::new(row, col)] == WALL;
                let is_diagonal = row != target.row && col != target.col;
                return Step::to(moved)
                    .refused_if(&Event::WALL, breaks)
                    .noting(
                        &BETWEEN_WALLS,
                        is_diagonal && is_wall(row, target.col) && is_wall(target.row, col),
                    )
                    .noting(&BACK_TO_ENTRANCE, self.entrance == Some(target));
            }
            Walls::Priced if breaks => Step::to(moved),
            Walls::Priced => Step::to(moved).free().noting(&FREE, true),
            Walls::Breakable(most) | Walls::BreakableByDay(most) => {
                let Progress { broken, is_night } = state.counter.into();
                let after = Progress {
                    broken: most.min(broken + u64::from(breaks)),
                    is_night: !is_night && self.walls == Walls::BreakableByDay(most),
                };
                Step::to(moved.counting(after.into()))
                    .refused_if(&NIGHT, breaks && is_night)
                    .refused_if(&NO_BREAK_LEFT, breaks && broken == most)
                    .noting(&LAST_BREAK, breaks && broken + 1 == most)
                    .noting(&WALKS_ON, !breaks && !waits && broken == most)
                    .noting(&WAITS, waits)
                    .noting(&WAITS_IN_WALL, waits && is_in_wall)
            }
        };
        step.noting(&BREAKS, breaks).noting(&BREAKS_AGAIN, breaks && is_in_wall)
    }

    fn status(&self, state: &State) -> Status {
        match self.is_goal(state[0].cell) {
            _ if self.is_shut() => Status::Lost,
            true => Status::Won,
            false => Status::Playing,
        }
    }

    fn remark(&self, state: &State) -> Option<Message> {
        let (Walls::Breakable(most) | Walls::BreakableByDay(most)) = self.walls else { return None };
        let Progress { broken, is_night } = state.counter.into();
        let time = match self.walls {
            Walls::BreakableByDay(_) if is_night => Text::new(" It is night.", " 지금은 밤입니다."),
            Walls::BreakableByDay(_) => Text::new(" It is day.", " 지금은 낮입니다."),
            _ => Text::default(),
        };
        Some(message!(
            "Walls broken: {broken} of {most}.{time}",
            "부순 벽: {most}개 중 {broken}개.{time}",
            time
        ))
    }

    fn repaint(&self, _: &State, terrain: &mut Grid) {
        for cell in terrain.size().edge().filter(|&cell| self.is_goal(cell) && self.setup.grid[cell] == OPEN)
        {
            terrain[cell] = GOAL;
        }
    }
}
