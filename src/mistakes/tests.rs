use std::collections::HashSet;

use super::flaw::Flaw;
use super::rules::Bent;
use super::search::{Ending, Search};
use super::*;
use crate::Options;
use crate::testing::board;

#[test]
fn the_suite_exposes_every_form_of_every_mistake_in_every_order() {
    let mut missed = Vec::new();
    for &problem in Problem::ALL {
        let suite = problem.suite();
        for hypothesis in Mistake::ALL.iter().flat_map(|mistake| mistake.hypotheses(problem)) {
            if !suite.iter().any(|case| hypothesis.fails_on(case.board())) {
                missed.push(format!("{problem} {:?}", hypothesis.flaw()));
            }
        }
    }
    missed.dedup();
    assert_eq!(missed, [""; 0]);
}

#[test]
fn without_a_flaw_in_play_the_bent_search_is_right() {
    for &problem in Problem::ALL {
        // Neither changes anything, but the second takes the log's bent rules.
        for flaw in [Flaw::PathReversed, Flaw::TurnIgnoresCorners(0)] {
            for case in problem.suite() {
                let found =
                    match Search::run(Bent::new(case.board(), flaw), flaw, problem.puzzle().moves(), None) {
                        Ending::Solved(moves) => Some(moves.len()),
                        _ => None,
                    };
                assert_eq!(found, case.board().fewest_moves(&Options::new()).solved(), "{}", case.name());
            }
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
        let mistake = Mistake::ALL.iter().find(|mistake| mistake.id() == id).unwrap();
        assert_eq!(mistake.output(problem.parse().unwrap(), &board(rows)).as_deref(), Some(printed), "{id}");
    }
}

#[test]
fn entries_are_distinct_and_in_both_languages() {
    assert_eq!(Mistake::ALL.iter().map(Mistake::id).collect::<HashSet<_>>().len(), Mistake::ALL.len());
    for mistake in Mistake::ALL {
        assert!(
            mistake.explanation(Language::English).is_ascii()
                && !mistake.explanation(Language::Korean).is_ascii()
        );
        assert!(Problem::ALL.iter().any(|&problem| mistake.applies_to(problem)), "{}", mistake.id());
    }
}
