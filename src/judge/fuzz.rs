//! Fresh boards, aimed where programs go wrong.

use crate::generate::{Dice, Order, Target};
use crate::{Board, Case, Monitor, Problem, Puzzle, Size};

/// One try at a board. It is quick, and does not always succeed.
pub(super) fn try_board(order: &Order, number: usize) -> Option<Board> {
    order.boards().ok()?.plan().attempt(number).board
}

/// Endless boards: at the move limit, impossible, long, and with one solution only.
pub(crate) fn fresh_cases(
    problem: Problem,
    seed: u64,

    monitor: &Monitor,
) -> impl Iterator<Item = Case> + use<> {
    let (order, monitor) = (Order::for_problem(problem).seed(seed).monitor(monitor), monitor.clone());
    (0..).take_while(move |_| !monitor.is_cancelled()).filter_map(move |number| {
        let dice = &mut Dice::new(!seed, number as u64);
        let most = *problem.sides().end();
        let most = if dice.chance(70) { most.min(8) } else { most };
        let rows = dice.within(6..=most);
        let size =
            Size::new(rows, if problem.puzzle() == Puzzle::Log { rows } else { dice.within(6..=most) });
        let (name, target) = match dice.below(10) {
            0..3 => ("fresh-short", Target::Moves(2..=8)),
            3..7 => ("fresh-near-ten", Target::Moves(9..=12)),
            7 => ("fresh-long", Target::Moves(13..=13 + size.area() / 4)),
            _ => ("fresh-impossible", Target::Impossible),
        };
        let unique = target != Target::Impossible && size.area() <= 64 && dice.chance(30);
        Some(Case::new(
            name.to_owned(),
            try_board(&order.clone().size(size).target(target).unique_solution(unique), number)?,
        ))
    })
}
