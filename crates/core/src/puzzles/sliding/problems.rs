//! The problem, and what it teaches.

use super::rules::RULESET;
use crate::language::Text;
use crate::problem::{Definition, Field, Form, Format, Lesson, Limits, Listing, Meaning, Site};

const LESSON: Lesson = Lesson {
    adds: Text::new("nothing, but a move goes on until it is stopped", "없음, 대신 막힐 때까지 이동"),
    hint: Text::new(
        "A state is a cell on which the robot has stopped. To find where a move leads, go on one cell at a \
         time while the next is on the board and is no `D`.\n\
         Test for the goal, and mark as visited, only the cell where the slide ends. A cell that was slid \
         over may still be a stop for another move. The start and the goal are floor.",
        "상태는 로봇이 멈춘 칸입니다. 이동한 뒤의 위치는, 다음 칸이 보드 안이고 `D`가 아닌 동안 한 칸씩 \
         나아가서 구합니다.\n\
         도착 판정과 방문 표시는 미끄러짐이 끝난 칸에서만 하세요. 지나친 칸도 다른 이동에서는 멈추는 칸이 될 \
         수 있습니다. 출발 칸과 목표 칸은 빈 칸입니다.",
    ),
};

pub(super) static FEWEST: Listing = Listing::new(Site::Programmers, 169199, |id| Definition {
    id,
    title: Text::new("Ricochet Robot", "리코쳇 로봇").into(),
    ruleset: &RULESET,
    format: Format::function(
        Site::Programmers,
        "int solution(String[] board)",
        &[Field::new("N", Meaning::Rows, 3..=100), Field::new("M", Meaning::Cols, 3..=100)],
    ),
    constraints: Vec::new(),
    max_moves: None,
    form: Form::Count { start: 0 },
    unsolved: "-1".into(),
    limits: Limits::USUAL,
    story: Text::new(
        "A robot stands on a board of N rows and M columns. A move sends it up, down, left or right, and it \
         slides that way until an obstacle or the edge stops it. It must come to rest on the goal: sliding \
         over the goal does not count.",
        "N행 M열의 보드에 로봇이 있다. 로봇을 위, 아래, 왼쪽, 오른쪽 중 한 방향으로 보내면 장애물이나 \
         가장자리에 막힐 때까지 미끄러지며, 이것이 이동 한 번이다. 로봇은 목표 칸에 멈춰야 하고, 지나치기만 \
         해서는 안 된다.",
    )
    .into(),
    output: Text::new(
        "Return the fewest moves, or -1 if the robot cannot stop on the goal.",
        "최소 이동 횟수를 반환한다. 목표 칸에 멈출 수 없으면 -1을 반환한다.",
    )
    .into(),
    summary: Text::new("the fewest slides that stop on the goal", "목표에 멈추는 최소 이동 횟수").into(),
    lesson: LESSON,
    example: concat!(r#"["R...D",".D...","..G..","..D.."]"#, "\n").into(),
});
