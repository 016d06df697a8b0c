//! The problem, and what it teaches.

use super::rules::RULESET;
use crate::language::Text;
use crate::problem::{Constraint, Definition, Field, Form, Format, Lesson, Limits, Listing, Meaning, Site};

const LESSON: Lesson = Lesson {
    adds: Text::new(
        "the direction of the last step, and moves that differ in cost",
        "마지막 이동의 방향, 그리고 서로 다른 비용",
    ),
    hint: Text::new(
        "What the next step costs depends on how a cell was entered, so a dearer way there can still be the \
         better one. A state is a cell and the direction of the last step, and each has its own least cost.\n\
         Moves differ in cost, so the first arrival need not be the cheapest. Use Dijkstra's method, or queue \
         a state again whenever its cost falls. The first step is never a corner.",
        "다음 이동의 비용은 그 칸에 어느 방향으로 들어왔는지에 달려 있어서, 더 비싸게 온 길이 결국 더 나을 \
         수 있습니다. 상태는 (칸, 마지막 이동의 방향)이고 상태마다 최소 비용을 따로 둡니다.\n\
         이동마다 비용이 달라서 처음 도착한 길이 가장 싸다는 보장이 없습니다. 다익스트라 알고리즘을 쓰거나, \
         비용이 줄어들 때마다 그 상태를 큐에 다시 넣으세요. 첫 이동은 코너가 아닙니다.",
    ),
};

pub(super) static FEWEST: Listing = Listing::new(Site::Programmers, 67259, |id| Definition {
    id,
    title: Text::new("Building a Racetrack", "경주로 건설").into(),
    ruleset: &RULESET,
    format: Format::function(
        Site::Programmers,
        "int solution(int[][] board)",
        &[Field::new("N", Meaning::Side, 3..=25)],
    ),
    constraints: vec![Constraint::OPEN_CORNERS, Constraint::SOLVABLE],
    max_moves: None,
    form: Form::Count { start: 0 },
    unsolved: "-1".into(),
    limits: Limits::USUAL,
    story: Text::new(
        "A square site has N rows, and each cell is open or a wall. A road must lead from the top left cell \
         to the bottom right one, over open cells that share a side. Each step from a cell to the next costs \
         100 won. Each corner, where the road changes between running along a row and along a column, costs \
         500 won more.",
        "한 변이 N칸인 정사각형 부지의 각 칸은 빈 칸이거나 벽이다. 변이 맞닿은 빈 칸을 이어서 왼쪽 위 \
         칸부터 오른쪽 아래 칸까지 도로를 놓으려고 한다. 한 칸을 이을 때마다 100원이 들고, 도로가 가로에서 \
         세로로나 세로에서 가로로 꺾이는 코너마다 500원이 더 든다.",
    )
    .into(),
    output: Text::new("Return the least cost.", "최소 비용을 반환한다.").into(),
    summary: Text::new("the cheapest road, when corners cost more", "코너가 더 비쌀 때의 최소 비용").into(),
    lesson: LESSON,
    example: "[[0,0,0,1],[0,1,0,0],[0,0,1,0],[1,0,0,0]]\n".into(),
});
