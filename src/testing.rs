//! Seeded boards and checks that the tests share.

use std::ops::RangeInclusive;

use fearless_simd::Level;
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use crate::rules::{Action, Instance, Play, Solution};
use crate::search::{Found, Meter, Searched};
use crate::{Board, Cell, Grid, Options, Outcome, Size};

/// The same `cases` on every run.
pub(crate) fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(13460), failure_persistence: None, ..Config::default() }
}

/// Every instruction set that this machine can run.
pub(crate) fn simd_levels() -> Vec<Level> {
    let best = Level::new();
    #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
    let lesser = [best.as_avx2().map(Level::Avx2), best.as_sse4_2().map(Level::Sse4_2)];
    #[cfg(not(any(target_arch = "x86", target_arch = "x86_64")))]
    let lesser = [None];
    lesser.into_iter().flatten().chain([best, Level::baseline()]).collect()
}

/// A board from rows joined by `/`.
pub(crate) fn board(rows: &str) -> Board {
    Board::from_grid(&Grid::from_rows(rows.split('/')).unwrap()).unwrap()
}

/// The fewest moves, once the fast and the plain search have agreed on it.
pub(crate) fn fewest(rows: &str) -> Option<usize> {
    let board = board(rows);
    assert_exact(&board);
    board.fewest_moves(&Options::new()).solved()
}

type Sides = RangeInclusive<usize>;

/// Grids of `wall` and `floor`, with up to `percent` of walls.
fn terrain(rows: Sides, cols: Sides, percent: u32, [wall, floor]: [u8; 2]) -> impl Strategy<Value = Grid> {
    (rows, cols, 0..=percent).prop_perturb(move |(rows, cols, percent), mut rng| {
        Grid::from_fn(Size::new(rows, cols), |_| if rng.next_u32() % 100 < percent { wall } else { floor })
    })
}

/// Marble or coin boards with `pieces` on distinct cells, inside an outer wall if `walled`.
pub(crate) fn tables(
    rows: Sides,
    cols: Sides,
    percent: u32,
    walled: bool,
    pieces: &'static str,
) -> impl Strategy<Value = Board> {
    terrain(rows, cols, percent, *b"#.")
        .prop_perturb(move |mut grid, mut rng| {
            let size = grid.size();
            let (wall, mut free): (Vec<_>, Vec<_>) =
                size.cells().partition(|&cell| walled && size.is_on_edge(cell));
            wall.into_iter().for_each(|cell| grid[cell] = b'#');
            for piece in pieces.bytes() {
                let place = (rng.next_u32() as usize).checked_rem(free.len())?;
                grid[free.swap_remove(place)] = piece;
            }
            Board::from_grid(&grid).ok()
        })
        .prop_filter_map("the pieces do not fit", |board| board)
}

pub(crate) fn forests(rows: Sides, cols: Sides, percent: u32, length: usize) -> impl Strategy<Value = Board> {
    terrain(rows, cols, percent, *b"10")
        .prop_perturb(move |mut grid, mut rng| {
            let Size { rows, cols } = grid.size();
            for symbol in [b'B', b'E'] {
                let upright = cols < length || (rows >= length && rng.next_u32() % 2 == 0);
                let (height, width) = if upright { (length, 1) } else { (1, length) };
                let top = rng.next_u32() as usize % (rows.checked_sub(height)? + 1);
                let left = rng.next_u32() as usize % (cols.checked_sub(width)? + 1);
                Size::new(height, width)
                    .cells()
                    .for_each(|cell| grid[Cell::new(top + cell.row, left + cell.col)] = symbol);
            }
            Board::from_grid(&grid).ok().filter(|_| grid.find(b'B').count() == length)
        })
        .prop_filter_map("the log and its goal do not fit", |board| board)
}

/// Small boards of every puzzle.
pub(crate) fn any_board() -> impl Strategy<Value = Board> {
    prop_oneof![
        tables(3..=11, 3..=11, 30, true, "RBO"),
        tables(1..=6, 1..=6, 30, false, "RRBOO"),
        tables(1..=12, 1..=12, 50, false, "oo"),
        forests(1..=12, 1..=12, 20, 3),
        forests(10..=11, 10..=11, 20, 3),
    ]
}

/// Holds `engine` to the plain rules: the same cost, moves that win on the last one, and exact limits.
/// Returns its solution.
#[track_caller]
pub(crate) fn assert_engine_exact(
    instance: &Instance,
    engine: impl Fn(&mut Meter) -> Searched<&'static Action>,
) -> Outcome<Solution> {
    let unlimited = Options::new();
    let least_cost = |options: &Options| Meter::run(options, false, &engine).map(|found| found.length);
    let expected =
        instance.solve_plainly(&instance.rules().start(), &unlimited).map(|solution| solution.cost);
    assert_eq!(least_cost(&unlimited), expected, "{instance:?}");
    let outcome = Meter::run(&unlimited, true, &engine).map(|found| found.into_solution());
    assert_eq!(outcome.clone().map(|solution| solution.cost), expected, "{instance:?}");
    if let Outcome::Solved(solution) = &outcome {
        let mut play = Play::new(instance.clone());
        assert_eq!(
            (play.replay(&solution.actions), play.cost()),
            (Ok(()), solution.cost),
            "{solution} on {instance:?}"
        );
        let within = |limit| least_cost(&Options::new().max_moves(limit));
        assert_eq!(within(solution.cost), expected, "{instance:?}");
        assert!(
            solution.cost.checked_sub(1).is_none_or(|less| within(less) == Outcome::OverLimit),
            "{instance:?}"
        );
    }
    outcome
}

/// As [`assert_engine_exact`], for whichever engine the board picks.
#[track_caller]
pub(crate) fn assert_exact(board: &Board) {
    let instance = board.to_instance();
    assert_engine_exact(&instance, |meter| instance.search(meter));
}

/// As [`assert_engine_exact`] on every instruction set, which must all give the same moves.
#[track_caller]
pub(crate) fn assert_exact_at_every_level(board: &Board, engine: impl Fn(Level, &mut Meter) -> Searched) {
    let instance = board.to_instance();
    let at =
        |level| assert_engine_exact(&instance, |meter| Ok(engine(level, meter)?.map(Found::into_actions)));
    let outcomes: Vec<_> = simd_levels().into_iter().map(at).collect();
    assert!(outcomes.iter().all(|outcome| *outcome == outcomes[0]), "\n{board}");
}

/// Grids whose cells are drawn from a start of `palette`, with each of `pieces` on a cell of its own.
pub(crate) fn grids(
    rows: Sides,
    cols: Sides,
    palette: &'static str,
    pieces: &'static str,
) -> impl Strategy<Value = Grid> {
    let sizes = (rows, cols).prop_filter("the pieces do not fit", |(rows, cols)| rows * cols >= pieces.len());
    (sizes, 1..=palette.len()).prop_perturb(move |((rows, cols), used), mut rng| {
        let size = Size::new(rows, cols);
        let mut grid = Grid::from_fn(size, |_| palette.as_bytes()[rng.next_u32() as usize % used]);
        let mut free: Vec<_> = size.cells().collect();
        for piece in pieces.bytes() {
            grid[free.swap_remove(rng.next_u32() as usize % free.len())] = piece;
        }
        grid
    })
}

/// Holds the instance's engine to the plain rules, from the start and from each state on its solution.
#[track_caller]
pub(crate) fn assert_exact_throughout(instance: &Instance) {
    let Outcome::Solved(solution) = assert_engine_exact(instance, |meter| instance.search(meter)) else {
        return;
    };
    let mut play = Play::new(instance.clone());
    for action in solution.actions {
        let left = Some(solution.cost - play.cost());
        assert_eq!(play.solve(&Options::new()).solved().map(|rest| rest.cost), left, "{play:?}");
        if let Some(resumed) = instance.resumed(play.state()) {
            assert_eq!(resumed.optimum(), left, "{play:?}");
        }
        play.play(action).unwrap();
    }
}

impl crate::task::Task {
    /// The first case of an input whose lines are joined by `/`.
    #[track_caller]
    pub(crate) fn case(&self, lines: &str) -> Instance {
        self.read(lines.replace('/', "\n").as_bytes()).unwrap().cases()[0].clone()
    }

    /// What is printed for such a case, once the fast and the plain search have agreed on it.
    #[track_caller]
    pub(crate) fn printed(&self, lines: &str) -> String {
        let case = self.case(lines);
        assert_exact_throughout(&case);
        self.answer(&case.into()).trim_end().to_owned()
    }

    /// The topics of the events of the last of `moves`, which are set apart by spaces.
    #[track_caller]
    pub(crate) fn topics(&self, lines: &str, moves: &str) -> Vec<&'static str> {
        let action = |symbol| self.ruleset.actions.iter().find(|action| action.symbol() == symbol).unwrap();
        let (mut play, mut actions) = (Play::new(self.case(lines)), moves.split(' ').map(action));
        let last = actions.next_back().unwrap();
        actions.for_each(|action| _ = play.play(action).unwrap());
        play.instance().rules().step(play.state(), last).events.iter().map(|event| event.topic).collect()
    }
}
