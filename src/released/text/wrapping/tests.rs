use std::io::Read;

use proptest::prelude::*;

use crate::Board;
use crate::released::samples::any_board;
use crate::released::text::Reader;
use crate::released::text::tests::{assert_reads, read};
use crate::testing::seeded;

/// Ways to keep a board in source code. `«before¦after¦between»` stands for its rows, `@` within that for
/// a row's cells in single quotes, and `%` for its size line.
const FORMS: &[&str] = &[
    "// my case\n// %\n«// ¦¦\n»",
    "//%\n«//¦¦\n»",
    "# title\n#\n# %\n«# ¦¦\n»\n#",
    "> %\n«> ¦¦\n»",
    "/*\n«¦¦\n»\n*/",
    "/**\n * Example\n * %\n« * ¦¦\n»\n */",
    "int n; /* %\n«¦¦\n» */",
    "// String[] b = {\n«//   \"¦\"¦,\n»\n// };",
    "# b = [«'¦'¦, »]",
    "s = \"\"\"%\n«¦¦\n»\"\"\"",
    "s = '''\\\n«¦¦\n»\n'''.split()",
    "val s = \"\"\"\n«    |¦¦\n»\n\"\"\".trimMargin()",
    "const s = `%\n«¦¦\n»`.split('\\n');",
    "auto s = R\"x(%\n«¦¦\n»)x\";",
    "\"%\\n«¦\\n¦»\",",
    "run(\"%\\r\\n«¦¦\\r\\n»\", \"RR\")",
    "%\\n«¦\\n¦»",
    "String s = \"%\\n\" +\n«  \"¦\\n\"¦ +\n»;",
    "String s = \"%\"\n«  + \"\\n¦\"¦\n»;",
    "String s =\n«  \"¦\" + \"\\n\"¦ +\n»;",
    "istringstream in(\n  \"%\\n\"\n«  \"¦\\n\"¦\n»);",
    "char *s = \"%\\n\\\n«¦\\n\\¦\n»\n\";",
    "board = [«\"¦\"¦,\n»]",
    "board = [  # the rows\n«    '¦',  # a row¦\n    # '###',\n\n»\n]",
    "%\nboard = (\n«  \"¦\",¦\n»\n)",
    "lines = ['%\\n', «'¦\\n'¦, »]",
    "'\\n'.join([«'¦'¦, »])",
    "[«list(\"¦\")¦, »]",
    "[«[...\"¦\"]¦,\n»]",
    "String[] b = new String[] {«\"¦\"¦, »};",
    "char[][] b = {\n«  \"¦\".toCharArray()¦, // row\n»\n};",
    "char b[9][9] =\n{\n«  /* row */ \"¦\"¦,\n»\n};",
    "std::vector<std::string> b{«\"¦\"¦, »};",
    "auto b = std::vector{«\"¦\"s¦, »};",
    "\"%\\\\n«¦\\\\n¦»\"",
    "at = [find(c) for c in 'RB']\nreport(error)\nlog('error')\nb = [list(r) for r in [«'¦'¦, »]]",
    "vector<vector<char>> b = {«{@¦}¦,\n»};",
    "char[][] b = {«new char[]{@¦}¦, »};",
    "val b = arrayOf(«charArrayOf(@¦)¦,\n»)",
    "val b = listOf<String>(\n«\"¦\"¦,\n»\n)",
    "assertEquals(2, solve(List.of(«\"¦\"¦, »)));",
    "List<String> b = new ArrayList<>();\n«b.add(\"¦\");¦\n»",
    "«b[0] = \"¦\";¦\n»\nrun(b);",
    "s = \"\"\n«  + \"¦\\n\"¦\n»;",
    "s = «\"¦\\n\"¦\ns += »",
    "s = («\"¦\\n\"¦\n  # next\n»)",
    "«\"¦\"¦, » => 2",
    "{\n%\n«¦¦\n»\n}",
    "sb.append(\"%\\n\")«.append(\"¦\\n\")¦\n»;",
    "Input: grid = [«[@¦]¦,»]\nOutput: 2",
    "{\"name\": \"one\", \"board\": [«\"¦\"¦, »], \"moves\": 2}",
    "{\n  \"input\": \"%\\n«¦\\n¦»\",\n  \"output\": \"2\"\n}",
    "0)\n{«\"¦\"¦,\n»}\nReturns: 2",
    "1) {«\"¦\"¦, »}",
    "class T {\n  @Test\n  void t() {\n    int[] dx = {0, 1, 0, -1};\n    String[] b = {«\"¦\"¦, »};\n    if (m[r][b] == 'R') b = 0;\n  }\n}",
    "import sys\ndx = [(0, 1), (1, 0)]\ndef f(r, b):\n    if m[r][b] in 'RB':\n        b = 0\n    print(-1)\n\"\"\"\n%\n«¦¦\n»\n\"\"\"",
];

#[rustfmt::skip]
const SCRAPS: &[&str] = &[
    "[", "]", "{", "}", "(", ")", "\"", "'", "`", "\"\"\"", "R\"(", ",", ";", ":", "=", "+", "*", "\\", "\\n", "\n", "\n",
    " ", "//", "# ", "/*", "*/", "#", "0", "3", "1 3", "R.O", "'o'", "\"o.o\"", "x", ".add", "listOf", "가", "＃",
];

fn write(form: &str, board: &Board) -> String {
    let clean = board.to_string();
    let (size, rows) = clean.split_once('\n').unwrap();
    let (head, rest) = form.split_once('«').unwrap();
    let (each, tail) = rest.split_once('»').unwrap();
    let [before, after, between] = each.split('¦').collect::<Vec<_>>()[..] else { panic!("{form}") };
    let row = |row: &str| match before.strip_suffix('@') {
        Some(before) => {
            let cells: Vec<_> = row.chars().map(|cell| format!("'{cell}'")).collect();
            format!("{before}{}{after}", cells.join(", "))
        }
        None => format!("{before}{row}{after}"),
    };
    format!("{}{}{tail}\n", head.replace('%', size), rows.lines().map(row).collect::<Vec<_>>().join(between))
}

fn wide_board() -> impl Strategy<Value = Board> {
    any_board()
        .prop_filter("too thin to tell", |board| board.size().rows > 1 && board.size().cols > 3)
        .prop_filter("each row could be a board", |board| {
            board.to_string().lines().skip(1).any(|row| row.parse::<Board>().is_err())
        })
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn wrapped_boards_read_as_the_clean_ones(
        wrapped in prop::collection::vec((prop::sample::select(FORMS), wide_board()), 1..4),
    ) {
        let texts: Vec<_> = wrapped.iter().map(|(form, board)| write(form, board)).collect();
        let boards: Vec<_> = wrapped.into_iter().map(|(_, board)| Ok(board)).collect();
        prop_assert_eq!(read(texts.join("\n")), boards, "{}", texts.join("\n"));
    }

    #[test]
    fn any_scraps_of_code_read_the_same_in_pieces(
        scraps in prop::collection::vec(prop::sample::select(SCRAPS), 0..40),
    ) {
        prop_assert!(!read(scraps.concat()).is_empty());
    }

    #[test]
    fn a_damaged_wrapped_board_is_neither_dropped_nor_misread(
        form in prop::sample::select(FORMS),
        board in wide_board(),
        row: prop::sample::Index,
        damage in prop::sample::select(&["", "x", "2", "?", "ㄱ", "##"][..]),
    ) {
        let clean = board.to_string();
        let row = clean.lines().nth(1 + row.index(board.size().rows)).unwrap();
        let text = write(form, &board);
        let damaged = text.replacen(row, &format!("{}{damage}{}", &row[..1], &row[2..]), 1);
        prop_assume!(damaged != text);
        let results = read(format!("o.o\n\n{damaged}"));
        prop_assert!(results.len() > 1 && results[1..].iter().all(Result::is_err), "{damaged} gave {results:?}");
    }
}

#[test]
fn brackets_and_quotes_part_boards() {
    for text in [
        "['R.', 'O.']\n['R.', '.O']",
        "[['R.','O.'],['R.','.O']]",
        "[[['R','.'],['O','.']],[['R','.'],['.','O']]]",
        "a = 'R.\\nO.'\nb = 'R.\\n.O'",
        "['R.\\nO.', 'R.\\n.O']",
        "\"R.\\nO.\\n\"\n\"R.\\n.O\\n\"",
        "cases = [(['R.', 'O.'], 1), (['R.', '.O'], 2)]",
        "{'a': ['R.', 'O.'], 'b': ['R.', '.O']}",
        "/* R.\nO. */\n/* R.\n.O */",
        "// R.\n// O.\n//\n// R.\n// .O",
        "// R.\n// O.\nR.\n.O",
        "tests.append('R.\\nO.')\ntests.append('R.\\n.O')",
        "a.add(\"R.\");\na.add(\"O.\");\nList<String> b = new ArrayList<>();\nb.add(\"R.\");\nb.add(\".O\");",
        "[R., O.]\n[R., .O]",
    ] {
        assert_reads(text, &["R./O.", "R./.O"]);
    }
    for text in [
        "a = 'R.O'\nb = 'RO.'",
        "solve('R.O'); solve('RO.');",
        "a = ['R.O']\nb = ['RO.']",
        "[[['R','.','O']],[['R','O','.']]]",
    ] {
        assert_reads(text, &["R.O", "RO."]);
    }
}

#[test]
fn pretty_json_has_the_shape_of_its_brackets() {
    for rows in ["R./.O", "R.O", "R/./O", "BBB/010/EEE"] {
        let cell =
            |cell: char| cell.to_digit(2).map_or_else(|| cell.to_string().into(), serde_json::Value::from);
        let cells: Vec<Vec<_>> = rows.split('/').map(|row| row.chars().map(cell).collect()).collect();
        assert_reads(&serde_json::to_string_pretty(&cells).unwrap(), &[rows]);
        assert_reads(&serde_json::to_string_pretty(&[&cells, &cells]).unwrap(), &[rows, rows]);
    }
}

#[test]
fn printed_rows_are_one_board() {
    for text in [
        "['R', '.']\n['.', 'O']",
        "[['R' '.']\n ['.' 'O']]",
        "[R, .]\n[., O]",
        "{\n'R','.'\n'.','O'\n}",
        "['R.']\n['.O']",
        "\"R\",\".\"\n\".\",\"O\"",
    ] {
        assert_reads(text, &["R./.O"]);
    }
    assert_reads("board = [\"#.\",\n\"o#\",\n\".o\"]\n", &["#./o#/.o"]);
}

#[test]
fn titles_are_not_taken_for_code() {
    for title in [
        "# 2",
        "# Title\n# 2",
        "Tom's maze (1",
        "[예제 1]",
        "(2)",
        "sad :(",
        "Move 'R', 'B' and `O`",
        "see [this",
        "[link](https://example.com/a)",
    ] {
        assert_reads(&format!("{title}\nR.\n.O\n\n{title}\n# o\no #\n"), &["R./.O", "#o/o#"]);
        assert_reads(&format!("{title}\n['R', '.']\n['.', 'O']\n"), &["R./.O"]);
    }
    assert_reads("# one\n# two\n#\no\no\n", &["#/o/o"]);
}

#[test]
fn what_stays_in_doubt_is_refused() {
    const COMPUTED: &str = "line 1: this part of the board is worked out by code";
    for (text, message) in [
        ("['R.O']\n['RO.']", "line 1: these could be the rows of one board, or a board each"),
        ("[('R.O', 1), ('RO.', 1)]", "line 1: these could be the rows of one board, or a board each"),
        ("['R.', 'O.',\n\n'R.', '.O']", "line 1: these could be the rows of one board, or a board each"),
        ("b = ['R.',\n'.O',\n", "line 1: the bracket is not closed"),
        ("s = '''R.\n.O\n", "line 1: the quote is not closed"),
        ("b = ['R.O',\n'...]\n]", "line 2: the quote is not closed"),
        ("b = ['S.G', 'XXX']", "line 1: `S` is not a cell of any puzzle"),
        ("['R', '.',\n'.', 'O']", "line 1: this could be one row or one column"),
        ("b = ['XXX', 'R.O']", "line 1: `X` is not a cell of any puzzle"),
        ("b = [['R', ' ', 'O']]", "line 1: this cell is empty"),
        ("b = [wall, 'R.O']", COMPUTED),
        ("b = ['R.O', wall()]", COMPUTED),
        ("b = ['...' * 1, 'R.O']", COMPUTED),
        ("b = ['R.O', '...'] * 2", COMPUTED),
        ("s = 'R.O' + '...'", COMPUTED),
        ("s = 'R.O\\n...\\n' + more", COMPUTED),
        ("s = `${wall}\nR.O`", "line 1: `$` is not a cell of any puzzle"),
    ] {
        assert_eq!(read(text), [Err(message.to_owned())], "{text:?}");
    }
}

#[test]
fn errors_are_placed_in_the_text_as_written() {
    for (text, place) in [
        ("board = ['####', 'BR0#']", "a:1:21"),
        ("s = \"2 4\\n####\\nBR0#\"", "a:1:19"),
        ("// 2 4\n// ####\n// BR0#", "a:3:6"),
        ("[[\n  'R',\n  '.',\n  '#',\n  '0'\n]]", "a:5:4"),
    ] {
        let report = text.parse::<Board>().unwrap_err().report("a");
        assert!(report.contains(place), "{report}");
    }
}

#[test]
fn boards_come_out_of_an_array_that_never_ends() {
    struct Endless(std::iter::Cycle<std::str::Bytes<'static>>);
    impl Read for Endless {
        fn read(&mut self, buffer: &mut [u8]) -> std::io::Result<usize> {
            buffer.fill_with(|| self.0.next().unwrap());
            Ok(buffer.len())
        }
    }
    for element in ["['R.', '.O'],\n", "'R.\\n.O',\n"] {
        let mut boards = Reader::new(b"[\n".chain(Endless(element.bytes().cycle()))).take(100);
        assert!(boards.all(|sheet| sheet.unwrap().to_board().is_ok()));
    }
}
