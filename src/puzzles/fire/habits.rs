use crate::rules::{Habits, Maze};

pub(super) const TO_A_DEN: Habits = Habits { may_start_won: false, ..Habits::USUAL };

pub(super) const OFF_THE_EDGE: Habits = Habits {
    wall_percent: 20..=50,
    cells_needed: |moves| moves.saturating_mul(8),
    maze: Maze::WithOneExit,
    ..TO_A_DEN
};
