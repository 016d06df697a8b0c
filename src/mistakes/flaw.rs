//! The exact forms that mistakes take.

use crate::{Move, Problem};

/// Red and blue, or the first and second coin in reading order.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Who {
    First,
    Second,
    Either,
}

impl Who {
    pub(super) const ALL: [Self; 3] = [Self::First, Self::Second, Self::Either];

    pub(super) fn includes(self, piece: usize) -> bool {
        self == Self::Either || self as usize == piece
    }
}

/// What a search remembers of a state.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Memory {
    /// One piece's cell, or for `Either` each piece's, so that a state is new only if both cells are.
    Cell(Who),
    /// Each piece's cell, so that a state is new if either cell is.
    AnyNewCell,
    /// Both cells, but not which marble is on which.
    Unordered,
    /// The log's centre, for shifts only.
    CentreOfShifts,
    /// The log's first cell.
    FirstCell,
    /// The cells that the log has covered.
    Covered,
}

/// What becomes of a marble that has reached the hole while play goes on.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum OnHole {
    Stays,
    RollsOn,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Flaw {
    // The search.
    /// The move limit and the count printed are off by these.
    Counts {
        limit: isize,
        printed: isize,
    },
    NoLimit,
    /// The first state at the limit is still expanded, or just the first state past it is tested.
    LateLimit {
        whole_state: bool,
    },
    /// With `goal_too`, a win is only noticed in a state that counts as new.
    Remembers {
        memory: Memory,
        start_too: bool,
        goal_too: bool,
    },
    /// States at the move limit are marked visited, or else not even made.
    Stack {
        marks_at_limit: bool,
    },
    Recursion {
        keeps_best: bool,
    },
    LossEndsSearch {
        only_if_both: bool,
    },
    LossSkipsOtherMoves {
        only_if_both: bool,
    },
    MustMove(Who),
    VisitedList,
    TurnsUnmarked,

    // Marbles and coins.
    StartIsWall(Who),
    BothOutWins {
        only_if_red_leads: bool,
    },

    // Marbles.
    /// A bit for each of [`Move::DIRECTIONS`] in which it goes wrong.
    WrongMarbleBacks(u8),
    AlwaysBacks(Who),
    Overlap,
    BothDropCollide(OnHole),
    BlueIgnored,
    HoleOnlyAtStop {
        also_after_collision: bool,
    },

    OtherLaneBlocks,
    OneAtATime(Who),

    // The log.
    /// Shifts by `step`, with one heading or both, ignore a tree under the cell so far `along` the log.
    /// They may test another cell `instead`, given from the new centre.
    ShiftIgnores {
        step: Move,
        upright: Option<bool>,
        along: isize,
        instead: Option<(isize, isize)>,
        new_cells_only: bool,
    },
    CentreOnly {
        may_overhang: bool,
    },
    /// A bit for each corner that a turn ignores.
    TurnIgnoresCorners(u8),
    GoalAnyHeading,
    MarksBlock {
        symbols: &'static [u8],
        shifts_too: bool,
    },

    // Coins.
    ThroughWalls,
    WallStopsBoth,

    OneCoinCounts(Who),
    /// A negative index `wraps` round, as in Python, or crashes like any other.
    ReadsOutside {
        wraps: bool,
    },

    // The output.
    Unsolved(&'static str),
    Solves(Problem),
    /// What is printed for each of [`Move::DIRECTIONS`].
    Letters([Move; 4]),
    PathReversed,
    PathLacksLast,
    DebugLines,
}

impl Flaw {
    /// Whether the order in which moves are tried can change what is printed.
    pub(super) fn depends_on_order(self) -> bool {
        matches!(
            self,
            Self::LateLimit { .. }
                | Self::Remembers { .. }
                | Self::Stack { .. }
                | Self::Recursion { .. }
                | Self::LossEndsSearch { .. }
                | Self::LossSkipsOtherMoves { .. }
                | Self::ReadsOutside { .. }
        )
    }
}

/// Every order of `moves`, beginning with the one given.
pub(super) fn orders(moves: &[Move]) -> Vec<Vec<Move>> {
    if moves.is_empty() {
        return vec![Vec::new()];
    }
    let beginning_with = |&first: &Move| {
        let rest: Vec<Move> = moves.iter().copied().filter(|&step| step != first).collect();
        orders(&rest).into_iter().map(move |rest| [&[first], &rest[..]].concat())
    };
    moves.iter().flat_map(beginning_with).collect()
}
