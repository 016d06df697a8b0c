use crate::Problem;
use crate::testing::board;

fn problem(id: &str) -> Problem {
    id.parse().unwrap()
}

#[test]
fn an_impossible_forest_prints_zero() {
    assert_eq!(problem("1938").answer(&board("BBB0/1111/0000/EEE0")), "0\n");
}

#[test]
fn validation_is_strict() {
    let clean = "3 5\n#####\n#BRO#\n#####\n";
    assert!(problem("13460").validate(clean.as_bytes()).is_ok());
    for (input, reason) in [
        (clean.replace('\n', "\r\n"), r#"line 1: expected "3 5\n", found "3 5\r\n""#),
        (clean.trim_end().to_owned(), r######"line 4: expected "#####\n", found "#####""######),
        (format!("{clean}\n"), r#"line 5: expected the end of the input, found "\n""#),
        (clean.replace('O', "o"), "line 3: `o` is not a cell of problem 13460"),
        (clean.replace("O#", "O."), "in problem 13460, there is a wall all round"),
        (clean.replace('B', "R"), "in problem 13460, `R` (red marble) is on exactly 1 cell, not 2"),
        ("1 3\nBRO\n".to_owned(), "in problem 13460, N (rows) is from 3 to 10, not 1"),
        ("1 2\noo\n".to_owned(), "line 2: `o` is not a cell of problem 13460"),
    ] {
        assert_eq!(problem("13460").validate(input.as_bytes()).unwrap_err().to_string(), reason);
    }
}

#[test]
fn any_shortest_path_is_accepted_and_nothing_else() {
    let two_ways = board("######/#R.#B#/#.O###/######");
    let check =
        |output| problem("15644").check(&two_ways, output).map_err(|rejection| rejection.is_malformed());
    for right in ["2\nRD\n", "2 RD", "2\nDR", "2 \r\nDR \r\n\r\n"] {
        assert_eq!(check(right), Ok(()), "{right:?}");
    }
    for wrong in ["-1\n", "3\nURD\n", "2\nRU\n", "2\nURD\n"] {
        assert_eq!(check(wrong), Err(false), "{wrong:?}");
    }
    for malformed in ["", "2\n", "2\nR D\n", "2\nrd\n", "two\n", "02\nRD\n", "2\nRD\nbye\n"] {
        assert_eq!(check(malformed), Err(true), "{malformed:?}");
    }
}
