use crate::rules::Habits;

pub(super) const HABITS: Habits = Habits { wall_percent: 15..=45, may_start_won: false, ..Habits::USUAL };
