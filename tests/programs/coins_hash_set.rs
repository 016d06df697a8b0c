//! 16197, with a queue and a hash set.

use std::collections::{HashSet, VecDeque};

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let rows: Vec<&[u8]> = text.lines().skip(1).map(str::as_bytes).collect();
    let mut coins = Vec::new();
    for (y, row) in rows.iter().enumerate() {
        coins.extend((0..row.len()).filter(|&x| row[x] == b'o').map(|x| (y, x)));
    }
    let push = |(y, x): (usize, usize), (dy, dx)| {
        let next = (y.checked_add_signed(dy)?, x.checked_add_signed(dx)?);
        Some(if *rows.get(next.0)?.get(next.1)? == b'#' { (y, x) } else { next })
    };
    let mut seen = HashSet::from([(coins[0], coins[1])]);
    let mut queue = VecDeque::from([(coins[0], coins[1], 1)]);
    while let Some((a, b, count)) = queue.pop_front() {
        for direction in [(0, 1), (0, -1), (1, 0), (-1, 0)] {
            match (push(a, direction), push(b, direction)) {
                (None, None) => {}
                (Some(a), Some(b)) => {
                    if count < 10 && seen.insert((a, b)) {
                        queue.push_back((a, b, count + 1));
                    }
                }
                _ => return println!("{count}"),
            }
        }
    }
    println!("-1");
}
