use crate::rules::{Habits, Maze};

pub(super) static HABITS: Habits = Habits {
    wall_percent: 15..=50,
    may_start_won: false,
    cells_needed: |presses| presses.saturating_mul(3),
    most_states: |crowd| crowd.cells.saturating_mul(crowd.cells - 1) / 2,
    maze: Maze::WithOneExit,
    ..Habits::USUAL
};
