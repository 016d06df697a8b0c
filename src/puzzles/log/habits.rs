use crate::rules::Habits;

pub(super) static HABITS: Habits = Habits {
    wall_percent: 12..=60,
    may_start_won: false,
    cells_needed: |moves| moves.saturating_mul(11) / 10,
    most_states: |crowd| 2 * crowd.cells,
    ..Habits::USUAL
};
