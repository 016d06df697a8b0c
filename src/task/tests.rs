use crate::Problem;
use crate::released::samples::board;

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

fn read(id: &str, text: &str) -> Result<super::Input, super::ParseError> {
    crate::puzzles::task(id).unwrap().read(text.replace('/', "\n").as_bytes())
}

#[test]
fn an_untidy_input_reads_as_the_clean_one() {
    for task in crate::puzzles::tasks() {
        let clean = task.write(&task.example());
        let utf16: Vec<u8> = format!("\u{feff}{clean}").encode_utf16().flat_map(u16::to_le_bytes).collect();
        assert_eq!(task.read(&utf16).unwrap(), task.example(), "{task}");
        for (tidy, untidy) in [("\n", "\r\n"), ("\n", " \n\n  "), (" ", "\t"), (" ", "  "), (" ", "\u{a0}")] {
            assert_eq!(
                task.read(clean.replace(tidy, untidy).as_bytes()).unwrap(),
                task.example(),
                "{task} {untidy:?}"
            );
        }
    }
    assert_eq!(read("2206", "2 3/0 1 0/0 0 0").unwrap(), read("2206", "2 3/010/000").unwrap());
    assert_eq!(read("7576", "1 2/-1/1").unwrap().cases()[0].grid().size().area(), 2);
}

#[test]
fn a_fault_is_named_and_marked() {
    for (id, text, summary, marked) in [
        ("2206", "2 3/010/020", "line 3: `2` is not a cell of problem 2206", " ^"),
        ("2206", "2 3/010/0@0", "line 3: `@` is not a cell of problem 2206", " ^"),
        ("7576", "3 2/0 -1 -2/0 0 1", "line 2: `-2` is not a cell of problem 7576", "     ^^"),
        ("2206", "2 3/010/00", "line 3: the row has 2 cells, but the size says 3", "^^"),
        ("2206", "2 3/010", "line 2: the input ends before row 2 of 2", "   ^"),
        ("2206", "1 2/00/00", "line 3: the input goes on after its end", "^^"),
        ("14442", "1 2/00", "line 1: this should be the line `N M K`", "^^^"),
        ("1697", "5 -3", "line 1: this should be the line `N K`", "^^^^"),
        ("2206", "0 2", "line 1: no board can have this size", "^^^"),
        ("5427", "2/1 1/@/3 1/@.@", "line 5: the board has a second runner", "  ^"),
        ("5427", "2/1 1/@", "line 3: the input ends before the line `w h`", " ^"),
        ("3055", "1 2/S.", "line 1: the board has no den", "^^^"),
        ("7562", "1/8/0 8/1 1", "line 3: 8 is off the board", "  ^"),
    ] {
        let error = read(id, text).unwrap_err();
        assert_eq!(error.to_string(), summary);
        assert!(error.report("in").contains(&format!("| {marked}\n")), "{}", error.report("in"));
    }
}

#[test]
fn a_swapped_width_and_height_is_recognised() {
    for (id, text, first) in [
        ("2206", "3 2/010/000", "height"),
        ("2206", "3 1/010", "height"),
        ("1261", "2 3/010/000", "width"),
        ("5427", "1/1 3/.@.", "width"),
        ("7576", "2 3/0 -1 0/0 0 1", "width"),
        ("7569", "2 3 1/0 -1 0/0 0 1", "width"),
        ("1600", "1/2 3/0 1 0/0 0 0", "width"),
    ] {
        let help = format!("the width and the height look swapped: this problem gives the {first} first");
        assert_eq!(read(id, text).unwrap_err().help(), help, "{id}");
    }
    assert_eq!(read("2206", "2 3/0100/0000").unwrap_err().help(), "mend the row or the size");
}
