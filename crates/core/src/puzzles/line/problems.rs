//! The problems.

use super::rules::{self, FARTHEST};
use super::{growth, lessons};
use crate::language::Text;
use crate::problem::{
    Cells, Constraint, Definition, Field, Form, Format, Id, Limits, Listing, Meaning, Site,
};

fn seek(id: Id) -> Definition {
    Definition {
        id,
        title: Text::new("Hide and Seek", "숨바꼭질").into(),
        ruleset: &rules::TIMED,
        format: Format {
            cells: Cells::Unwritten,
            ..Format::new(&[&[
                Field::new("N", Meaning::Number(Text::new("the start", "출발 위치")), 0..=FARTHEST),
                Field::new("K", Meaning::Number(Text::new("the goal", "목표 위치")), 0..=FARTHEST),
            ]])
        },
        constraints: Vec::new(),
        max_moves: None,
        form: Form::Count { start: 0 },
        unsolved: "-1".into(),
        limits: Limits::new(2, 128),
        story: Text::new(
            concat!(include_str!("story.en.md"), "\nEach of the three moves takes one second."),
            concat!(include_str!("story.ko.md"), "\n세 가지 이동 모두 1초가 걸린다."),
        )
        .into(),
        output: Text::new(
            "Print the fewest seconds in which you can reach K.",
            "K에 도착하는 데 걸리는 최소 시간을 초 단위로 출력한다.",
        )
        .into(),
        summary: Text::new("the least time by -1, +1 and doubling", "-1, +1, 두 배로 가는 최소 시간").into(),
        lesson: lessons::SEEK,
        example: "6 23\n".into(),
    }
}

pub(super) static TIMED: Listing = Listing::new(Site::Baekjoon, 1697, seek);

pub(super) static FREE_DOUBLING: Listing = Listing::new(Site::Baekjoon, 13549, |id| Definition {
    title: Text::new("Hide and Seek 3", "숨바꼭질 3").into(),
    ruleset: &rules::FREE_DOUBLING,
    limits: Limits::new(2, 512),
    story: Text::new(
        concat!(include_str!("story.en.md"), "\nWalking takes one second, and leaping takes no time at all."),
        concat!(include_str!("story.ko.md"), "\n걷는 데는 1초가 걸리고, 순간이동에는 시간이 들지 않는다."),
    )
    .into(),
    summary: Text::new("the same, when doubling is free", "같은 문제, 두 배는 0초").into(),
    lesson: lessons::FREE_DOUBLING,
    ..seek(id)
});

pub(super) const LARGEST_GOAL: usize = 1_000_000;

const BELOW_THE_GOAL: Constraint = Constraint {
    id: "below-the-goal",
    promise: Text::new("x is at most y, and n is less than y", "x는 y 이하, n은 y 미만"),
    breach: Text::new("x or n is too large", "x나 n이 너무 큼"),
    holds: |case| matches!(case.setup().numbers[..], [start, goal, addend] if start <= goal && addend < goal),
};

fn three_numbers() -> Format {
    let fields = [
        Field::new("x", Meaning::Number(Text::new("the start", "처음 수")), 1..=LARGEST_GOAL),
        Field::new("y", Meaning::Number(Text::new("the goal", "목표 수")), 1..=LARGEST_GOAL),
        Field::new("n", Meaning::Number(Text::new("what can be added", "더하는 수")), 1..=LARGEST_GOAL - 1),
    ];
    Format {
        cells: Cells::Unwritten,
        ..Format::function(Site::Programmers, "int solution(int x, int y, int n)", &fields)
    }
}

pub(super) static GROWTH: Listing = Listing::new(Site::Programmers, 154538, |id| Definition {
    title: Text::new("Transforming a Number", "숫자 변환하기").into(),
    ruleset: &growth::RULESET,
    format: three_numbers(),
    constraints: vec![BELOW_THE_GOAL],
    limits: Limits::new(3, 512),
    story: Text::new(
        "You have the number x and want the number y. One operation adds n to your number, or doubles it, or \
         triples it.",
        "수 x를 y로 만들려고 한다. 연산 한 번으로 지금의 수에 n을 더하거나, 2를 곱하거나, 3을 곱할 수 \
         있다.",
    )
    .into(),
    output: Text::new(
        "Return the fewest operations, or -1 if y cannot be made.",
        "필요한 최소 연산 횟수를 반환한다. y를 만들 수 없으면 -1을 반환한다.",
    )
    .into(),
    summary: Text::new("from x to y by +n, doubling and tripling", "+n, 두 배, 세 배로 x에서 y까지").into(),
    lesson: lessons::GROWTH,
    example: "4\n33\n3\n".into(),
    ..seek(id)
});
