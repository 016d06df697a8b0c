//! The problem, and what it teaches.

use super::rules::RULESET;
use crate::language::Text;
use crate::problem::{Constraint, Definition, Field, Form, Format, Lesson, Limits, Listing, Meaning, Site};

const LESSON: Lesson = Lesson {
    adds: Text::new("which way the robot lies", "로봇이 놓인 방향"),
    hint: Text::new(
        "A state is both cells of the robot, or one of them and which way it lies. Keep the two in a fixed \
         order, or the same position is visited twice.\n\
         The turns are simpler than they look. If both cells on one long side of the robot are open, it can \
         shift that way, and it can turn that way about either end. If either is a wall, it can do none of \
         the three.",
        "상태는 로봇의 두 칸, 또는 한 칸과 놓인 방향입니다. 두 칸의 순서를 정해 두지 않으면 같은 상태를 두 \
         번 방문합니다.\n\
         회전은 보기보다 간단합니다. 로봇의 긴 쪽 옆 두 칸이 모두 비어 있으면 그쪽으로 움직일 수도 있고, \
         어느 끝을 축으로든 그쪽으로 돌 수도 있습니다. 하나라도 벽이면 셋 다 할 수 없습니다.",
    ),
};

pub(super) static FEWEST: Listing = Listing::new(Site::Programmers, 60063, |id| {
    Definition {
        id,
        title: Text::new("Moving the Block", "블록 이동하기").into(),
        ruleset: &RULESET,
        format: Format::function(
            Site::Programmers,
            "int solution(int[][] board)",
            &[Field::new("N", Meaning::Side, 5..=100)],
        ),
        constraints: vec![Constraint::SOLVABLE],
        max_moves: None,
        form: Form::Count { start: 0 },
        unsolved: "-1".into(),
        limits: Limits::USUAL,
        story: Text::new(
            "A square board has N rows, and each cell is open or a wall. A robot covers two cells, and starts on \
             the first two of the first row, which are open. It must bring either of its cells onto the bottom \
             right one.\n\
             A move shifts it one cell up, down, left or right, or turns it a quarter, either way, about either \
             of its cells. It never covers a wall or leaves the board. For a turn, the corner cell that its other \
             end sweeps over must be open too.",
            "한 변이 N칸인 정사각형 보드의 각 칸은 빈 칸이거나 벽이다. 두 칸을 차지하는 로봇이 첫 행의 첫 두 \
             칸에서 출발하며, 이 두 칸은 빈 칸이다. 로봇의 두 칸 중 하나가 오른쪽 아래 칸에 닿으면 된다.\n\
             한 번에 위, 아래, 왼쪽, 오른쪽으로 한 칸 움직이거나, 두 칸 중 하나를 축으로 어느 쪽으로든 90도 \
             회전할 수 있다. 벽에 겹치거나 보드를 벗어날 수는 없다. 회전할 때는 반대쪽 끝이 쓸고 지나가는 대각선 \
             칸도 빈 칸이어야 한다.",
        ).into(),
        output: Text::new("Return the fewest moves.", "최소 이동 횟수를 반환한다.").into(),
        summary: Text::new(
            "the fewest shifts and turns of a two-cell robot",
            "두 칸짜리 로봇의 최소 이동과 회전",
        ).into(),
        lesson: LESSON,
        example: "[[0,0,0,0,1],[1,1,0,0,1],[1,1,1,0,1],[1,1,0,0,0],[1,1,0,0,0]]\n".into(),
    }
});
