//! The problems.

use super::{lessons, rules};
use crate::language::Text;
use crate::problem::{Cells, Constraint, Definition, Field, Form, Format, Limits, Listing, Meaning, Site};
use crate::rules::Axis;

const LONGEST_SIDE: usize = 300;

const fn coordinate(letter: &'static str, axis: Axis, name: Text) -> Field {
    Field::new(letter, Meaning::Coordinate(axis, name), 0..=LONGEST_SIDE - 1)
}

pub(super) static KNIGHT: Listing = Listing::new(Site::Baekjoon, 7562, |id| {
    Definition {
        id,
        title: Text::new("Knight Moves", "나이트의 이동").into(),
        ruleset: &rules::KNIGHT,
        format: Format {
            cases: Some(Field::new("T", Meaning::Number(Text::new("cases", "케이스의 수")), 1..=100)),
            cells: Cells::Unwritten,
            ..Format::new(&[
                &[Field::new("L", Meaning::Side, 4..=LONGEST_SIDE)],
                &[
                    coordinate("x1", Axis::Rows, Text::new("the start's row", "출발 칸의 행")),
                    coordinate("y1", Axis::Cols, Text::new("the start's column", "출발 칸의 열")),
                ],
                &[
                    coordinate("x2", Axis::Rows, Text::new("the goal's row", "도착 칸의 행")),
                    coordinate("y2", Axis::Cols, Text::new("the goal's column", "도착 칸의 열")),
                ],
            ])
        },
        constraints: Vec::new(),
        max_moves: None,
        form: Form::Count { start: 0 },
        unsolved: "-1".into(),
        limits: Limits::new(1, 256),
        story: Text::new(
            concat!(
                include_str!("story.en.md"),
                "\nA knight stands on an empty board of L rows and L columns, numbered from 0 to L-1. It moves only by \
                 such jumps, and must reach a given cell."
            ),
            concat!(
                include_str!("story.ko.md"),
                "\nL행 L열의 빈 체스판에 나이트가 하나 있고, 행과 열의 번호는 0부터 L-1까지다. 나이트는 점프만으로 주어진 \
                 칸까지 가야 한다."
            ),
        ).into(),
        output: Text::new(
            "For each case, print a line with the fewest jumps.",
            "케이스마다 한 줄에 최소 점프 횟수를 출력한다.",
        ).into(),
        summary: Text::new("the fewest jumps on an empty board", "빈 체스판에서의 최소 점프 횟수").into(),
        lesson: lessons::KNIGHT,
        example: "2\n6\n0 0\n1 1\n5\n2 3\n2 3\n".into(),
    }
});

pub(super) static MONKEY: Listing = Listing::new(Site::Baekjoon, 1600, |id| {
    Definition {
        id,
        title: Text::new("The Monkey Who Would Be a Horse", "말이 되고픈 원숭이").into(),
        ruleset: &rules::MONKEY,
        format: Format {
            cells: Cells::Spaced,
            ..Format::new(&[
                &[Field::new("K", Meaning::Number(Text::new("jumps allowed", "점프할 수 있는 횟수")), 0..=30)],
                &[Field::new("W", Meaning::Cols, 1..=200), Field::new("H", Meaning::Rows, 1..=200)],
            ])
        },
        constraints: vec![Constraint::OPEN_CORNERS],
        max_moves: None,
        form: Form::Count { start: 0 },
        unsolved: "-1".into(),
        limits: Limits::new(2, 256),
        story: Text::new(
            concat!(
                include_str!("story.en.md"),
                "\nA monkey must go from the top left to the bottom right of a field of H rows and W columns, some of \
                 whose cells are blocked. A move is a step of one cell up, down, left or right or, at most K times in \
                 all, a knight's jump. No move may end on a block, but a jump may pass over one."
            ),
            concat!(
                include_str!("story.ko.md"),
                "\n원숭이가 H행 W열 격자의 왼쪽 위 칸에서 오른쪽 아래 칸까지 가려고 한다. 일부 칸에는 장애물이 있다. 한 \
                 번의 동작으로 위, 아래, 왼쪽, 오른쪽으로 한 칸 걷거나 나이트처럼 점프할 수 있는데, 점프는 모두 합쳐 \
                 K번까지다. 장애물이 있는 칸에는 설 수 없지만 점프로 뛰어넘을 수는 있다."
            ),
        ).into(),
        output: Text::new(
            "Print the fewest moves, or -1 if the monkey cannot get there.",
            "최소 동작 수를 출력한다. 도착할 수 없으면 -1을 출력한다.",
        ).into(),
        summary: Text::new("the fewest moves, with at most K jumps", "점프를 K번까지 쓸 때의 최소 동작 수").into(),
        lesson: lessons::MONKEY,
        example: "1\n5 3\n0 0 0 1 0\n0 1 0 1 1\n0 0 0 1 0\n".into(),
    }
});
