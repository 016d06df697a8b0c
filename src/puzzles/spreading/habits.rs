use crate::rules::Habits;

pub(super) const HABITS: Habits =
    Habits { wall_percent: 0..=25, most_states: |crowd| crowd.cells, ..Habits::USUAL };
