//! A puzzle with no habits, no walls and no engine. The registered ones are in `puzzles/tests.rs`.

use super::{Request, Target};
use crate::grid::{Grid, Size};
use crate::language::Text;
use crate::rules::{Action, Event, Rules, Ruleset, State, Status, Step, Symbol, Token};

/// Walk to any cross. If `is_downhill`, going down is free.
struct Walk {
    grid: Grid,
    is_downhill: bool,
}

impl Rules for Walk {
    fn start(&self) -> State {
        self.grid.find(b'@').map(|cell| Token::new(b'@', cell)).collect()
    }

    fn step(&self, state: &State, action: &Action) -> Step {
        match action.target(state[0].cell, self.grid.size()).map(|cell| Step::to(state.with(0, cell))) {
            None => Step::refused(&Event::EDGE),
            Some(step) if self.is_downhill && *action == Action::DOWN => step.free(),
            Some(step) => step,
        }
    }

    fn status(&self, state: &State) -> Status {
        if self.grid[state[0].cell] == b'x' { Status::Won } else { Status::Playing }
    }
}

const LEGEND: &[Symbol] = &[
    Symbol::floor(b'.'),
    Symbol::piece(b'@', Text::english("walker")),
    Symbol::mark(b'x', Text::english("cross")).count(1..=3),
];
static FLAT: Ruleset =
    Ruleset::new(LEGEND, |setup| Ok(Box::new(Walk { grid: setup.grid.clone(), is_downhill: false })));
static DOWNHILL: Ruleset =
    Ruleset::new(LEGEND, |setup| Ok(Box::new(Walk { grid: setup.grid.clone(), is_downhill: true })));

#[test]
fn the_legend_is_enough() {
    for (ruleset, moves) in [(&FLAT, 6), (&DOWNHILL, 0), (&DOWNHILL, 4)] {
        let request = Request::new(ruleset).target(Target::exactly(moves));
        let instances: Vec<_> = request.instances().unwrap().take(40).collect();
        assert!(instances.len() == 40 && instances.iter().all(|instance| instance.optimum() == Some(moves)));
        let crosses = || instances.iter().map(|instance| instance.grid().count(b'x'));
        assert_eq!((crosses().min(), crosses().max()), (Some(1), Some(3)));
    }
}

#[test]
fn a_tiny_size_is_exhausted_with_every_count() {
    // The walker has 5 places, and 1 to 3 of the other 4 cells are crosses.
    assert_eq!(Request::new(&FLAT).size(Size::new(1, 5)).instances().unwrap().count(), 5 * (4 + 6 + 4));
}

#[test]
fn what_the_puzzle_lacks_is_refused() {
    let refusal = |request: Request| request.instances().err().map(|error| error.to_string());
    assert_eq!(refusal(Request::new(&FLAT).unique_solution(true)), None);
    assert!(refusal(Request::new(&DOWNHILL).unique_solution(true)).unwrap().contains("cost nothing"));
    assert_eq!(refusal(Request::new(&FLAT).wall_percent(10)).unwrap(), "this puzzle has no walls");
}
