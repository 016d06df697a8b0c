use std::sync::Arc;

use proptest::prelude::*;

use super::problems::{
    BY_DAY, EIGHT_WAYS, FEWEST_BREAKS, GAME_MAP, NEAREST_EXIT, ONE_BREAK, SOLID, SOME_BREAKS,
};
use super::rules::{Maze, Walls};
use super::{PUZZLE, sweep};
use crate::rules::Setup;
use crate::search::Options;
use crate::testing::{assert_engine_exact, assert_exact_throughout, assert_sweep_exact, grids, seeded};

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn the_floods_agree_with_the_queue(grid in grids(1..=30, 1..=30, "0010110101", ""), row in 0..30_usize, col in 0..30_usize) {
        let mut setup = Setup { numbers: vec![row, col], ..grid.clone().into() };
        (NEAREST_EXIT.ruleset.hints.mend)(&mut setup, b'0');
        for case in [EIGHT_WAYS.ruleset.instance(grid), NEAREST_EXIT.ruleset.instance(setup)].map(Result::unwrap) {
            prop_assert_eq!(case.optimum(), case.solve(&Options::new()).solved().map(|solution| solution.cost));
        }
    }

    /// The plain search would take too long over rows of several words.
    #[test]
    fn the_sweep_agrees_with_the_queue(
        grid in prop_oneof![grids(1..=9, 1..=9, "001011", ""), grids(1..=30, 60..=200, "00100101", "")],
        breaks in 0..12_usize,
    ) {
        for (problem, has_nights) in [(&SOME_BREAKS, false), (&BY_DAY, true)] {
            let case = problem.ruleset.instance(Setup { numbers: vec![breaks], ..grid.clone().into() }).unwrap();
            assert_sweep_exact(&case, |idle, budget| sweep::length(&grid, breaks, has_nights, idle, budget));
        }
    }
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn the_engine_follows_the_rules(grid in grids(1..=9, 1..=9, "001011", ""), breaks in 0..6_usize) {
        for problem in PUZZLE.problems {
            let mut setup = Setup { numbers: problem.format.numbers().map(|_| breaks).collect(), ..grid.clone().into() };
            if setup.numbers.len() == 2 {
                (problem.ruleset.hints.mend)(&mut setup, problem.ruleset.floor());
            }
            assert_exact_throughout(&problem.ruleset.instance(setup).unwrap());
        }
    }
}

proptest! {
    #![proptest_config(seeded(150))]

    /// A sweep would answer most of these, and their fronts outgrow the queue's first room.
    #[test]
    fn the_fronts_follow_the_rules(grid in grids(1..=30, 1..=30, "001011", ""), breaks in 0..4_usize) {
        let mut setup = Setup { numbers: vec![breaks], ..grid.into() };
        setup.open_corners(b'0');
        let maze = Maze::new(&Arc::new(setup.clone()), Walls::Breakable(breaks as u64)).unwrap();
        assert_engine_exact(&SOME_BREAKS.ruleset.instance(setup).unwrap(), |budget| maze.search_by_fronts::<u8, 4>(budget));
    }
}

#[test]
fn both_ends_of_a_route_are_counted() {
    assert_eq!(SOLID.printed("2 2/11/01"), "3");
    assert_eq!(ONE_BREAK.printed("1 1/0"), "1");
    assert_eq!(FEWEST_BREAKS.printed("1 1/0"), "0");
}

#[test]
fn breaks_run_out() {
    assert_eq!(ONE_BREAK.printed("1 5/01010"), "-1");
    assert_eq!(SOME_BREAKS.printed("1 5 2/01010"), "5");
    assert_eq!(SOME_BREAKS.topics("1 5 2/01110", "R R"), ["last-break", "break", "thick-wall"]);
    assert_eq!(SOME_BREAKS.topics("1 5 2/01110", "R R R")[0], "no-break-left");
}

#[test]
fn a_later_arrival_with_its_break_unused_goes_on() {
    assert_eq!(ONE_BREAK.printed("3 6/010011/010111/000110"), "-1");
    assert_eq!(ONE_BREAK.printed("4 5/01000/01010/00011/11110"), "12");
}

#[test]
fn a_wall_met_by_night_costs_a_wait() {
    assert_eq!(BY_DAY.printed("1 3 1/010"), "3");
    assert_eq!(BY_DAY.printed("1 4 1/0010"), "5");
    assert_eq!(BY_DAY.printed("1 4 2/0110"), "5");
    assert_eq!(BY_DAY.topics("1 4 2/0110", "R R")[0], "night");
    assert_eq!(BY_DAY.topics("1 4 2/0110", "R W"), ["wait", "wait-in-wall"]);
}

#[test]
fn a_long_way_round_is_free() {
    assert_eq!(FEWEST_BREAKS.printed("5 3/01000/01010/00010"), "0");
    assert_eq!(FEWEST_BREAKS.printed("4 1/0110"), "2");
}

#[test]
fn breaks_far_beyond_the_constraints_are_counted_exactly() {
    for walls in [126, 127, 128, 256] {
        let row = format!("0{}0", "1".repeat(walls));
        let printed = |problem: &crate::problem::Problem, breaks| {
            problem.printed(&format!("1 {} {breaks}/{row}", walls + 2))
        };
        assert_eq!(printed(&SOME_BREAKS, walls), (walls + 2).to_string());
        assert_eq!(printed(&SOME_BREAKS, walls - 1), "-1");
        assert_eq!(printed(&BY_DAY, usize::MAX), (2 * walls + 1).to_string());
    }
}

#[test]
fn a_wall_on_either_end_leaves_no_route() {
    assert_eq!(GAME_MAP.printed("[[1,0]]"), "-1");
    assert_eq!(
        ["[[0]]", "[[1]]", "[[1,0],[0,0]]", "[[0,1],[1,0]]"].map(|grid| EIGHT_WAYS.printed(grid)),
        ["1", "-1", "-1", "2"]
    );
}

#[test]
fn the_entrance_is_no_exit() {
    assert_eq!(NEAREST_EXIT.printed(r#"[[".","+"]]/[0,0]"#), "-1");
    assert_eq!(NEAREST_EXIT.printed(r#"[[".","."]]/[0,0]"#), "1");
}
