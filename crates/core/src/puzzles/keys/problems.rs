//! The problems.

use super::lessons;
use super::rules::{EVERY_KEY, EXIT, FLOOR, KEYS, LEVER, RULESET, WALKER, WALL, WITH_LEVER};
use crate::language::Text;
use crate::problem::{Constraint, Definition, Field, Form, Format, Id, Limits, Listing, Meaning, Site};

fn escape(id: Id) -> Definition {
    Definition {
        id,
        title: Text::new("The Moon Is Rising, Let's Go", "달이 차오른다, 가자.").into(),
        ruleset: &RULESET,
        format: Format::new(&[&[
            Field::new("N", Meaning::Rows, 1..=50),
            Field::new("M", Meaning::Cols, 1..=50),
        ]]),
        constraints: Vec::new(),
        max_moves: None,
        form: Form::Count { start: 0 },
        unsolved: "-1".into(),
        limits: Limits::new(2, 128),
        story: Text::new(include_str!("story.en.md"), include_str!("story.ko.md")).into(),
        output: Text::new(
            "Print the fewest moves that reach an exit, or -1 if none can be reached.",
            "출구에 도착하는 데 필요한 최소 이동 횟수를 출력한다. 어느 출구에도 갈 수 없으면 -1을 출력한다.",
        )
        .into(),
        summary: Text::new("the fewest moves to an exit", "출구까지의 최소 이동 횟수").into(),
        lesson: lessons::FEWEST,
        example: "3 6\na.0.B1\n##A###\nb...C1\n".into(),
    }
}

pub(super) static FEWEST: Listing = Listing::new(Site::Baekjoon, 1194, escape);

const FIRST_LETTERS: Constraint = Constraint {
    id: "first-letters",
    promise: Text::new(
        "the keys are the first few letters, and each has its door",
        "열쇠는 a부터 차례로 있고 열쇠마다 문이 있음",
    ),
    breach: Text::new("a key or a door is missing", "빠진 열쇠나 문이 있음"),
    holds: |maze| {
        let counts = KEYS.map(|key| [key, key.to_ascii_uppercase()].map(|letter| maze.grid().count(letter)));
        counts.iter().all(|[keys, doors]| keys == doors) && counts.iter().rev().is_sorted()
    },
};

pub(super) static LEVER_FIRST: Listing = Listing::new(Site::Programmers, 159993, |id| {
    Definition {
        title: Text::new("Maze Escape", "미로 탈출").into(),
        ruleset: &WITH_LEVER,
        format: Format::function(
            Site::Programmers,
            "int solution(String[] maps)",
            &[Field::new("N", Meaning::Rows, 5..=100), Field::new("M", Meaning::Cols, 5..=100)],
        )
        .spelling(&[(FLOOR, "O"), (WALL, "X"), (WALKER, "S"), (LEVER, "L"), (EXIT, "E")]),
        limits: Limits::USUAL,
        story: Text::new(
            "You are in a maze of N rows and M columns. Its exit opens only once you have stood on the lever. A \
             move takes you one cell up, down, left or right, never into a wall or out of the maze. You may cross \
             any other cell as often as you like, and the exit too while it is still closed.",
            "N행 M열의 미로가 있다. 출구는 레버가 있는 칸에 다녀와야 열린다. 한 번에 위, 아래, 왼쪽, \
             오른쪽으로 한 칸 이동하며, 벽이나 미로 밖으로는 갈 수 없다. 그 밖의 칸은 몇 번이든 지날 수 있고, \
             아직 닫힌 출구도 지날 수 있다.",
        ).into(),
        output: Text::new(
            "Return the fewest moves that take you to the lever and then to the exit, or -1 if there is no way.",
            "레버를 거쳐 출구까지 가는 최소 이동 횟수를 반환한다. 갈 수 없으면 -1을 반환한다.",
        ).into(),
        summary: Text::new("to the lever, and then to the exit", "레버를 거쳐 출구까지").into(),
        lesson: lessons::LEVER_FIRST,
        example: concat!(r#"["SOEOX","XXXOX","OLOOX","OXXXX","OOOOO"]"#, "\n").into(),
        ..escape(id)
    }
});

pub(super) static COLLECT: Listing = Listing::new(Site::LeetCode, 864, |id| {
    Definition {
        title: Text::new("Shortest Path to Get All Keys", "열쇠를 모두 모으는 최단 경로").into(),
        ruleset: &EVERY_KEY,
        format: Format::function(
            Site::LeetCode,
            "int shortestPathAllKeys(String[] grid)",
            &[Field::new("N", Meaning::Rows, 1..=30), Field::new("M", Meaning::Cols, 1..=30)],
        )
        .spelling(&[(WALKER, "@")]),
        constraints: vec![FIRST_LETTERS],
        limits: Limits::USUAL,
        story: Text::new(
            "You are in a maze of N rows and M columns, with one to six keys. A move takes you one cell up, down, \
             left or right, never into a wall or out of the maze. Entering a cell with a key picks the key up. \
             You can enter a door only if you hold the key with the same letter.",
            "열쇠가 1~6개 놓인 N행 M열의 미로가 있다. 한 번에 위, 아래, 왼쪽, 오른쪽으로 한 칸 이동하며, \
             벽이나 미로 밖으로는 갈 수 없다. 열쇠가 있는 칸에 들어가면 그 열쇠를 줍는다. 문에는 같은 글자의 \
             열쇠가 있어야 들어갈 수 있다.",
        ).into(),
        output: Text::new(
            "Return the fewest moves that collect every key, or -1 if that cannot be done.",
            "열쇠를 모두 모으는 최소 이동 횟수를 반환한다. 모두 모을 수 없으면 -1을 반환한다.",
        ).into(),
        summary: Text::new(
            "the fewest moves to collect every key",
            "열쇠를 모두 모으는 최소 이동 횟수",
        ).into(),
        lesson: lessons::COLLECT,
        example: concat!(r#"["a.@#b",".#A..","..B#."]"#, "\n").into(),
        ..escape(id)
    }
});
