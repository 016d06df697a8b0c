//! The problem.

use super::{RULESET, lessons};
use crate::language::Text;
use crate::problem::{Definition, Field, Form, Format, Limits, Listing, Meaning, Site};

pub(super) static FEWEST: Listing = Listing::new(Site::Baekjoon, 1938, |id| Definition {
    id,
    title: Text::new("Moving a Log", "통나무 옮기기").into(),
    ruleset: &RULESET,
    format: Format::new(&[&[Field::new("N", Meaning::Side, 4..=50)]]),
    constraints: Vec::new(),
    max_moves: None,
    form: Form::Count { start: 0 },
    unsolved: "0".into(),
    limits: Limits::new(2, 128),
    story: Text::new(include_str!("story.en.md"), include_str!("story.ko.md")).into(),
    output: Text::new(
        "Print the fewest moves that win, or 0 if you cannot win.",
        "성공하는 데 필요한 최소 동작 수를 출력한다. 성공할 수 없으면 0을 출력한다.",
    )
    .into(),
    summary: Text::new("the fewest moves", "최소 동작 수").into(),
    lesson: lessons::FEWEST,
    example: "6\nBBB001\n000000\n010000\n00000E\n00100E\n10000E\n".into(),
});
