use super::rules::OPEN;
use crate::rules::Habits;

/// A jump gains about a cell and a half along each side.
pub(super) const KNIGHT: Habits =
    Habits { cells_needed: |jumps| jumps.saturating_mul(jumps).saturating_mul(4), ..Habits::USUAL };

pub(super) const MONKEY: Habits =
    Habits { wall_percent: 25..=65, mend: |setup| setup.open_corners(OPEN), ..Habits::USUAL };
