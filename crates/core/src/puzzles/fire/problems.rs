//! The problems.

use super::lessons;
use super::rules::{FIRE, FROM_FIRE, FROM_WATER, RUNNER, WALL};
use crate::language::Text;
use crate::problem::{Definition, Field, Form, Format, Id, Limits, Listing, Meaning, Site};

fn escape(id: Id) -> Definition {
    Definition {
        id,
        title: Text::new("Fire!", "불!").into(),
        ruleset: &FROM_FIRE,
        format: Format::new(&[&[
            Field::new("R", Meaning::Rows, 1..=1000),
            Field::new("C", Meaning::Cols, 1..=1000),
        ]]),
        constraints: Vec::new(),
        max_moves: None,
        form: Form::Count { start: 0 },
        unsolved: "IMPOSSIBLE".into(),
        limits: Limits::new(1, 256),
        story: Text::new(include_str!("story.en.md"), include_str!("story.ko.md")).into(),
        output: Text::new(
            "Print the fewest moves that take you outside, or IMPOSSIBLE if you cannot get out.",
            "밖으로 나가는 데 필요한 최소 이동 횟수를 출력한다. 나갈 수 없으면 IMPOSSIBLE을 출력한다.",
        )
        .into(),
        summary: Text::new("the quickest way out of a fire", "불을 피해 나가는 최소 시간").into(),
        lesson: lessons::ESCAPE,
        example: "5 6\n###.##\n#F...#\n###.##\n#.J...\n######\n".into(),
    }
}

pub(super) static ONE_FIRE: Listing = Listing::new(Site::Baekjoon, 4179, escape);

pub(super) static MANY_FIRES: Listing = Listing::new(Site::Baekjoon, 5427, |id| {
    Definition {
        title: Text::new("Fire", "불").into(),
        format: Format {
            cases: Some(Field::new("T", Meaning::Number(Text::new("cases", "케이스의 수")), 1..=100)),
            spellings: vec![(RUNNER, "@".into()), (FIRE, "*".into())],
            ..Format::new(&[&[
                Field::new("w", Meaning::Cols, 1..=1000),
                Field::new("h", Meaning::Rows, 1..=1000),
            ]])
        },
        output: Text::new(
            "For each case, print a line with the fewest moves that take you outside, or IMPOSSIBLE if you cannot get out.",
            "케이스마다 한 줄에, 밖으로 나가는 데 필요한 최소 이동 횟수를 출력한다. 나갈 수 없으면 IMPOSSIBLE을 출력한다.",
        ).into(),
        summary: Text::new("the same, for several buildings", "같은 문제, 케이스 여러 개").into(),
        lesson: lessons::MANY_FIRES,
        example: "2\n6 4\n######\n#*.@..\n#.##.#\n######\n5 3\n##.##\n#@.*#\n#####\n".into(),
        ..escape(id)
    }
});

pub(super) static TO_THE_DEN: Listing = Listing::new(Site::Baekjoon, 3055, |id| Definition {
    title: Text::new("Escape", "탈출").into(),
    ruleset: &FROM_WATER,
    format: Format {
        spellings: vec![(WALL, "X".into())],
        ..Format::new(&[&[Field::new("R", Meaning::Rows, 1..=50), Field::new("C", Meaning::Cols, 1..=50)]])
    },
    unsolved: "KAKTUS".into(),
    limits: Limits::new(1, 128),
    story: Text::new(include_str!("flood.en.md"), include_str!("flood.ko.md")).into(),
    output: Text::new(
        "Print the fewest moves that bring the hedgehog to the den, or KAKTUS if it cannot get there.",
        "고슴도치가 굴에 도착하는 데 필요한 최소 이동 횟수를 출력한다. 도착할 수 없으면 KAKTUS를 출력한다.",
    )
    .into(),
    summary: Text::new("the quickest way to a den in a flood", "물을 피해 굴까지 가는 최소 시간").into(),
    lesson: lessons::TO_THE_DEN,
    example: "4 5\n*..XD\n.X.X.\nXX...\nXXS.X\n".into(),
    ..escape(id)
});
