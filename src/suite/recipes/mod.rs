//! Makes the stored suites: `cargo test --lib recipes -- --ignored`.

mod coins;
mod log;
mod marbles;

use std::collections::HashSet;
use std::fmt::Write;

use crate::generate::{Order, Target};
use crate::{Board, Cell, Game, Grid, Move, Options, Position, Problem, Size, Status};

const ALL_WAYS: &str = "04316527";
const FOUR_WAYS: &str = "0536";
const TWO_WAYS: &str = "07";
const ONE_WAY: &str = "0";

struct Book {
    problem: Problem,
    text: String,
    seed: u64,
}

/// One move of a shortest solution.
struct Moment<'a> {
    board: &'a Board,
    /// The start, and the position after each earlier move.
    history: &'a [Position],
    step: Move,
    after: &'a Position,
}

type Event = fn(&Moment) -> bool;

impl Moment<'_> {
    fn before(&self) -> &Position {
        self.history.last().unwrap()
    }

    fn from(&self, piece: usize) -> Cell {
        self.before().pieces()[piece].cell
    }

    fn to(&self, piece: usize) -> Cell {
        self.after.pieces()[piece].cell
    }

    fn is_last(&self) -> bool {
        self.after.pieces().iter().any(|piece| piece.gone)
    }

    fn stays(&self, piece: usize) -> bool {
        self.from(piece) == self.to(piece) && !self.is_last()
    }

    /// Whether `piece` is back on a cell that it had left.
    fn returns(&self, piece: usize) -> bool {
        !self.is_last()
            && !self.stays(piece)
            && self.history.iter().any(|past| past.pieces()[piece].cell == self.to(piece))
    }

    /// Whether `piece` moves onto or across the cell on which `other` started.
    fn crosses_start_of(&self, piece: usize, other: usize) -> bool {
        let (from, to, start) = (self.from(piece), self.to(piece), self.history[0].pieces()[other].cell);
        let is_between = |a: usize, middle: usize, b: usize| (a.min(b)..=a.max(b)).contains(&middle);
        start != from && is_between(from.row, start.row, to.row) && is_between(from.col, start.col, to.col)
    }

    /// Whether another move, instead of this one, would lose with so many pieces `gone`.
    fn has_trap(&self, gone: usize) -> bool {
        losing_moves(self.board, self.before()).any(|count| count == gone)
    }
}

/// For each move that loses, how many pieces are then gone.
fn losing_moves(board: &Board, position: &Position) -> impl Iterator<Item = usize> {
    let results = Move::DIRECTIONS.into_iter().filter_map(move |step| board.apply(position, step).ok());
    results.filter(|(_, status)| *status == Status::Lost).map(|(after, _)| 2 - after.on_board().count())
}

fn optimum(board: &Board) -> Option<usize> {
    board.fewest_moves(&Options::new()).solved()
}

fn solution_has(board: &Board, event: Event) -> bool {
    let mut game = Game::new(board.clone());
    game.replay(&board.solve().solved().unwrap()).unwrap();
    let positions = game.positions();
    game.moves().iter().zip(1..).any(|(&step, made)| {
        event(&Moment { board, history: &positions[..made], step, after: &positions[made] })
    })
}

/// Every position that play can reach.
fn reachable(board: &Board) -> Vec<Position> {
    let (mut positions, mut seen) = (vec![board.start()], HashSet::from([board.start()]));
    let mut next = 0;
    while let Some(position) = positions.get(next).cloned() {
        let results = board.puzzle().moves().iter().filter_map(|&step| board.apply(&position, step).ok());
        positions.extend(
            results
                .filter(|(after, status)| *status == Status::Playing && seen.insert(after.clone()))
                .map(|(after, _)| after),
        );
        next += 1;
    }
    positions
}

/// A grid of `fill` with some other symbols.
fn sketch(size: Size, fill: u8, symbols: impl IntoIterator<Item = ((usize, usize), u8)>) -> Grid {
    let mut grid = Grid::from_fn(size, |_| fill);
    symbols.into_iter().for_each(|((row, col), symbol)| grid[Cell::new(row, col)] = symbol);
    grid
}

impl Book {
    fn add(&mut self, name: &str, ways: &str, grid: &Grid) {
        let board = Board::from_grid(grid).unwrap_or_else(|error| panic!("{name}: {error}"));
        let optimum = optimum(&board).map_or("-".to_owned(), |moves| moves.to_string());
        writeln!(self.text, "{name} {optimum} {ways} {}", grid.to_string().trim_end().replace('\n', "/"))
            .unwrap();
    }

    fn drawn(&mut self, name: &str, ways: &str, rows: &str) {
        self.add(name, ways, &Grid::from_rows(rows.split('/')).unwrap());
    }

    fn order(&mut self, target: Target) -> Order {
        self.seed += 1;
        Order::for_problem(self.problem).target(target).seed(self.seed)
    }

    /// `count` boards from the generator, of any size unless one is given.
    fn ordered(&mut self, name: &str, size: Option<Size>, target: Target, count: usize) {
        let order = self.order(target);
        let mut boards = size.map_or(order.clone(), |size| order.size(size)).boards().unwrap();
        for number in 1..=count {
            let board = boards.next().unwrap_or_else(|| panic!("no board for {name}"));
            self.add(
                &if count > 1 { format!("{name}-{number}") } else { name.to_owned() },
                ONE_WAY,
                &board.to_grid(),
            );
        }
    }

    /// A board that `is_wanted`, of the first of `sizes` on which one turns up.
    fn smallest(
        &mut self,
        name: &str,
        ways: &str,
        order: &Order,
        sizes: &[Size],
        is_wanted: impl Fn(&Board) -> bool,
    ) {
        let found = sizes.iter().find_map(|&size| {
            let plan = order.clone().size(size).boards().unwrap().plan();
            (0..600).filter_map(|number| plan.attempt(number).board).find(&is_wanted)
        });
        self.add(name, ways, &found.unwrap_or_else(|| panic!("no board for {name}")).to_grid());
    }

    /// A board whose one shortest solution, of a length in `moves`, depends on `event`.
    fn depending_on(
        &mut self,
        name: &str,
        ways: &str,
        moves: std::ops::RangeInclusive<usize>,
        sizes: &[Size],
        event: Event,
    ) {
        let order = self.order(Target::Moves(moves)).unique_solution(true);
        self.smallest(name, ways, &order, sizes, |board| solution_has(board, event));
    }

    /// The board with the most positions among many of `size`.
    fn most_states(&mut self, name: &str, size: Size, target: Target) {
        let boards = self.order(target).size(size).boards().unwrap().take(20_000);
        self.add(name, TWO_WAYS, &boards.max_by_key(|board| reachable(board).len()).unwrap().to_grid());
    }

    fn best_found(&mut self, text: &str) {
        self.add("longest-answer-known", TWO_WAYS, &text.parse::<Board>().unwrap().to_grid());
    }

    /// Many shapes at and around the limit of ten moves.
    fn around_the_limit(&mut self) {
        for (moves, count) in [(10, 10), (11, 14), (9, 4), (12, 4)] {
            self.ordered(&format!("{moves}-moves"), None, Target::exactly(moves), count);
        }
    }
}

fn store(problem: &str, write: fn(&mut Book)) {
    let mut book = Book { problem: problem.parse().unwrap(), text: String::new(), seed: 0 };
    write(&mut book);
    let path = format!("{}/src/suite/{}.txt", env!("CARGO_MANIFEST_DIR"), book.problem.puzzle());
    std::fs::write(path, book.text).unwrap();
}

#[test]
#[ignore = "rewrites the stored suite"]
fn store_marbles() {
    store("15653", marbles::write);
}

#[test]
#[ignore = "rewrites the stored suite"]
fn store_log() {
    store("1938", log::write);
}

#[test]
#[ignore = "rewrites the stored suite"]
fn store_coins() {
    store("16197", coins::write);
}
