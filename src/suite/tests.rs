use std::collections::HashSet;

use super::*;
use crate::{Options, Size};

#[test]
fn stored_optima_are_those_of_the_plain_search() {
    for stored in Puzzle::ALL.iter().flat_map(|&puzzle| stored(puzzle)) {
        let solution = Board::from_grid(&stored.grid).unwrap().solve_plainly(&Options::new()).solved();
        assert_eq!(solution.map(|moves| moves.len()), stored.optimum, "{}", stored.name);
    }
}

#[test]
fn cases_are_legal_and_named_apart() {
    for &problem in Problem::ALL {
        let suite = problem.suite();
        assert!((200..=500).contains(&suite.len()), "{problem} has {}", suite.len());
        assert_eq!(suite.iter().map(Case::name).collect::<HashSet<_>>().len(), suite.len());
        for case in suite {
            assert_eq!(problem.admits(case.board()), Ok(()), "{}", case.name());
        }
    }
}

#[test]
fn the_bounds_are_reached() {
    for (id, sizes, longest) in [
        ("15653", &[(3, 5), (5, 3), (4, 4), (3, 10), (10, 3), (10, 10)][..], 90),
        ("1938", &[(4, 4), (49, 49), (50, 50)], 1000),
        ("16197", &[(1, 2), (2, 1), (1, 20), (20, 1), (20, 20)], 150),
    ] {
        let suite = id.parse::<Problem>().unwrap().suite();
        let optima: Vec<_> =
            suite.iter().map(|case| case.board().fewest_moves(&Options::new()).solved()).collect();
        for &(rows, cols) in sizes {
            assert!(
                suite.iter().any(|case| case.board().size() == Size::new(rows, cols)),
                "{id}: {rows}x{cols}"
            );
        }
        assert!((1..=12).map(Some).chain([None]).all(|optimum| optima.contains(&optimum)), "{id}");
        assert!(optima.iter().max() >= Some(&Some(longest)), "{id}");
    }
}
