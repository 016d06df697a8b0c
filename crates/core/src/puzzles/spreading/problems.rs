//! The problems.

use super::lessons;
use super::rules::{EMPTY, ORANGES, RIPE, RULESET, UNRIPE};
use crate::language::Text;
use crate::problem::{
    Cells, Constraint, Definition, Field, Form, Format, Id, Limits, Listing, Meaning, Site,
};

fn spaced(header: &[&[Field]]) -> Format {
    Format { cells: Cells::Spaced, spellings: vec![(EMPTY, "-1".into())], ..Format::new(header) }
}

fn ripen(id: Id) -> Definition {
    Definition {
        id,
        title: Text::new("Tomatoes", "토마토").into(),
        ruleset: &RULESET,
        format: spaced(&[&[Field::new("M", Meaning::Cols, 2..=1000), Field::new("N", Meaning::Rows, 2..=1000)]]),
        constraints: vec![Constraint {
            id: "not-empty",
            promise: Text::new("there is at least one tomato", "토마토가 하나 이상 있음"),
            breach: Text::new("there is none", "하나도 없음"),
holds: |tomatoes| tomatoes.grid().symbols().iter().any(|&symbol| symbol != EMPTY),
        }],
        max_moves: None,
        form: Form::Count { start: 0 },
        unsolved: "-1".into(),
        limits: Limits::new(1, 256),
        story: Text::new(include_str!("story.en.md"), include_str!("story.ko.md")).into(),
        output: Text::new(
            "Print the number of days until no tomato is unripe: 0 if none is at the start, and -1 if one never ripens.",
            "토마토가 모두 익을 때까지 걸리는 날수를 출력한다. 처음부터 모두 익어 있으면 0을, 끝내 익지 않는 토마토가 \
             있으면 -1을 출력한다.",
        ).into(),
        summary: Text::new("the days until all are ripe", "모두 익을 때까지의 날수").into(),
        lesson: lessons::RIPEN,
        example: "5 3\n1 0 -1 0 0\n-1 0 -1 0 -1\n0 0 0 0 1\n".into(),
    }
}

pub(super) static FLAT: Listing = Listing::new(Site::Baekjoon, 7576, ripen);

pub(super) static LAYERED: Listing = Listing::new(Site::Baekjoon, 7569, |id| {
    Definition {
        title: Text::new("Tomatoes in Layers", "토마토").into(),
        format: spaced(&[&[
            Field::new("M", Meaning::Cols, 2..=100),
            Field::new("N", Meaning::Rows, 2..=100),
            Field::new("H", Meaning::Layers, 1..=100),
        ]]),
        story: Text::new(
            concat!(
                include_str!("story.en.md"),
                "\nH such boxes are stacked. A ripe tomato also ripens those in the same place in the boxes just over and \
                 under its own, so it has up to six neighbours."
            ),
            concat!(
                include_str!("story.ko.md"),
                "\n이런 상자가 H층으로 쌓여 있다. 익은 토마토는 바로 위층과 아래층의 같은 자리에 있는 토마토도 익게 하므로, \
                 이웃은 최대 여섯이다."
            ),
        ).into(),
        summary: Text::new("the same, in three dimensions", "같은 문제, 3차원").into(),
        lesson: lessons::LAYERED,
        example: "3 2 2\n1 -1 0\n0 -1 0\n-1 -1 -1\n0 0 0\n".into(),
        ..ripen(id)
    }
});

pub(super) static ROTTING: Listing = Listing::new(Site::LeetCode, 994, |id| {
    Definition {
        title: Text::new("Rotting Oranges", "썩어 가는 오렌지").into(),
        ruleset: &ORANGES,
        format: Format::function(
            Site::LeetCode,
            "int orangesRotting(int[][] grid)",
            &[Field::new("N", Meaning::Rows, 1..=10), Field::new("M", Meaning::Cols, 1..=10)],
        )
        .spelling(&[(EMPTY, "0"), (UNRIPE, "1"), (RIPE, "2")]),
        constraints: Vec::new(),
        limits: Limits::USUAL,
        story: Text::new(
            "A box has N rows and M columns. Each cell is empty, or holds a fresh or a rotten orange. Each \
             minute, every fresh orange that shares a side with a rotten one rots too. The box may hold no orange \
             at all.",
            "N행 M열의 상자에서 각 칸은 비어 있거나, 신선한 오렌지나 썩은 오렌지가 들어 있다. 1분마다, 썩은 \
             오렌지와 변이 맞닿은 신선한 오렌지가 모두 썩는다. 오렌지가 하나도 없을 수도 있다.",
        ).into(),
        output: Text::new(
            "Return the minutes until no orange is fresh: 0 if none is at the start, and -1 if one never rots.",
            "신선한 오렌지가 모두 없어질 때까지의 시간(분)을 반환한다. 처음부터 없으면 0을, 끝내 썩지 않는 \
             오렌지가 있으면 -1을 반환한다.",
        ).into(),
        summary: Text::new("the minutes until all are rotten", "모두 썩을 때까지의 시간").into(),
        lesson: lessons::ROTTING,
        example: "[[2,1,0,1],[0,1,1,1],[1,1,0,2]]\n".into(),
        ..ripen(id)
    }
});
