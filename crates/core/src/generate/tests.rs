//! A puzzle with no hints, no walls and no engine, and then how far orders reach in the registered ones.

use super::{Plan, Request, Shapes, Target};
use crate::grid::{Grid, Size};
use crate::language::Text;
use crate::puzzles::{self, PUZZLES};
use crate::rules::{Action, Event, Instance, Rules, Ruleset, Shape, State, Status, Step, Symbol, Token};
use crate::search::Monitor;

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
    assert!(refusal(Request::new(&DOWNHILL).unique_solution(true)).unwrap().contains("differ in cost"));
    assert_eq!(refusal(Request::new(&FLAT).wall_percent(10)).unwrap(), "this puzzle has no walls");
}

/// The inputs from so many attempts, which bounds the work with no clock.
fn attempted(request: Request, attempts: usize) -> impl Iterator<Item = Instance> {
    let plan = Plan::new(request).unwrap();
    (0..attempts).filter_map(move |number| plan.attempt(number).instance)
}

fn problem(id: &str) -> Request {
    Request::for_problem(puzzles::problem(id).unwrap())
}

#[test]
fn optima_spread_over_each_third_of_a_range_in_every_problem() {
    for problem in PUZZLES.iter().flat_map(|puzzle| puzzle.problems()) {
        // Costs in won are counted in hundreds, and a number that can triple is never many moves away.
        let third = match &*problem.to_string() {
            "pg67259" => 2400,
            "pg154538" => 6,
            _ => 12,
        };
        let mut unseen = vec![0, 1, 2];
        let mut cases = attempted(Request::for_problem(problem).target(Target::Moves(1..=3 * third)), 120);
        while !unseen.is_empty() {
            let case = cases.next().unwrap_or_else(|| panic!("{problem} lacks the thirds {unseen:?}"));
            unseen.retain(|&part| part != (case.optimum().unwrap() - 1) / third);
        }
    }
}

#[test]
fn a_range_beyond_reach_is_spread_over_what_is_within_it() {
    let sized = |id, side| problem(id).size(Size::new(side, side));
    for (request, reach) in [
        (problem("1697"), 100_000),
        (sized("7562", 90), 60),
        (sized("1261", 40), 77),
        (sized("3055", 20), 200),
    ] {
        let cases = attempted(request.target(Target::Moves(1..=1_000_000_000)), 8);
        let optima: Vec<_> = cases.map(|case| case.optimum().unwrap()).collect();
        let upper = optima.iter().filter(|&&moves| moves > reach / 2).count();
        assert!(optima.len() >= 6 && (1..optima.len()).contains(&upper), "up to {reach}: {optima:?}");
    }
}

#[test]
fn long_large_and_thin_orders_are_met() {
    let sized = |id, layers, rows, cols| problem(id).shape(Shape { layers, rows, cols });
    let free = |id| problem(id).unbound();
    for (request, moves) in [
        (problem("2206"), 3000),
        (problem("1261"), 60),
        (problem("1600"), 400),
        (problem("1697"), 99_000),
        (problem("1938"), 800),
        (free("15653"), 200),
        (sized("2178", 1, 70, 70), 2000),
        (sized("14442", 1, 50, 50), 600),
        (sized("16933", 1, 1, 1000), 999),
        (sized("1261", 1, 1, 100), 98),
        (sized("7576", 1, 200, 200), 10),
        (sized("7569", 20, 20, 20), 1500),
        (sized("4179", 1, 3, 1000), 900),
        (free("16197").size(Size::new(1100, 1100)), 30),
    ] {
        let (problem, name) = (request.binding().cloned(), format!("{:?} in {moves}", request.shapes));
        let case = attempted(request.target(Target::exactly(moves)), 20).next().expect(&name);
        assert_eq!(case.optimum(), Some(moves), "{name}");
        assert!(problem.is_none_or(|problem| problem.admits(&case).is_ok()), "{name}");
    }
}

#[test]
fn a_huge_board_has_its_share_of_walls_exactly() {
    let request = problem("15653").unbound().size(Size::new(1202, 1002)).wall_percent(90);
    let (outer, plain) = (2 * 1202 + 2 * 1000, 1200 * 1000 - 3);
    assert_eq!(attempted(request, 1).next().unwrap().grid().count(b'#'), outer + (plain * 90 + 50) / 100);
}

#[test]
fn sizes_spread_over_the_range_ordered() {
    let shapes = Shapes { smallest: Size::new(2, 20).into(), largest: Size::new(5, 23).into() };
    let sizes: Vec<_> =
        attempted(problem("2206").shapes(shapes), 200).map(|case| case.grid().size()).collect();
    assert_eq!(sizes.iter().collect::<std::collections::HashSet<_>>().len(), 4 * 4);
    assert!(sizes.iter().all(|size| (2..=5).contains(&size.rows) && (20..=23).contains(&size.cols)));
}

#[test]
fn the_search_for_the_hardest_begins_with_a_long_route() {
    let (monitor, mut first) = (Monitor::new(), 0);
    let request = Request::for_problem(puzzles::problem("1938").unwrap()).monitor(&monitor);
    Plan::new(request).unwrap().hardest(&mut |_, moves| {
        first = moves;
        monitor.cancel();
    });
    assert!(first > 500, "{first}");
}
