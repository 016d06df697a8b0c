//! The entries. An id never changes, since scripts read it.

use super::Mistake;
use super::flaw::Flaw::*;
use super::flaw::{Flaw, Memory, OnHole, Who, orders};
use crate::task::Form;
use crate::{Move, Problem, Puzzle};

fn when(condition: bool, forms: impl IntoIterator<Item = Flaw>) -> Vec<Flaw> {
    forms.into_iter().filter(|_| condition).collect()
}

fn marbles(problem: Problem, forms: impl IntoIterator<Item = Flaw>) -> Vec<Flaw> {
    when(problem.puzzle() == Puzzle::Marbles, forms)
}

fn log(problem: Problem, forms: impl IntoIterator<Item = Flaw>) -> Vec<Flaw> {
    when(problem.puzzle() == Puzzle::Log, forms)
}

fn coins(problem: Problem, forms: impl IntoIterator<Item = Flaw>) -> Vec<Flaw> {
    when(problem.puzzle() == Puzzle::Coins, forms)
}

fn two_pieces(problem: Problem, forms: impl IntoIterator<Item = Flaw>) -> Vec<Flaw> {
    when(problem.puzzle() != Puzzle::Log, forms)
}

fn limited(problem: Problem, forms: impl IntoIterator<Item = Flaw>) -> Vec<Flaw> {
    when(problem.max_moves().is_some(), forms)
}

fn with_path(problem: Problem, forms: impl IntoIterator<Item = Flaw>) -> Vec<Flaw> {
    when(problem.task.form == Form::CountAndMoves, forms)
}

fn remembering(memories: &[Memory]) -> Vec<Flaw> {
    memories
        .iter()
        .flat_map(|&memory| [true, false].map(|start_too| Remembers { memory, start_too, goal_too: false }))
        .collect()
}

fn sibling(problem: Problem, id: u32) -> Vec<Flaw> {
    let siblings = Problem::ALL.iter().filter(|other| other.id() == id && other.id() != problem.id());
    marbles(problem, siblings.map(|&other| Solves(other)))
}

/// Each cell that a shift newly covers, either not tested or mixed up with its mirror image.
fn ignored_cells() -> Vec<Flaw> {
    let mut forms = Vec::new();
    for (step, upright) in Move::DIRECTIONS
        .into_iter()
        .flat_map(|step| [Some(false), Some(true), None].map(|upright| (step, upright)))
    {
        let (down, right) = step.delta();
        for along in (-1..=1).filter(|&along| upright != Some(step.is_vertical()) || along == down + right) {
            let mirrored = upright.map(|upright| {
                let (row, col) = if upright { (along, 0) } else { (0, along) };
                if step.is_vertical() { (-row - 2 * down, col) } else { (row, -col - 2 * right) }
            });
            for instead in [None].into_iter().chain(mirrored.map(Some)) {
                forms.extend([false, true].map(|new_cells_only| ShiftIgnores {
                    step,
                    upright,
                    along,
                    instead,
                    new_cells_only,
                }));
            }
        }
    }
    forms
}

pub(super) const MISTAKES: &[Mistake] = &[
    Mistake {
        id: "limit-too-high",
        forms: |problem| limited(problem, [1, 2].map(|limit| Counts { limit, printed: 0 })),
        english: "The search allows an 11th move. A state reached in 10 moves must not be expanded; check `>` against `>=`.",
        korean: "11번째 동작까지 허용하고 있습니다. 10번 만에 도달한 상태는 더 확장하면 안 됩니다. `>`와 `>=`를 확인하세요.",
    },
    Mistake {
        id: "limit-too-low",
        forms: |problem| limited(problem, [Counts { limit: -1, printed: 0 }]),
        english: "The search stops after 9 moves. A win on exactly the 10th move counts.",
        korean: "9번까지만 탐색하고 있습니다. 정확히 10번째에 성공하는 경우도 정답입니다.",
    },
    Mistake {
        id: "limit-tested-late",
        forms: |problem| limited(problem, [true, false].map(|whole_state| LateLimit { whole_state })),
        english: "The limit of 10 is tested after the win, so the first state past it can still win. Test the limit first.",
        korean: "성공 판정 뒤에 10번 제한을 검사해서, 제한을 넘긴 첫 상태가 성공으로 처리됩니다. 제한을 먼저 검사하세요.",
    },
    Mistake {
        id: "no-limit",
        forms: |problem| when(problem.max_moves().is_some() && problem.id() != 13460, [NoLimit]),
        english: "There is no move limit. A board that needs more than 10 moves counts as having no solution.",
        korean: "횟수 제한이 없습니다. 10번을 넘겨야 하는 입력은 실패로 처리해야 합니다.",
    },
    Mistake {
        id: "count-off-by-one",
        forms: |problem| {
            let forms = [(0, 1), (-1, 1), (0, -1), (1, -1)].map(|(limit, printed)| Counts { limit, printed });
            when(problem.task.form != Form::One, forms)
        },
        english: "The count is off by one. The start is 0 moves, and the winning move counts.",
        korean: "횟수가 1만큼 어긋납니다. 시작 상태는 0번이고, 성공하는 마지막 동작도 횟수에 들어갑니다.",
    },
    Mistake {
        id: "visited-one-piece",
        forms: |problem| {
            two_pieces(problem, remembering(&[Memory::Cell(Who::First), Memory::Cell(Who::Second)]))
        },
        english: "Only one piece's cell is marked visited. A state is both cells together: use visited[r1][c1][r2][c2].",
        korean: "한쪽의 위치만으로 방문 처리를 합니다. 상태는 두 위치의 쌍이므로 visited[r1][c1][r2][c2]를 쓰세요.",
    },
    Mistake {
        id: "visited-each-piece",
        forms: |problem| {
            [
                two_pieces(problem, remembering(&[Memory::AnyNewCell])),
                marbles(problem, remembering(&[Memory::Cell(Who::Either)])),
            ]
            .concat()
        },
        english: "Each piece has its own visited array, so a new pair of old cells is skipped. Use visited[r1][c1][r2][c2].",
        korean: "방문 배열을 따로 두어서, 각각은 가 본 칸이지만 쌍으로는 처음인 상태를 놓칩니다. visited[r1][c1][r2][c2]를 쓰세요.",
    },
    Mistake {
        id: "visited-ignores-colour",
        forms: |problem| {
            marbles(problem, [Remembers { memory: Memory::Unordered, start_too: true, goal_too: false }])
        },
        english: "The visited key stays the same when red and blue change places. Those are two different states.",
        korean: "빨간 구슬과 파란 구슬의 자리가 서로 바뀐 상태를 같은 상태로 봅니다. 둘은 다른 상태입니다.",
    },
    Mistake {
        id: "depth-first",
        forms: |problem| {
            let usual = vec![
                Recursion { keeps_best: true },
                Recursion { keeps_best: false },
                Stack { marks_at_limit: true },
            ];
            [usual, limited(problem, [Stack { marks_at_limit: false }])].concat()
        },
        english: "A depth-first search with one visited set misses shorter ways to a state. Use a queue, first in first out.",
        korean: "방문 배열 하나로 깊이 우선 탐색을 하면 더 짧은 경로를 놓칩니다. 먼저 넣은 것을 먼저 꺼내는 큐(BFS)를 쓰세요.",
    },
    Mistake {
        id: "loss-ends-search",
        forms: |problem| {
            let forms = [true, false].map(|only_if_both| LossEndsSearch { only_if_both });
            [marbles(problem, forms), coins(problem, [forms[0]])].concat()
        },
        english: "A losing move ends the whole search (or erases the hole from a shared board). It only rules out that one move: continue, do not return.",
        korean: "실패하는 동작을 만나면 탐색 전체가 끝납니다(또는 공유하는 보드에서 구멍이 지워집니다). 그 동작만 건너뛰어야 합니다(return이 아니라 continue).",
    },
    Mistake {
        id: "loss-skips-other-moves",
        forms: |problem| {
            let forms = [true, false].map(|only_if_both| LossSkipsOtherMoves { only_if_both });
            [marbles(problem, forms), coins(problem, [forms[0]])].concat()
        },
        english: "After a losing move, the remaining directions from that state are not tried. Use continue, not break.",
        korean: "실패하는 동작을 만나면 그 상태의 나머지 방향을 시도하지 않습니다. break가 아니라 continue를 쓰세요.",
    },
    Mistake {
        id: "skips-when-one-stays",
        forms: |problem| {
            let one_coin = [Who::First, Who::Second].map(MustMove);
            [marbles(problem, Who::ALL.map(MustMove)), coins(problem, one_coin)].concat()
        },
        english: "A move is skipped when one piece stays where it is. The other may still move, and that can matter.",
        korean: "한쪽이 제자리에 있으면 그 동작을 건너뜁니다. 다른 쪽만 움직이는 동작도 필요할 수 있습니다.",
    },
    Mistake {
        id: "start-cell-is-wall",
        forms: |problem| two_pieces(problem, Who::ALL.map(StartIsWall)),
        english: "A cell on which a piece started acts as a wall. Test for `#` rather than for `.`, or clear the cell.",
        korean: "구슬이나 동전이 처음 있던 칸이 벽처럼 동작합니다. `.`인지가 아니라 `#`인지를 검사하거나, 그 칸을 `.`으로 바꾸세요.",
    },
    Mistake {
        id: "collision-wrong-marble",
        forms: |problem| {
            marbles(
                problem,
                (1..16).rev().map(WrongMarbleBacks).chain([Who::First, Who::Second].map(AlwaysBacks)),
            )
        },
        english: "When both marbles stop on one cell, the wrong one steps back, at least in some directions. The one that rolled further was behind.",
        korean: "두 구슬이 같은 칸에 멈출 때, 적어도 일부 방향에서 엉뚱한 구슬을 뒤로 물립니다. 더 많이 굴러온 구슬이 뒤에 와야 합니다.",
    },
    Mistake {
        id: "marbles-overlap",
        forms: |problem| marbles(problem, [Overlap]),
        english: "Both marbles end up on one cell. The one that was behind must stop a cell earlier.",
        korean: "두 구슬이 한 칸에 겹칩니다. 뒤에서 온 구슬은 한 칸 앞에서 멈춰야 합니다.",
    },
    Mistake {
        id: "both-drop-wins",
        forms: |problem| {
            // Where only yes or no is printed, a red that stays on the hole and wins a tilt later looks the same.
            let wins_later = when(problem.task.form == Form::One, [BothDropCollide(OnHole::Stays)]);
            marbles(
                problem,
                [true, false]
                    .map(|only_if_red_leads| BothOutWins { only_if_red_leads })
                    .into_iter()
                    .chain(wins_later),
            )
        },
        english: "Red's drop wins although blue follows it in the same tilt. A dropped red neither blocks blue nor erases the hole: roll blue to its end and test blue first.",
        korean: "같은 동작에서 파란 구슬도 빠지는데 성공으로 처리합니다. 빠진 빨간 구슬은 길을 막지도, 구멍을 지우지도 않습니다. 파란 구슬을 끝까지 굴려 먼저 검사하세요.",
    },
    Mistake {
        id: "both-drop-as-collision",
        forms: |problem| {
            let stays = when(problem.task.form != Form::One, [BothDropCollide(OnHole::Stays)]);
            marbles(problem, [BothDropCollide(OnHole::RollsOn)].into_iter().chain(stays))
        },
        english: "When both marbles drop, one is stepped back as after a collision, and play goes on. That tilt loses.",
        korean: "두 구슬이 모두 빠진 경우를 충돌로 보고 하나를 물린 뒤 계속 진행합니다. 그 동작은 실패입니다.",
    },
    Mistake {
        id: "blue-drop-ignored",
        forms: |problem| marbles(problem, [BlueIgnored]),
        english: "Play goes on after blue has dropped. That state has lost and must not be queued.",
        korean: "파란 구슬이 빠진 뒤에도 계속 진행합니다. 그 상태는 실패이므로 큐에 넣으면 안 됩니다.",
    },
    Mistake {
        id: "rolls-over-hole",
        forms: |problem| {
            marbles(
                problem,
                [false, true].map(|also_after_collision| HoleOnlyAtStop { also_after_collision }),
            )
        },
        english: "Marbles roll over the hole unless they stop on it. Test for the hole at every cell on the way.",
        korean: "구멍 위에 멈출 때만 빠지고 그 외에는 지나쳐 버립니다. 한 칸 구를 때마다 구멍인지 검사하세요.",
    },
    Mistake {
        id: "other-lane-blocks",
        forms: |problem| marbles(problem, [OtherLaneBlocks]),
        english: "A marble is blocked by one in another row or column. They collide only if both coordinates are equal.",
        korean: "다른 행이나 열에 있는 구슬에 막힙니다. 두 좌표가 모두 같을 때만 충돌입니다.",
    },
    Mistake {
        id: "fixed-marble-order",
        forms: |problem| marbles(problem, [Who::First, Who::Second].map(OneAtATime)),
        english: "One colour always rolls first, and stops against the other before that has moved. Roll the one in front first.",
        korean: "항상 같은 색을 먼저 굴려서, 아직 움직이지 않은 구슬에 막힙니다. 앞에 있는 구슬부터 굴리세요.",
    },
    Mistake {
        id: "visited-ignores-heading",
        forms: |problem| {
            let memories =
                [Memory::Cell(Who::First), Memory::CentreOfShifts, Memory::FirstCell, Memory::Covered];
            log(
                problem,
                [true, false].into_iter().flat_map(|goal_too| {
                    memories.map(|memory| Remembers { memory, start_too: true, goal_too })
                }),
            )
        },
        english: "Visited is marked by cell, so turns are lost. A state is the centre and the heading: use visited[row][col][heading].",
        korean: "칸만으로 방문 처리를 해서 회전한 상태를 놓칩니다. 상태는 중심과 방향의 쌍이므로 visited[행][열][방향]을 쓰세요.",
    },
    Mistake {
        id: "shift-checks-wrong-cell",
        forms: |problem| log(problem, ignored_cells()),
        english: "In one direction, a shift skips one of the three cells that the log will cover, or checks another in its place.",
        korean: "어느 한 방향으로 밀 때, 통나무가 차지할 세 칸 중 하나를 빠뜨리거나 엉뚱한 칸을 검사합니다.",
    },
    Mistake {
        id: "shift-checks-centre-only",
        forms: |problem| log(problem, [false, true].map(|may_overhang| CentreOnly { may_overhang })),
        english: "A shift checks only the log's centre. All three cells must be inside the forest and free of trees.",
        korean: "밀 때 통나무의 중심만 검사합니다. 세 칸 모두 숲 안에 있고 나무가 없어야 합니다.",
    },
    Mistake {
        id: "turn-ignores-corners",
        forms: |problem| log(problem, (1..16).rev().map(TurnIgnoresCorners)),
        english: "A turn ignores trees on the corners. The whole 3x3 square round the centre must be clear.",
        korean: "회전할 때 대각선 칸의 나무를 검사하지 않습니다. 중심을 둘러싼 3x3 칸이 모두 비어 있어야 합니다.",
    },
    Mistake {
        id: "goal-ignores-heading",
        forms: |problem| log(problem, [GoalAnyHeading]),
        english: "The goal is tested by the centre alone. The log must also lie the same way as the `E` cells.",
        korean: "중심 위치만으로 도착을 판정합니다. 통나무의 방향도 `E`와 같아야 합니다.",
    },
    Mistake {
        id: "marks-are-trees",
        forms: |problem| {
            let forms = [(&b"BE"[..], false), (b"B", false), (b"E", false), (b"B", true)];
            log(problem, forms.map(|(symbols, shifts_too)| MarksBlock { symbols, shifts_too }))
        },
        english: "`B` or `E` cells act as trees. They are ordinary ground: test for `1` rather than for `0`.",
        korean: "`B`나 `E` 칸이 나무처럼 동작합니다. 이 칸들도 빈 땅입니다. `0`인지가 아니라 `1`인지를 검사하세요.",
    },
    Mistake {
        id: "turn-not-marked",
        forms: |problem| log(problem, [TurnsUnmarked]),
        english: "A turn is queued without the visited test, so the log turns for ever when there is no solution.",
        korean: "회전한 상태를 방문 검사 없이 큐에 넣어서, 답이 없을 때 끝없이 회전합니다.",
    },
    Mistake {
        id: "visited-list",
        forms: |problem| log(problem, [VisitedList]),
        english: "Each step gets slower as the search grows, as when visited states are kept in a list. Use an array or a set.",
        korean: "방문한 상태를 리스트에서 찾을 때처럼, 탐색이 커질수록 한 단계가 느려집니다. 배열이나 집합을 쓰세요.",
    },
    Mistake {
        id: "both-fall-wins",
        forms: |problem| coins(problem, [BothOutWins { only_if_red_leads: false }]),
        english: "Both coins falling counts as a win. Exactly one must fall.",
        korean: "두 동전이 모두 떨어져도 성공으로 처리합니다. 정확히 하나만 떨어져야 합니다.",
    },
    Mistake {
        id: "blocked-coin-moves",
        forms: |problem| coins(problem, [ThroughWalls]),
        english: "A coin that faces a wall moves onto it. It must stay where it is.",
        korean: "앞이 벽인 동전이 그대로 움직입니다. 제자리에 있어야 합니다.",
    },
    Mistake {
        id: "both-coins-must-move",
        forms: |problem| {
            coins(problem, remembering(&[Memory::Cell(Who::Either)]).into_iter().chain([WallStopsBoth]))
        },
        english: "A press is dropped when one coin stays at a wall: it is skipped, or a visited array for each coin rejects it. Let that coin stay, and mark the pair.",
        korean: "한 동전이 벽에 막혀 제자리에 있으면 그 동작이 버려집니다(건너뛰거나, 동전마다 따로 둔 방문 배열에 걸림). 그 동전은 그대로 두고 두 위치의 쌍으로 방문 처리하세요.",
    },
    Mistake {
        id: "one-coin-counts",
        forms: |problem| coins(problem, [Who::First, Who::Second].map(OneCoinCounts)),
        english: "Only one particular coin's fall wins. Either coin may be the one that falls.",
        korean: "특정한 한 동전이 떨어질 때만 성공으로 처리합니다. 어느 동전이 떨어져도 됩니다.",
    },
    Mistake {
        id: "reads-before-bounds",
        forms: |problem| coins(problem, [true, false].map(|wraps| ReadsOutside { wraps })),
        english: "The cell ahead is read before its bounds are checked. Test whether the coin falls first, then for a wall.",
        korean: "범위를 확인하기 전에 앞 칸을 읽습니다. 동전이 떨어지는지 먼저 검사한 뒤에 벽인지 검사하세요.",
    },
    Mistake {
        id: "wrong-word-for-unsolved",
        forms: |problem| {
            ["-1", "0", "", "None"]
                .into_iter()
                .filter(|&word| word != problem.task.unsolved)
                .map(Unsolved)
                .collect()
        },
        english: "The search is right, but the output for no solution is not the one that this problem asks for.",
        korean: "탐색은 맞지만, 답이 없을 때의 출력이 이 문제에서 요구하는 값과 다릅니다.",
    },
    Mistake {
        id: "path-letters-swapped",
        forms: |problem| {
            let swapped =
                orders(&Move::DIRECTIONS).into_iter().skip(1).filter_map(|order| order.try_into().ok());
            with_path(problem, swapped.map(Letters))
        },
        english: "The letters do not match the directions. U is toward the first row and L toward the first column.",
        korean: "출력하는 문자와 실제 방향이 맞지 않습니다. U는 첫 행 쪽, L은 첫 열 쪽입니다.",
    },
    Mistake {
        id: "path-reversed",
        forms: |problem| with_path(problem, [PathReversed]),
        english: "The moves are printed last to first. Reverse them after following the parents back.",
        korean: "동작을 거꾸로 출력합니다. 역추적한 뒤에 순서를 뒤집으세요.",
    },
    Mistake {
        id: "path-lacks-last-move",
        forms: |problem| with_path(problem, [PathLacksLast]),
        english: "The winning tilt is missing from the line of moves.",
        korean: "성공하는 마지막 동작이 출력에서 빠져 있습니다.",
    },
    Mistake {
        id: "debug-output",
        forms: |_| vec![DebugLines],
        english: "The answer is right, but other text is printed with it. Remove the debug output, or send it to standard error.",
        korean: "답은 맞지만 다른 내용도 함께 출력합니다. 디버그 출력을 지우거나 표준 에러로 보내세요.",
    },
    Mistake {
        id: "solves-13459",
        forms: |problem| sibling(problem, 13459),
        english: "This solves problem 13459: it prints only whether 10 tilts are enough.",
        korean: "13459번의 풀이입니다. 10번 이내에 성공할 수 있는지만 출력합니다.",
    },
    Mistake {
        id: "solves-13460",
        forms: |problem| sibling(problem, 13460),
        english: "This solves problem 13460: it prints the fewest tilts alone, and -1 beyond 10.",
        korean: "13460번의 풀이입니다. 최소 횟수만 출력하고, 10번을 넘으면 -1을 출력합니다.",
    },
    Mistake {
        id: "solves-15644",
        forms: |problem| sibling(problem, 15644),
        english: "This solves problem 15644: it prints the moves after their number.",
        korean: "15644번의 풀이입니다. 횟수 다음 줄에 동작 순서까지 출력합니다.",
    },
    Mistake {
        id: "solves-15653",
        forms: |problem| sibling(problem, 15653),
        english: "This solves problem 15653: it prints the fewest tilts alone, with no limit of 10.",
        korean: "15653번의 풀이입니다. 10번 제한 없이 최소 횟수만 출력합니다.",
    },
];
