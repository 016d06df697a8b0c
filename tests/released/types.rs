//! The traits, constants and patterns of the released types. Most of this is checked by compiling.

use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::panic::{RefUnwindSafe, UnwindSafe};

use trundle::draw::{Frame, Sprite};
use trundle::generate::{Boards, Order, OrderError, Target};
use trundle::mistakes::Mistake;
use trundle::text::{ParseError, Reader, Sheet, Skipped};
use trundle::*;

/// Compiles only if each type has the bounds, and the auto traits.
macro_rules! implement {
    ($bounds:tt: $($type:ty),+) => { $(implement!(@one $bounds $type);)+ };
    (@one [$($bounds:tt)*] $type:ty) => {
        const _: fn() = {
            fn holds<T: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + 'static + $($bounds)*>() {}
            holds::<$type>
        };
    };
}

implement!([Copy + Debug + Ord + Hash]: Cell, Move, Piece, PieceKind);
implement!([Copy + Debug + Eq + Hash]: Puzzle, Size);
implement!([Copy + Debug + Eq]: GaveUp, Language, Problem, Reason, Refusal, Status, Terrain);
implement!([Copy + Debug + PartialEq]: Sprite);
implement!([Clone + Debug + Eq + Hash]: Board, Grid, Moves, Position);
implement!([Clone + Debug + Eq]: Outcome, Outcome<usize>, Target);
implement!([Clone + Debug + PartialEq]: Frame);
implement!([Clone + Debug]: Case, Game, Monitor, Options, Order, Sheet, Skipped);
implement!([Debug]: Mistake);
implement!([Default]: Language, Monitor, Moves, Options, Skipped, Target);
implement!([Display]: Board, Cell, GaveUp, Grid, Move, Moves, Problem, Puzzle, Size, Skipped);
implement!([Error + Clone + Eq]: BoardError, OrderError, ParseMovesError, Refusal, Rejection, ReplayError);
implement!([Error + Clone + Eq]: UnknownProblem, UnknownPuzzle);
implement!([Error + Clone]: ParseError);
implement!([Iterator<Item = Board>]: Boards);

const _: fn() = {
    fn holds<T: Send + Sync + Unpin + Iterator<Item = Result<Sheet, ParseError>>>() {}
    holds::<Reader<&[u8]>>
};

// What is returned here outlives its source.
const _: fn(Puzzle) -> &'static str = Puzzle::name;
const _: fn(Puzzle) -> &'static [Move] = Puzzle::moves;
const _: fn(Problem, Language) -> &'static str = Problem::title;
const _: fn(&Mistake) -> &'static str = Mistake::id;
const _: fn(&Mistake, Language) -> &'static str = Mistake::explanation;

#[test]
fn constants_work_in_constants_and_patterns() {
    const CELL: Cell = Cell::new(1, 2);
    const SIZE: Size = Size::new(3, 4);
    const PUZZLE: Puzzle = Puzzle::ALL[0];
    const PROBLEM: Problem = Problem::ALL[1];
    static MISTAKES: &[Mistake] = Mistake::ALL;

    assert!(matches!(Cell { row: 1, col: 2 }, CELL));
    assert!(matches!(Size { rows: 3, cols: 4 }, SIZE));
    assert!(matches!("log".parse(), Ok(PUZZLE)));
    assert!(matches!("13460".parse(), Ok(PROBLEM)));
    assert_eq!([0; Problem::ALL.len()], [0; 6]);
    assert!(MISTAKES.iter().any(|mistake| mistake.id() == "depth-first"));
}

#[test]
fn variants_keep_their_numbers_and_order() {
    use {Move::*, Terrain::*};

    assert_eq!([Up, Down, Left, Right, Turn].map(|step| step as u8), [0, 1, 2, 3, 4]);
    assert_eq!([Open, Wall, Hole, Tree, Goal].map(|terrain| terrain as u8), [0, 1, 2, 3, 4]);
    assert_eq!([Puzzle::Log, Puzzle::Marbles, Puzzle::Coins].map(|puzzle| puzzle as u8), [0, 1, 2]);
    assert_eq!([Status::Playing, Status::Won, Status::Lost].map(|status| status as u8), [0, 1, 2]);
    assert_eq!([Reason::Memory, Reason::Time, Reason::Cancelled].map(|reason| reason as u8), [0, 1, 2]);
    assert_eq!([Language::default(), Language::Korean].map(|language| language as u8), [0, 1]);
    assert!([Up, Down, Left, Right, Turn].is_sorted());
    assert!([PieceKind::Red, PieceKind::Blue, PieceKind::Coin].is_sorted());
    assert!(Cell::new(0, 9) < Cell::new(1, 0));
}
