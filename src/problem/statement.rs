//! The problems stated in full. The limits and the example's answer come from the same data that judges.

use std::fmt::Write;

use super::{Form, Problem};
use crate::board::{Board, Puzzle};
use crate::language::Language;

const MARBLES: [&str; 2] = [
    "A box of N rows and M columns holds a red marble, a blue marble and a hole, and has a wall all
round. A move tilts the box up, down, left or right. Both marbles then roll at once, until
neither can go further. A wall stops a marble, and so does the other marble: they never share a
cell. A marble that reaches the hole drops out, and is no longer in the way.

You win when the red marble drops and the blue one does not. If blue drops you lose, even when
it follows red within the same tilt.",
    "N행 M열의 상자에 빨간 구슬, 파란 구슬, 구멍이 하나씩 있고 가장자리는 모두 벽이다. 한 번의
동작은 상자를 위, 아래, 왼쪽, 오른쪽 중 한 방향으로 기울이는 것이다. 기울이면 두 구슬이 동시에
구르기 시작해 둘 다 더 갈 수 없을 때 멈춘다. 구슬은 벽이나 다른 구슬에 막히며, 두 구슬이 한 칸에
함께 놓이는 일은 없다. 구멍에 닿은 구슬은 빠져서 더는 길을 막지 않는다.

빨간 구슬만 구멍에 빠지면 성공이다. 파란 구슬이 빠지면, 같은 동작에서 빨간 구슬을 뒤따라 빠진
경우에도 실패다.",
];

const LOG: [&str; 2] = [
    "A log three cells long lies along a row or a column of a square forest, and must be brought to a
marked place. A move is one of five. U, D, L and R shift the log one cell up, down, left or
right; every cell it then covers must be inside the forest and free of trees. T turns it a
quarter turn about its middle cell; the whole 3x3 square round that cell must be inside the
forest and free of trees.

You win when the log covers exactly the three marked cells.",
    "정사각형 숲에 길이가 세 칸인 통나무가 가로나 세로로 놓여 있고, 이를 표시된 자리로 옮기려 한다.
동작은 다섯 가지다. U, D, L, R은 통나무를 위, 아래, 왼쪽, 오른쪽으로 한 칸 민다. 민 뒤에 차지하는
칸은 모두 숲 안에 있고 나무가 없어야 한다. T는 가운데 칸을 축으로 통나무를 90도 돌린다. 이때는
가운데 칸을 둘러싼 3x3 칸이 모두 숲 안에 있고 나무가 없어야 한다.

통나무가 표시된 세 칸과 정확히 겹치면 성공이다.",
];

const COINS: [&str; 2] = [
    "Two coins lie on a table of N rows and M columns, some of whose cells are walls. A move presses
one of four buttons, which pushes both coins one cell up, down, left or right. A coin that faces
a wall stays where it is. A coin that faces the table's edge falls off. The coins do not block
each other, and may come to share a cell.

You win when exactly one coin falls. If both fall in the same press, you lose.",
    "N행 M열의 탁자 위에 동전 두 개가 있고, 일부 칸은 벽이다. 한 번의 동작은 네 버튼 중 하나를 눌러
두 동전을 함께 위, 아래, 왼쪽, 오른쪽으로 한 칸 미는 것이다. 앞이 벽인 동전은 제자리에 남고, 앞이
탁자 바깥인 동전은 떨어진다. 동전끼리는 서로 막지 않으므로 한 칸에 겹칠 수 있다.

동전이 정확히 하나만 떨어지면 성공이다. 한 번에 둘 다 떨어지면 실패다.",
];

impl Problem {
    /// The board that the statement gives as its example.
    pub fn example(self) -> Board {
        let text = match self.puzzle() {
            Puzzle::Marbles => include_str!("../../examples/boards/marbles.txt"),
            Puzzle::Log => include_str!("../../examples/boards/log.txt"),
            Puzzle::Coins => include_str!("../../examples/boards/coins.txt"),
        };
        text.parse().expect("the example boards are valid")
    }

    /// The whole problem as plain text: rules, input, output, limits and an example.
    pub fn statement(self, language: Language) -> String {
        let [rules, input, output] = self.sections(language);
        let (seconds, megabytes) = (Self::SECONDS, self.megabytes());
        let example = self.example();
        let limits = language.pick(
            format!("Limits: {seconds} seconds, {megabytes} MB"),
            format!("제한: {seconds}초, {megabytes} MB"),
        );
        let mut text = format!("{self}: {}\n{limits}\n\n{rules}\n", self.title(language));
        let headings = language.pick(
            ["Input", "Output", "Example input", "Example output"],
            ["입력", "출력", "예제 입력", "예제 출력"],
        );
        for (heading, body) in
            headings.into_iter().zip([input, output, example.to_string(), self.answer(&example)])
        {
            _ = write!(text, "\n{heading}\n{}\n", body.trim_end());
        }
        text
    }

    /// The rules, the input and the output.
    pub(crate) fn sections(self, language: Language) -> [String; 3] {
        let [english, korean] = match self.puzzle() {
            Puzzle::Marbles => MARBLES,
            Puzzle::Log => LOG,
            Puzzle::Coins => COINS,
        };
        [
            language.pick(english, korean).to_owned(),
            self.input_section(language),
            self.output_section(language),
        ]
    }

    fn input_section(self, language: Language) -> String {
        let (least, most) = self.sides().into_inner();
        let sizes = match self.puzzle() {
            Puzzle::Log => language.pick(
                format!("The first line holds N, from {least} to {most}. N lines of N characters follow:"),
                format!("첫 줄에 N({least} 이상 {most} 이하)이 있고, 이어서 N줄에 문자가 N개씩 있다."),
            ),
            _ => language.pick(
                format!("The first line holds N and M, each from {least} to {most}. N lines of M characters follow:"),
                format!("첫 줄에 N과 M(각각 {least} 이상 {most} 이하)이 있고, 이어서 N줄에 문자가 M개씩 있다."),
            ),
        };
        let symbols = match self.puzzle() {
            Puzzle::Marbles => language.pick(
                "`#` wall, `.` floor, `O` the hole, `R` the red marble, `B` the blue marble.",
                "`#`은 벽, `.`은 빈 칸, `O`는 구멍, `R`은 빨간 구슬, `B`는 파란 구슬이다.",
            ),
            Puzzle::Log => language.pick(
                "`0` ground, `1` a tree, `B` the log, `E` the marked place. `B` and `E` cells are ground.",
                "`0`은 빈 땅, `1`은 나무, `B`는 통나무, `E`는 옮길 자리다. `B`와 `E` 칸도 빈 땅이다.",
            ),
            Puzzle::Coins => language.pick(
                "`#` wall, `.` floor, `o` a coin. There are exactly two coins.",
                "`#`은 벽, `.`은 빈 칸, `o`는 동전이다. 동전은 정확히 두 개다.",
            ),
        };
        format!("{sizes}\n{symbols}")
    }

    fn output_section(self, language: Language) -> String {
        let unsolved = self.unsolved();
        let (within, within_korean) = self.max_moves().map_or_else(Default::default, |limit| {
            (format!(" in {limit} moves or fewer"), format!("{limit}번 이하의 동작으로 "))
        });
        let first_line = match self.form() {
            Form::One => language.pick(
                format!("Print 1 if you can win{within}, and {unsolved} if not."),
                format!("{within_korean}성공할 수 있으면 1을, 없으면 {unsolved}을 출력한다."),
            ),
            _ => language.pick(
                format!("Print the fewest moves that win, or {unsolved} if you cannot win{within}."),
                format!("성공하는 데 필요한 최소 동작 수를 출력한다. {within_korean}성공할 수 없으면 {unsolved}을 출력한다."),
            ),
        };
        let second_line = language.pick(
            "\nIf you can, print the moves on a second line as the letters U, D, L and R, without spaces.\n\
             U is toward the first row and L toward the first column. Any shortest sequence is accepted.",
            "\n성공할 수 있으면 둘째 줄에 동작을 U, D, L, R로 공백 없이 출력한다.\n\
             U는 첫 행 쪽, L은 첫 열 쪽이다. 가장 짧은 방법이 여럿이면 어느 것이든 정답이다.",
        );
        first_line + if self.form() == Form::LengthAndMoves { second_line } else { "" }
    }
}
