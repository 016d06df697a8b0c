//! A puzzle of your own: push every crate onto a pad. Run it with `cargo run --example crates > crates.svg`.

use std::error::Error;
use std::time::Duration;

use trundle::generate::{Request, Target};
use trundle::rules::{Action, Event, Instance, Rules, Ruleset, Setup, Solution, State, Step, Symbol, Token};
use trundle::{BoardError, Grid, Options, Size, Status, Text, draw};

const WALL: u8 = b'#';
const PORTER: u8 = b'@';
const CRATE: u8 = b'$';
const PAD: u8 = b'x';
const STUCK: Event = Event::new("stuck", Text::english("the crate cannot move"));

static CRATES: Ruleset = Ruleset::new(
    &[
        Symbol::floor(b'.'),
        Symbol::wall(WALL),
        Symbol::piece(PORTER, Text::english("porter")),
        Symbol::piece(CRATE, Text::english("crate")).count(2..=2).colour(0x9c6434),
        Symbol::mark(PAD, Text::english("pad")).count(2..=2).colour(0xf7c440),
    ],
    build,
);

struct Warehouse(Grid);

fn build(setup: &Setup) -> Result<Box<dyn Rules>, BoardError> {
    match setup.grid.find(PORTER).count() {
        1 => Ok(Box::new(Warehouse(setup.grid.clone()))),
        _ => Err(BoardError::new("a warehouse has exactly one porter", "write one `@`")),
    }
}

impl Rules for Warehouse {
    /// The porter, then the crates.
    fn start(&self) -> State {
        let tokens = |symbol| self.0.find(symbol).map(move |cell| Token::new(symbol, cell));
        tokens(PORTER).chain(tokens(CRATE)).collect()
    }

    fn step(&self, state: &State, action: &Action) -> Step {
        let ahead = |cell| action.target(cell, self.0.size()).filter(|&next| self.0[next] != WALL);
        let token_on = |cell| state.iter().position(|token| token.cell == cell);
        let Some(next) = ahead(state[0].cell) else { return Step::refused(&Event::WALL) };
        let Some(pushed) = token_on(next) else { return Step::to(state.with(0, next)) };
        match ahead(next).filter(|&beyond| token_on(beyond).is_none()) {
            Some(beyond) => Step::to(state.with(0, next).with(pushed, beyond)),
            None => Step::refused(&STUCK),
        }
    }

    fn status(&self, state: &State) -> Status {
        if state[1..].iter().all(|token| self.0[token.cell] == PAD) { Status::Won } else { Status::Playing }
    }
}

/// A warehouse that takes exactly `moves`, and how.
fn deal(moves: usize) -> Result<(Instance, Solution), Box<dyn Error>> {
    let request = Request::new(&CRATES).size(Size::new(5, 6)).target(Target::exactly(moves)).seed(1);
    let warehouse = request.instances()?.next().ok_or("no such warehouse turned up")?;
    let budget = Options::new().max_memory(64 << 20).timeout(Duration::from_secs(10));
    let solution = warehouse.solve(&budget).solved().ok_or("the budget ran out")?;
    Ok((warehouse, solution))
}

fn main() -> Result<(), Box<dyn Error>> {
    let (warehouse, solution) = deal(16)?;
    eprintln!("{}{} moves: {solution}", warehouse.setup().grid, solution.cost);
    print!("{}", draw::svg::solution(&warehouse, &solution));
    Ok(())
}

#[test]
fn crates_are_pushed_dealt_and_drawn() {
    let solve =
        |rows: &[&str]| CRATES.instance(Grid::from_rows(rows).unwrap()).unwrap().solve(&Options::new());
    assert_eq!(solve(&["@$.x"]).solved().unwrap().to_string(), "RR");
    assert_eq!(solve(&["@$$xx"]), trundle::Outcome::Impossible);
    let (warehouse, solution) = deal(16).unwrap();
    assert_eq!(solution.actions.len(), 16);
    let svg = draw::svg::solution(&warehouse, &solution);
    assert_eq!(svg.matches(r#"class="piece""#).count(), 3);
    assert!(svg.contains("#9c6434") && svg.contains("<animateTransform"));
}
