use super::rules::OPEN;
use crate::rules::{Habits, Maze};

pub(super) const SOLID: Habits = Habits { mend: |setup| setup.open_corners(OPEN), ..Habits::USUAL };

pub(super) const BREAKABLE: Habits = Habits { wall_percent: 25..=65, ..SOLID };

/// A route must cross as many diagonals as it breaks walls.
pub(super) const PRICED: Habits = Habits {
    wall_percent: 40..=85,
    cells_needed: |breaks| breaks.saturating_mul(breaks),
    maze: Maze::Never,
    ..SOLID
};
