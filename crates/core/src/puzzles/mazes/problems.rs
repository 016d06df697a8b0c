//! The problems.

use super::lessons;
use super::rules::{self, OPEN, WALL};
use crate::language::Text;
use crate::problem::{Constraint, Definition, Field, Form, Format, Id, Limits, Listing, Meaning, Site};
use crate::rules::Axis;

/// The story that the problems share, and then one's own rule.
macro_rules! story {
    ($en:literal, $ko:literal) => {
        Text::new(
            concat!(include_str!("story.en.md"), "\n", $en),
            concat!(include_str!("story.ko.md"), "\n", $ko),
        )
    };
}

const ROWS: Field = Field::new("N", Meaning::Rows, 1..=1000);
const COLS: Field = Field::new("M", Meaning::Cols, 1..=1000);
const BREAKS: Field =
    Field::new("K", Meaning::Number(Text::new("walls that may be broken", "부술 수 있는 벽의 수")), 1..=10);

fn walk(id: Id) -> Definition {
    Definition {
        id,
        title: Text::new("Breaking a Wall", "벽 부수고 이동하기").into(),
        ruleset: &rules::ONE_BREAK,
        format: Format::new(&[&[ROWS, COLS]]),
        constraints: vec![Constraint::OPEN_CORNERS],
        max_moves: None,
        form: Form::Count { start: 1 },
        unsolved: "-1".into(),
        limits: Limits::new(2, 192),
        story: story!(
            "Once on the way, you may step into a wall by breaking it. That is a move like any other.",
            "가는 동안 한 번은 벽을 부수고 그 칸으로 들어갈 수 있다. 이것도 이동 한 번이다."
        )
        .into(),
        output: Text::new(
            "Print the number of cells on a shortest route, counting both ends, or -1 if there is no route.",
            "최단 경로가 지나는 칸의 수를 시작 칸과 도착 칸까지 세어 출력한다. 경로가 없으면 -1을 출력한다.",
        )
        .into(),
        summary: Text::new("the shortest route, breaking one wall", "벽을 하나 부술 수 있을 때의 최단 경로")
            .into(),
        lesson: lessons::WALK,
        example: "5 5\n01000\n01010\n00010\n11111\n11100\n".into(),
    }
}

pub(super) static SOLID: Listing = Listing::new(Site::Baekjoon, 2178, |id| Definition {
    title: Text::new("Through the Maze", "미로 탐색").into(),
    ruleset: &rules::SOLID,
    format: Format {
        spellings: vec![(OPEN, "1".into()), (WALL, "0".into())],
        ..Format::new(&[&[Field::new("N", Meaning::Rows, 2..=100), Field::new("M", Meaning::Cols, 2..=100)]])
    },
    constraints: vec![Constraint::OPEN_CORNERS, Constraint::SOLVABLE],
    limits: Limits::new(1, 192),
    story: story!("You cannot enter a wall.", "벽이 있는 칸에는 들어갈 수 없다.").into(),
    output: Text::new(
        "Print the number of cells on a shortest route, counting both ends.",
        "최단 경로가 지나는 칸의 수를 시작 칸과 도착 칸까지 세어 출력한다.",
    )
    .into(),
    summary: Text::new("the shortest route", "최단 경로").into(),
    lesson: lessons::SOLID,
    example: "4 5\n10111\n10101\n11101\n01001\n".into(),
    ..walk(id)
});

pub(super) static ONE_BREAK: Listing = Listing::new(Site::Baekjoon, 2206, walk);

pub(super) static SOME_BREAKS: Listing = Listing::new(Site::Baekjoon, 14442, |id| Definition {
    title: Text::new("Breaking Walls 2", "벽 부수고 이동하기 2").into(),
    ruleset: &rules::SOME_BREAKS,
    format: Format::new(&[&[ROWS, COLS, BREAKS]]),
    limits: Limits::new(2, 512),
    story: story!(
        "Up to K times on the way, you may step into a wall by breaking it. That is a move like any other.",
        "가는 동안 K번까지 벽을 부수고 그 칸으로 들어갈 수 있다. 이것도 이동 한 번이다."
    )
    .into(),
    summary: Text::new("the shortest route, breaking K walls", "벽을 K개 부술 수 있을 때의 최단 경로").into(),
    lesson: lessons::SOME_BREAKS,
    example: "5 5 2\n01000\n01010\n00011\n11111\n11110\n".into(),
    ..walk(id)
});

pub(super) static BY_DAY: Listing = Listing::new(Site::Baekjoon, 16933, |id| {
    Definition {
        title: Text::new("Breaking Walls 3", "벽 부수고 이동하기 3").into(),
        ruleset: &rules::BY_DAY,
        format: Format::new(&[&[ROWS, COLS, BREAKS]]),
        limits: Limits::new(2, 512),
        story: story!(
            "Up to K times on the way, you may step into a wall by breaking it, but only by day. The first move is made by \
             day, and night and day change places after every move. Staying where you are is also a move.",
            "가는 동안 K번까지 벽을 부수고 그 칸으로 들어갈 수 있는데, 낮에만 가능하다. 첫 이동은 낮에 하고, 한 번 이동할 \
             때마다 낮과 밤이 바뀐다. 제자리에 머무르는 것도 이동 한 번으로 친다."
        ).into(),
        output: Text::new(
            "Print the fewest moves plus one, or -1 if there is no route.",
            "최소 이동 횟수에 1을 더해 출력한다. 경로가 없으면 -1을 출력한다.",
        ).into(),
        summary: Text::new(
            "the shortest route, breaking K walls by day",
            "낮에만 벽을 부술 수 있을 때의 최단 경로",
        ).into(),
        lesson: lessons::BY_DAY,
        example: "3 4 2\n0110\n1110\n1100\n".into(),
        ..walk(id)
    }
});

pub(super) static FEWEST_BREAKS: Listing = Listing::new(Site::Baekjoon, 1261, |id| {
    Definition {
        title: Text::new("Algospot", "알고스팟").into(),
        ruleset: &rules::PRICED,
        format: Format::new(&[&[
            Field::new("M", Meaning::Cols, 1..=100),
            Field::new("N", Meaning::Rows, 1..=100),
        ]]),
        form: Form::Count { start: 0 },
        limits: Limits::new(1, 128).for_every_language(),
        story: story!(
            "You may step into any wall by breaking it. The length of the route does not matter, only the walls broken.",
            "어느 벽이든 부수고 그 칸으로 들어갈 수 있다. 경로의 길이는 상관없고, 부순 벽의 수만 센다."
        ).into(),
        output: Text::new(
            "Print the fewest walls that must be broken.",
            "부숴야 하는 벽의 최소 개수를 출력한다.",
        ).into(),
        summary: Text::new("the fewest walls to break", "부숴야 하는 벽의 최소 개수").into(),
        lesson: lessons::FEWEST_BREAKS,
        example: "5 3\n01011\n01110\n00110\n".into(),
        ..walk(id)
    }
});

const NOT_ONE_CELL: Constraint = Constraint {
    id: "several-cells",
    promise: Text::new("there is more than one cell", "칸이 둘 이상"),
    breach: Text::new("there is only one", "한 칸뿐임"),
    holds: |maze| maze.grid().size().area() > 1,
};

const FEWER_BREAKS_THAN_CELLS: Constraint = Constraint {
    id: "k-within-cells",
    promise: Text::new("k is at most the number of cells", "k는 칸의 수 이하"),
    breach: Text::new("it is more", "k가 더 큼"),
    holds: |maze| maze.setup().numbers.iter().all(|&breaks| breaks <= maze.grid().size().area()),
};

fn function(id: Id) -> Definition {
    Definition {
        limits: Limits::USUAL,
        output: Text::new(
            "Return the number of cells on a shortest route, counting both ends, or -1 if there is no route.",
            "최단 경로가 지나는 칸의 수를 시작 칸과 도착 칸까지 세어 반환한다. 경로가 없으면 -1을 반환한다.",
        )
        .into(),
        ..walk(id)
    }
}

pub(super) static GAME_MAP: Listing = Listing::new(Site::Programmers, 1844, |id| Definition {
    title: Text::new("Shortest Route on a Game Map", "게임 맵 최단거리").into(),
    ruleset: &rules::SOLID,
    format: Format::function(
        Site::Programmers,
        "int solution(int[][] maps)",
        &[Field::new("N", Meaning::Rows, 1..=100), Field::new("M", Meaning::Cols, 1..=100)],
    )
    .spelling(&[(OPEN, "1"), (WALL, "0")]),
    constraints: vec![Constraint::OPEN_START, NOT_ONE_CELL],
    story: story!(
        "You cannot enter a wall, and the bottom right cell may be one.",
        "벽이 있는 칸에는 들어갈 수 없고, 오른쪽 아래 칸이 벽일 수도 있다."
    )
    .into(),
    summary: Text::new("the shortest route through a maze", "미로의 최단 경로").into(),
    lesson: lessons::GAME_MAP,
    example: "[[1,0,1,1],[1,1,1,0],[0,0,1,1]]\n".into(),
    ..function(id)
});

pub(super) static EIGHT_WAYS: Listing = Listing::new(Site::LeetCode, 1091, |id| Definition {
    title: Text::new("Shortest Path in Binary Matrix", "이진 행렬의 최단 경로").into(),
    ruleset: &rules::DIAGONAL,
    format: Format::function(
        Site::LeetCode,
        "int shortestPathBinaryMatrix(int[][] grid)",
        &[Field::new("N", Meaning::Side, 1..=100)],
    ),
    constraints: Vec::new(),
    story: Text::new(
        "A square maze has N rows, and each cell is open or a wall. A route leads from the top left cell to \
         the bottom right one, over open cells only. Each step goes to one of the eight cells that share a \
         side or a corner. Either end may be a wall, and then there is no route.",
        "한 변이 N칸인 정사각형 미로의 각 칸은 빈 칸이거나 벽이다. 빈 칸만 밟으며 왼쪽 위 칸에서 오른쪽 \
         아래 칸까지 가야 한다. 한 번에 변이나 꼭짓점이 맞닿은 여덟 칸 중 하나로 이동한다. 시작 칸이나 도착 \
         칸이 벽이면 경로가 없다.",
    )
    .into(),
    summary: Text::new("the shortest route in eight directions", "여덟 방향으로 가는 최단 경로").into(),
    lesson: lessons::EIGHT_WAYS,
    example: "[[0,1,0,0],[0,1,0,1],[1,0,1,1],[1,1,0,0]]\n".into(),
    ..function(id)
});

pub(super) static NEAREST_EXIT: Listing = Listing::new(Site::LeetCode, 1926, |id| Definition {
    title: Text::new("Nearest Exit from Entrance in Maze", "미로에서 가장 가까운 출구").into(),
    ruleset: &rules::TO_THE_EDGE,
    format: Format::function(
        Site::LeetCode,
        "int nearestExit(char[][] maze, int[] entrance)",
        &[
            Field::new("N", Meaning::Rows, 1..=100),
            Field::new("M", Meaning::Cols, 1..=100),
            Field::new("r", Meaning::Coordinate(Axis::Rows, Text::new("a row", "행 번호")), 0..=99),
            Field::new("c", Meaning::Coordinate(Axis::Cols, Text::new("a column", "열 번호")), 0..=99),
        ],
    )
    .spelling(&[(OPEN, "."), (WALL, "+")]),
    constraints: Vec::new(),
    form: Form::Count { start: 0 },
    story: Text::new(
        "A maze has N rows and M columns, and each cell is open or a wall. You stand on the entrance, which \
         is an open cell. A step takes you one cell up, down, left or right, never into a wall or out of the \
         maze. Every open cell on the edge is an exit, except the entrance itself.",
        "N행 M열의 미로가 있고, 각 칸은 빈 칸이거나 벽이다. 빈 칸인 입구에서 출발해 한 번에 위, 아래, \
         왼쪽, 오른쪽으로 한 칸 이동하며, 벽이나 미로 밖으로는 갈 수 없다. 가장자리의 빈 칸은 모두 \
         출구인데, 입구 자신은 출구가 아니다.",
    )
    .into(),
    output: Text::new(
        "Return the fewest steps to an exit, or -1 if none can be reached.",
        "출구까지의 최소 이동 횟수를 반환한다. 갈 수 있는 출구가 없으면 -1을 반환한다.",
    )
    .into(),
    summary: Text::new("the fewest steps to the edge", "가장자리까지의 최소 이동 횟수").into(),
    lesson: lessons::NEAREST_EXIT,
    example: concat!(
        r#"[["+",".","+","+"],["+",".",".","+"],["+","+",".","."],["+","+","+","+"]]"#,
        "\n",
        r#"[0,1]"#,
        "\n"
    )
    .into(),
    ..function(id)
});

pub(super) static OBSTACLES: Listing = Listing::new(Site::LeetCode, 1293, |id| Definition {
    title: Text::new("Shortest Path in a Grid with Obstacles Elimination", "장애물을 없애며 가는 최단 경로")
        .into(),
    ruleset: &rules::SOME_BREAKS,
    format: Format::function(
        Site::LeetCode,
        "int shortestPath(int[][] grid, int k)",
        &[
            Field::new("N", Meaning::Rows, 1..=40),
            Field::new("M", Meaning::Cols, 1..=40),
            Field::new("k", Meaning::CellCount(BREAKS.meaning.name()), 1..=1600),
        ],
    ),
    constraints: vec![Constraint::OPEN_CORNERS, FEWER_BREAKS_THAN_CELLS],
    form: Form::Count { start: 0 },
    story: story!(
        "Up to k times on the way, you may step into a wall by breaking it. That is a move like any other.",
        "가는 동안 k번까지 벽을 부수고 그 칸으로 들어갈 수 있다. 이것도 이동 한 번이다."
    )
    .into(),
    output: Text::new(
        "Return the fewest moves, or -1 if there is no route.",
        "최소 이동 횟수를 반환한다. 경로가 없으면 -1을 반환한다.",
    )
    .into(),
    summary: Text::new("the fewest moves, breaking k walls", "벽을 k개 부술 수 있을 때의 최소 이동 횟수")
        .into(),
    lesson: lessons::OBSTACLES,
    example: "[[0,1,0,0],[0,1,1,0],[1,1,1,0]]\n1\n".into(),
    ..function(id)
});
