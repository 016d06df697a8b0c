//! The six problems, their suites and the catalogue of mistakes.

use trundle::mistakes::Mistake;
use trundle::{Case, Language, Outcome, Problem, Puzzle, Rejection, UnknownProblem};

use crate::board;

fn problem(id: &str) -> Problem {
    id.parse().unwrap()
}

#[test]
fn the_six_problems_are_described() {
    let described = |&problem: &Problem| {
        let [english, korean] = [Language::English, Language::Korean].map(|language| problem.title(language));
        (problem.id(), problem.puzzle(), problem.max_moves(), english, korean)
    };
    assert_eq!(
        Problem::ALL.iter().map(described).collect::<Vec<_>>(),
        [
            (13459u32, Puzzle::Marbles, Some(10usize), "Marble Escape", "구슬 탈출"),
            (13460, Puzzle::Marbles, Some(10), "Marble Escape 2", "구슬 탈출 2"),
            (15644, Puzzle::Marbles, Some(10), "Marble Escape 3", "구슬 탈출 3"),
            (15653, Puzzle::Marbles, None, "Marble Escape 4", "구슬 탈출 4"),
            (1938, Puzzle::Log, None, "Moving a Log", "통나무 옮기기"),
            (16197, Puzzle::Coins, Some(10), "Two Coins", "두 동전"),
        ]
    );
    for &problem in Problem::ALL {
        assert_eq!(problem.to_string().parse(), Ok(problem));
        assert_eq!(problem.admits(&problem.example()), Ok(()));
        for language in [Language::English, Language::Korean] {
            assert!(problem.statement(language).contains(problem.title(language)));
        }
    }
    let unknown: UnknownProblem = "1000".parse::<Problem>().unwrap_err();
    assert!(unknown.to_string().contains("1000"));
}

#[test]
fn each_problem_has_its_form_of_answer() {
    const TWO_TILTS: &str = "######/#R.#B#/##O###/######";
    const ELEVEN_TILTS: &str = "#######/###..R#/#B..#.#/##.#O.#/#.....#/#######";
    const NO_TILTS: &str = "#####/#BRO#/#####";
    for (id, rows, answer) in [
        ("13459", TWO_TILTS, "1\n"),
        ("13459", ELEVEN_TILTS, "0\n"),
        ("13460", TWO_TILTS, "2\n"),
        ("13460", ELEVEN_TILTS, "-1\n"),
        ("15644", TWO_TILTS, "2\nRD\n"),
        ("15644", ELEVEN_TILTS, "-1\n"),
        ("15653", ELEVEN_TILTS, "11\n"),
        ("15653", NO_TILTS, "-1\n"),
        ("1938", "BBB0/000E/000E/000E", "5\n"),
        ("1938", "BBB0/1111/0000/0EEE", "0\n"),
        ("16197", "oo", "1\n"),
        ("16197", "#o#o#/#####", "-1\n"),
    ] {
        let (problem, board) = (problem(id), board(rows));
        assert_eq!(problem.answer(&board), answer, "{id} {rows}");
        assert_eq!(problem.check(&board, answer), Ok(()));
        assert_eq!(problem.validate(board.to_string().as_bytes()), Ok(board));
    }
    assert_eq!(board(ELEVEN_TILTS).fewest_moves(&problem("13460").options()), Outcome::OverLimit);
    assert_eq!(board(ELEVEN_TILTS).fewest_moves(&problem("15653").options()), Outcome::Solved(11));
}

#[test]
fn a_rejection_tells_malformed_from_wrong() {
    let is_malformed = |rejection: Rejection| rejection.is_malformed();
    let two_ways = board("######/#R.#B#/#.O###/######");
    for (output, rejected) in [
        ("2\nRD", None),
        ("2 \r\nDR\r\n\n", None),
        ("2\nRU", Some(false)),
        ("3\nURD", Some(false)),
        ("2", Some(true)),
        ("two", Some(true)),
    ] {
        assert_eq!(problem("15644").check(&two_ways, output).err().map(is_malformed), rejected, "{output}");
    }
    for input in ["oo\n", "1 2\noo", "1 2\r\noo\r\n", "1 2\noo\n\n", "1 3\nR.O\n"] {
        assert_eq!(
            problem("16197").validate(input.as_bytes()).err().map(is_malformed),
            Some(true),
            "{input}"
        );
    }
    for (id, rows) in [("13460", "R.B/.../..O"), ("1938", "BBB0/EEE0"), ("16197", "o...................o")] {
        assert!(problem(id).admits(&board(rows)).is_err(), "{rows}");
    }
}

#[test]
fn suites_are_legal_and_begin_as_they_did() {
    for &problem in Problem::ALL {
        let suite: Vec<Case> = problem.suite();
        let (released_cases, first) = match problem.puzzle() {
            Puzzle::Log => (295, ["one-shift", "one-turn-in-a-corner"]),
            Puzzle::Coins => (256, ["smallest", "both-always-fall"]),
            _ => (370, ["one-tilt", "blue-follows-red-in"]),
        };
        assert_eq!([suite[0].name(), suite[1].name()], first);
        assert!(suite.len() >= released_cases);
        assert!(suite.iter().all(|case| problem.admits(case.board()).is_ok()));
    }
}

/// Each line of `mistakes.txt` has an id, the problems that it applies to, and a sample: a problem, a board,
/// and the wrong output there, with `/` for the end of a line or `none` for a crash or a timeout.
#[test]
fn mistakes_keep_their_ids_problems_and_outputs() {
    for line in include_str!("mistakes.txt").lines() {
        let [id, problems, sampled, rows, output] = line.split(' ').collect::<Vec<_>>()[..] else {
            panic!("{line}")
        };
        let mistake: &'static Mistake = Mistake::ALL.iter().find(|mistake| mistake.id() == id).expect(id);
        let applying = Problem::ALL.iter().filter(|&&problem| mistake.applies_to(problem));
        assert_eq!(applying.map(Problem::to_string).collect::<Vec<_>>().join(","), problems, "{id}");
        let output = (output != "none").then(|| output.replace('/', "\n"));
        assert_eq!(mistake.output(problem(sampled), &board(rows)), output, "{id}");
        assert_eq!(mistake.output(problem(sampled), &board("R.O")), None, "{id}");
        assert_ne!(mistake.explanation(Language::English), mistake.explanation(Language::Korean));
    }
}
