//! A solution of 13460 as a learner might write it. Each argument names a slip to make.

use std::collections::{HashSet, VecDeque};
use std::io::Read;

type Cell = (usize, usize);

fn roll(board: &[&[u8]], mut at: Cell, (down, right): (isize, isize)) -> (Cell, usize) {
    let mut distance = 0;
    loop {
        let ahead = (at.0.wrapping_add_signed(down), at.1.wrapping_add_signed(right));
        if board[at.0][at.1] == b'O' || board[ahead.0][ahead.1] == b'#' {
            return (at, distance);
        }
        (at, distance) = (ahead, distance + 1);
    }
}

pub fn answer(input: &str, slips: &[&str]) -> String {
    let has = |slip: &str| slips.contains(&slip);
    let board: Vec<&[u8]> = input.lines().skip(1).map(str::as_bytes).collect();
    let cells = (0..board.len()).flat_map(|row| (0..board[0].len()).map(move |col| (row, col)));
    let find = |symbol| cells.clone().find(|&(row, col)| board[row][col] == symbol).unwrap();
    let is_hole = |(row, col): Cell| board[row][col] == b'O';
    let width = if has("rows-for-columns") { board.len() } else { board[0].len() };
    let key = |red: Cell, blue: Cell| {
        (red.0 * width + red.1, if has("red-only") { 0 } else { blue.0 * width + blue.1 })
    };
    let limit = [("eleven", 11), ("five", 5)].iter().find(|(slip, _)| has(slip)).map_or(10, |slip| slip.1);
    let mut output = String::new();
    let mut seen = HashSet::from([key(find(b'R'), find(b'B'))]);
    let mut queue = VecDeque::from([(find(b'R'), find(b'B'), 1)]);
    while let Some((red, blue, count)) = queue.pop_front().filter(|entry| entry.2 <= limit) {
        if has("debug") {
            output += &format!("at {red:?}\n");
        }
        for step in [(-1, 0), (1, 0), (0, -1), (0, 1)] {
            let ((mut new_red, red_far), (mut new_blue, blue_far)) =
                (roll(&board, red, step), roll(&board, blue, step));
            if is_hole(new_red) && (has("both-drop") || !is_hole(new_blue)) {
                return format!("{output}{}\n", count + usize::from(has("one-more")));
            }
            if is_hole(new_blue) || (has("left-needs-blue") && step == (0, -1) && new_blue == blue) {
                continue;
            }
            if new_red == new_blue {
                let behind = if red_far > blue_far { &mut new_red } else { &mut new_blue };
                *behind = (behind.0.wrapping_add_signed(-step.0), behind.1.wrapping_add_signed(-step.1));
            }
            if seen.insert(key(new_red, new_blue)) {
                queue.push_back((new_red, new_blue, count + 1));
            }
        }
    }
    output + if has("silent") { "" } else { "-1\n" }
}

fn main() {
    let (mut input, slips) = (String::new(), std::env::args().collect::<Vec<_>>());
    std::io::stdin().read_to_string(&mut input).unwrap();
    if slips.iter().any(|slip| slip == "stderr") {
        eprintln!("read {} lines", input.lines().count());
    }
    print!("{}", answer(&input, &slips.iter().map(String::as_str).collect::<Vec<_>>()));
}
