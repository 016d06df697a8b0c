//! The four problems, which differ only in their move limit and their output.

use super::{RULESET, lessons};
use crate::language::Text;
use crate::problem::{Definition, Field, Form, Format, Id, Limits, Listing, Meaning, Site};

const HEADER: &[&[Field]] =
    &[&[Field::new("N", Meaning::Rows, 3..=10), Field::new("M", Meaning::Cols, 3..=10)]];

fn counted(id: Id) -> Definition {
    Definition {
        id,
        title: Text::new("Marble Escape 2", "구슬 탈출 2").into(),
        ruleset: &RULESET,
        format: Format { is_walled: true, ..Format::new(HEADER) },
        constraints: Vec::new(),
        max_moves: Some(10),
        form: Form::Count { start: 0 },
        unsolved: "-1".into(),
        limits: Limits::new(2, 512),
        story: Text::new(include_str!("story.en.md"), include_str!("story.ko.md")).into(),
        output: Text::new(
            "Print the fewest moves that win, or -1 if you cannot win in 10 moves or fewer.",
            "성공하는 데 필요한 최소 동작 수를 출력한다. 10번 이하의 동작으로 성공할 수 없으면 -1을 출력한다.",
        ).into(),
        summary: Text::new("the fewest tilts, within 10", "최소 동작 수, 10번 이내").into(),
        lesson: lessons::COUNTED,
        example: "6 8\n########\n#R..#..#\n#.#....#\n#...#O.#\n#.B...##\n########\n".into(),
    }
}

pub(super) static WHETHER: Listing = Listing::new(Site::Baekjoon, 13459, |id| Definition {
    title: Text::new("Marble Escape", "구슬 탈출").into(),
    form: Form::One,
    unsolved: "0".into(),
    output: Text::new(
        "Print 1 if you can win in 10 moves or fewer, and 0 if not.",
        "10번 이하의 동작으로 성공할 수 있으면 1을, 없으면 0을 출력한다.",
    )
    .into(),
    summary: Text::new("whether it can be won within 10 tilts", "10번 이내의 성공 여부").into(),
    lesson: lessons::WHETHER,
    ..counted(id)
});

pub(super) static FEWEST: Listing = Listing::new(Site::Baekjoon, 13460, counted);

pub(super) static WITH_MOVES: Listing = Listing::new(Site::Baekjoon, 15644, |id| {
    Definition {
        title: Text::new("Marble Escape 3", "구슬 탈출 3").into(),
        form: Form::CountAndMoves,
        output: Text::new(
            "Print the fewest moves that win, or -1 if you cannot win in 10 moves or fewer. If you can, print the moves on \
             a second line as the letters U, D, L and R, without spaces. U is toward the first row and L toward the first \
             column. Any shortest sequence is accepted.",
            "성공하는 데 필요한 최소 동작 수를 출력한다. 10번 이하의 동작으로 성공할 수 없으면 -1을 출력한다. 성공할 수 \
             있으면 둘째 줄에 동작을 U, D, L, R로 공백 없이 출력한다. U는 첫 행 쪽, L은 첫 열 쪽이다. 가장 짧은 방법이 \
             여럿이면 어느 것이든 정답이다.",
        ).into(),
        summary: Text::new("the fewest tilts and their order, within 10", "최소 동작 수와 그 순서, 10번 이내").into(),
        lesson: lessons::WITH_MOVES,
        ..counted(id)
    }
});

pub(super) static UNLIMITED: Listing = Listing::new(Site::Baekjoon, 15653, |id| Definition {
    title: Text::new("Marble Escape 4", "구슬 탈출 4").into(),
    max_moves: None,
    output: Text::new(
        "Print the fewest moves that win, or -1 if you cannot win.",
        "성공하는 데 필요한 최소 동작 수를 출력한다. 성공할 수 없으면 -1을 출력한다.",
    )
    .into(),
    summary: Text::new("the fewest tilts", "최소 동작 수").into(),
    lesson: lessons::UNLIMITED,
    ..counted(id)
});
