//! The problem.

use super::{RULESET, lessons};
use crate::language::Text;
use crate::problem::{Definition, Field, Form, Format, Limits, Listing, Meaning, Site};

pub(super) static FEWEST: Listing = Listing::new(Site::Baekjoon, 16197, |id| Definition {
    id,
    title: Text::new("Two Coins", "두 동전").into(),
    ruleset: &RULESET,
    format: Format::new(&[&[Field::new("N", Meaning::Rows, 1..=20), Field::new("M", Meaning::Cols, 1..=20)]]),
    constraints: Vec::new(),
    max_moves: Some(10),
    form: Form::Count { start: 0 },
    unsolved: "-1".into(),
    limits: Limits::new(2, 512),
    story: Text::new(include_str!("story.en.md"), include_str!("story.ko.md")).into(),
    output: Text::new(
        "Print the fewest moves that win, or -1 if you cannot win in 10 moves or fewer.",
        "성공하는 데 필요한 최소 동작 수를 출력한다. 10번 이하의 동작으로 성공할 수 없으면 -1을 출력한다.",
    )
    .into(),
    summary: Text::new("the fewest presses, within 10", "최소 동작 수, 10번 이내").into(),
    lesson: lessons::FEWEST,
    example: "5 7\n###.###\n#o#...#\n#...#.#\n#.#..o#\n#######\n".into(),
});
