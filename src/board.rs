//! The puzzles behind one type.

use std::fmt;
use std::str::FromStr;

use crate::grid::{BoardError, Cell, Grid, Move, Moves, Size};
use crate::search::{
    self, Found, Meter, Options, Outcome, Position, Refusal, Rules, Searched, Status, Terrain,
};

/// Registers the puzzles. A grid belongs to the first one that recognises it.
macro_rules! puzzles {
    ($($(#[$doc:meta])* $variant:ident = $name:literal, $rules:ty;)*) => {
        /// A kind of puzzle.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum Puzzle {
            $($(#[$doc])* $variant,)*
        }

        impl Puzzle {
            /// Every puzzle.
            pub const ALL: &'static [Self] = &[$(Self::$variant),*];

            /// The name that the command line and JSON use.
            pub fn name(self) -> &'static str {
                match self { $(Self::$variant => $name,)* }
            }

            /// The moves that this puzzle has.
            pub fn moves(self) -> &'static [Move] {
                match self { $(Self::$variant => <$rules>::MOVES,)* }
            }
        }

        #[derive(Clone, Debug, PartialEq, Eq, Hash)]
        pub(crate) enum Kind {
            $($variant($rules),)*
        }

        $(impl From<$rules> for Kind {
            fn from(rules: $rules) -> Self {
                Self::$variant(rules)
            }
        })*

        impl Kind {
            #[inline]
            fn from_grid(grid: &Grid) -> Result<Self, BoardError> {
                $(if <$rules>::recognises(grid) {
                    return <$rules>::from_grid(grid).map(Self::$variant);
                })*
                unreachable!("the last puzzle takes every grid")
            }

            fn puzzle(&self) -> Puzzle {
                match self { $(Self::$variant(_) => Puzzle::$variant,)* }
            }
        }

        /// Evaluates an expression with a board's rules, whichever type they have.
        macro_rules! with_rules {
            ($board:expr, $bound:ident => $body:expr) => {
                match &$board.0 { $(Kind::$variant($bound) => $body,)* }
            };
        }
    };
}

puzzles! {
    /// Move a log through a forest onto its goal.
    Log = "log", crate::log::Forest;
    /// Tilt the board until every red marble has dropped, and no blue one.
    Marbles = "marbles", crate::marbles::Marbles;
    /// Press until exactly one of two coins falls off.
    Coins = "coins", crate::coins::Coins;
}

impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// A name that is no puzzle's.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0:?} is not a puzzle; the puzzles are marbles, log and coins")]
pub struct UnknownPuzzle(String);

impl FromStr for Puzzle {
    type Err = UnknownPuzzle;

    fn from_str(name: &str) -> Result<Self, UnknownPuzzle> {
        let known = Self::ALL.iter().find(|puzzle| puzzle.name().eq_ignore_ascii_case(name));
        known.copied().ok_or_else(|| UnknownPuzzle(name.to_owned()))
    }
}

/// A valid board of any puzzle, with its pieces at their start.
///
/// [`parse`](str::parse) reads one from text, and `to_string` writes it in the judges' format.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Board(pub(crate) Kind);

impl Board {
    /// Recognises the puzzle from the symbols, and validates the board.
    ///
    /// # Errors
    /// If a symbol does not belong, or a piece is missing, surplus or misshapen.
    #[inline]
    pub fn from_grid(grid: &Grid) -> Result<Self, BoardError> {
        Kind::from_grid(grid).map(Self)
    }

    /// The board as symbols.
    pub fn to_grid(&self) -> Grid {
        with_rules!(self, rules => rules.to_grid())
    }

    /// Which puzzle this is.
    pub fn puzzle(&self) -> Puzzle {
        self.0.puzzle()
    }

    /// The height and width.
    pub fn size(&self) -> Size {
        with_rules!(self, rules => rules.size())
    }

    /// What `cell` is, or `None` off the board.
    pub fn terrain(&self, cell: Cell) -> Option<Terrain> {
        with_rules!(self, rules => rules.size().offset(cell, (0, 0)).map(|cell| rules.terrain(cell)))
    }

    /// Finds a shortest solution, however long that takes. It is the same one on every machine.
    pub fn solve(&self) -> Outcome {
        self.solve_with(&Options::new())
    }

    /// Finds a shortest solution within limits.
    #[inline]
    pub fn solve_with(&self, options: &Options) -> Outcome {
        self.search(options, true).map(|found| found.moves.into())
    }

    /// Finds only the number of moves, which saves some time and memory.
    #[inline]
    pub fn fewest_moves(&self, options: &Options) -> Outcome<usize> {
        self.search(options, false).map(|found| found.length)
    }

    /// Solves by plain breadth-first search over the plain rules: slow, and the reference for the others.
    pub fn solve_plainly(&self, options: &Options) -> Outcome {
        let mut meter = Meter::new(options, true);
        let searched = with_rules!(self, rules => search::plain_search(rules, &mut meter));
        meter.outcome(searched).map(|found| Moves::from(found.moves))
    }

    #[inline]
    fn search(&self, options: &Options, wants_moves: bool) -> Outcome<Found> {
        let mut meter = Meter::new(options, wants_moves);
        let searched = self.run_engine(&mut meter);
        meter.outcome(searched)
    }

    #[inline]
    pub(crate) fn run_engine(&self, meter: &mut Meter) -> Searched {
        with_rules!(self, rules => rules.search(meter))
    }

    /// How many shortest solutions there are, unless the budget runs out.
    pub(crate) fn count_shortest(&self, options: &Options) -> Option<u64> {
        with_rules!(self, rules => search::count_shortest(rules, &mut Meter::new(options, false)).ok())
    }

    pub(crate) fn start(&self) -> Position {
        with_rules!(self, rules => rules.start())
    }

    pub(crate) fn starting_from(&self, position: &Position) -> Self {
        Self(with_rules!(self, rules => rules.starting_from(position).into()))
    }

    pub(crate) fn apply(&self, position: &Position, step: Move) -> Result<(Position, Status), Refusal> {
        if !self.puzzle().moves().contains(&step) {
            return Err(Refusal::NoSuchMove);
        }
        with_rules!(self, rules => rules.apply(position, step))
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use proptest::prelude::*;

    use crate::testing::{any_board, board, seeded};
    use crate::{Board, Game, Grid, Monitor, Options, Outcome, Reason};

    proptest! {
        #![proptest_config(seeded(500))]

        #[test]
        fn answers_survive_rotation_and_reflection(board in any_board()) {
            let fewest = |grid: &Grid| Board::from_grid(grid).unwrap().fewest_moves(&Options::new());
            for symmetry in 0..8 {
                prop_assert_eq!(fewest(&board.to_grid().transformed(symmetry)), board.fewest_moves(&Options::new()));
            }
        }

        #[test]
        fn each_hint_brings_the_win_one_move_nearer(board in any_board()) {
            let length = board.fewest_moves(&Options::new()).solved().unwrap_or(0);
            let mut game = Game::new(board);
            for left in (1..=length).rev() {
                let moves = game.solve(&Options::new()).solved().unwrap();
                prop_assert_eq!(moves.len(), left);
                game.play(moves[0]).unwrap();
            }
        }
    }

    /// Solvable boards that take real work, one for each engine that can be stopped.
    fn laborious_boards() -> Vec<Board> {
        let open = |side: usize, floor: u8, pieces: &[(usize, usize, u8)]| {
            let mut rows = vec![vec![floor; side]; side];
            pieces.iter().for_each(|&(row, col, symbol)| rows[row][col] = symbol);
            Board::from_grid(&Grid::from_rows(rows).unwrap()).unwrap()
        };
        let log: Vec<_> = (0..3).flat_map(|along| [(0, along, b'B'), (299, 299 - along, b'E')]).collect();
        let crowded = "R.#..R.B/.B...#.R/#..R..../R...O.#B/..#...../B..R.#.R/.#...B../R.B.#..R";
        let wide = crowded.replace('/', "#########/") + "#########";
        vec![
            open(300, b'0', &log),
            open(300, b'.', &[(150, 150, b'o'), (149, 151, b'o')]),
            board(crowded),
            board(&wide),
        ]
    }

    #[test]
    fn a_budget_gives_up_and_rules_out_only_what_is_true() {
        let cancelled = Monitor::new();
        cancelled.cancel();
        for board in laborious_boards() {
            let fewest = board.fewest_moves(&Options::new()).solved().unwrap();
            for (options, reason) in [
                (Options::new().max_memory(40_000), Reason::Memory),
                (Options::new().timeout(Duration::ZERO), Reason::Time),
                (Options::new().monitor(&cancelled), Reason::Cancelled),
            ] {
                let Outcome::GaveUp(gave_up) = board.solve_with(&options) else {
                    panic!("{reason:?} on\n{board}")
                };
                assert_eq!(gave_up.reason, reason);
                assert!(gave_up.ruled_out < fewest);
                assert!(gave_up.ruled_out > 0 || reason == Reason::Memory);
            }
        }
    }

    #[test]
    fn shortest_solutions_are_counted() {
        let count = |rows| board(rows).count_shortest(&Options::new());
        assert_eq!(count("R.O"), Some(1));
        assert_eq!(count("R./.O"), Some(2));
        assert_eq!(count("BBB00/00000/00EEE"), Some(6));
        assert_eq!(count("R#O"), Some(0));
    }
}
