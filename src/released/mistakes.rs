//! A catalogue of the mistakes that people make in these problems.
//!
//! Each is a small variation on the plain rules or the plain search, so it can say what a program with
//! that mistake would print for any board.
//!
//! ```
//! use trundle::mistakes::Mistake;
//!
//! let (problem, board) = ("16197".parse()?, "#o#o#\n#####".parse()?);
//! let mistake = Mistake::by_id("both-fall-wins").unwrap();
//! assert_eq!(mistake.output(problem, &board).as_deref(), Some("1\n"));
//! assert_eq!(problem.answer(&board), "-1\n");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub use crate::explain::catalogue::Mistake;
use crate::explain::catalogue::common::*;
use crate::explain::catalogue::{Behaviour, Hypothesis, Variant};
use crate::puzzles::coins::mistakes::*;
use crate::puzzles::entry_of;
use crate::puzzles::log::mistakes::*;
use crate::puzzles::marbles::mistakes::*;
use crate::{Board, Problem};

impl Mistake {
    /// Every mistake that a program for some [`Problem`] can have.
    pub const ALL: &'static [Self] = &[
        LIMIT_TOO_HIGH,
        LIMIT_TOO_LOW,
        LIMIT_TESTED_LATE,
        NO_LIMIT,
        COUNT_OFF_BY_ONE,
        VISITED_ONE_PIECE,
        VISITED_EACH_PIECE,
        VISITED_IGNORES_COLOUR,
        DEPTH_FIRST,
        LOSS_ENDS_SEARCH,
        LOSS_SKIPS_OTHER_MOVES,
        SKIPS_WHEN_ONE_STAYS,
        START_CELL_IS_WALL,
        COLLISION_WRONG_MARBLE,
        MARBLES_OVERLAP,
        BOTH_DROP_WINS,
        BOTH_DROP_AS_COLLISION,
        BLUE_DROP_IGNORED,
        ROLLS_OVER_HOLE,
        OTHER_LANE_BLOCKS,
        FIXED_MARBLE_ORDER,
        VISITED_IGNORES_HEADING,
        SHIFT_CHECKS_WRONG_CELL,
        SHIFT_CHECKS_CENTRE_ONLY,
        TURN_IGNORES_CORNERS,
        GOAL_IGNORES_HEADING,
        MARKS_ARE_TREES,
        TURN_NOT_MARKED,
        VISITED_LIST,
        BOTH_FALL_WINS,
        BLOCKED_COIN_MOVES,
        BOTH_COINS_MUST_MOVE,
        ONE_COIN_COUNTS,
        READS_BEFORE_BOUNDS,
        WRONG_WORD_FOR_UNSOLVED,
        PATH_LETTERS_SWAPPED,
        PATH_REVERSED,
        PATH_LACKS_LAST_MOVE,
        DEBUG_OUTPUT,
        SOLVES_13459,
        SOLVES_13460,
        SOLVES_15644,
        SOLVES_15653,
    ];

    /// The mistake whose [`id`](Self::id) this is.
    pub fn by_id(id: &str) -> Option<&'static Self> {
        Self::ALL.iter().find(|mistake| mistake.id() == id)
    }

    fn typical(&self, problem: Problem) -> Option<Variant> {
        (entry_of(problem.task()).mistakes)(problem.task())
            .into_iter()
            .find(|variant| variant.mistake.id() == self.id())
    }

    /// Whether a program for `problem` can have this mistake.
    pub fn applies_to(&self, problem: Problem) -> bool {
        self.typical(problem).is_some()
    }

    /// What a typical program with this mistake prints. `None` if it would crash or run out of time, if
    /// the mistake does not apply, or if the board is outside the problem's constraints.
    pub fn output(&'static self, problem: Problem, board: &Board) -> Option<String> {
        problem.admits(board).ok()?;
        match Hypothesis::all(problem.task(), vec![self.typical(problem)?])[0]
            .predict(&board.to_instance())?
        {
            Behaviour::Prints(output) => Some(output),
            Behaviour::Crashes | Behaviour::TooSlow => None,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Language;
    use crate::released::samples::board;

    #[test]
    fn the_suite_exposes_every_variant_in_every_order() {
        for problem in Problem::ALL {
            let suite: Vec<_> = problem.suite().iter().map(|case| case.board().to_instance()).collect();
            for hypothesis in
                Hypothesis::all(problem.task(), (entry_of(problem.task()).mistakes)(problem.task()))
            {
                assert!(Mistake::by_id(hypothesis.mistake.id()).is_some());
                assert!(
                    suite.iter().any(|case| hypothesis.fails_on(case)),
                    "{problem} {}",
                    hypothesis.mistake.id()
                );
            }
        }
    }

    #[test]
    fn mistakes_print_what_they_describe() {
        for (id, problem, rows, printed) in [
            ("both-drop-wins", "13460", "#####/#ORB#/#####", "1\n"),
            ("rolls-over-hole", "13460", "#######/#RO.#B#/#######", "-1\n"),
            ("path-reversed", "15644", "######/#R.#B#/##O###/######", "2\nDR\n"),
            ("turn-ignores-corners", "1938", "100111/BBB111/000111/1E1111/1E1111/1E1111", "4\n"),
            ("wrong-word-for-unsolved", "1938", "BBB0/1111/EEE0/0000", "-1\n"),
            ("both-fall-wins", "16197", "#o#o#/#####", "1\n"),
        ] {
            let mistake = Mistake::by_id(id).unwrap();
            assert_eq!(
                mistake.output(problem.parse().unwrap(), &board(rows)).as_deref(),
                Some(printed),
                "{id}"
            );
        }
    }

    #[test]
    fn entries_are_distinct_and_in_both_languages() {
        assert_eq!(
            Mistake::ALL.iter().map(Mistake::id).collect::<std::collections::HashSet<_>>().len(),
            Mistake::ALL.len()
        );
        for mistake in Mistake::ALL {
            assert!(
                mistake.explanation(Language::English).is_ascii()
                    && !mistake.explanation(Language::Korean).is_ascii()
            );
            assert!(Problem::ALL.iter().any(|&problem| mistake.applies_to(problem)), "{}", mistake.id());
        }
    }
}
