use super::layout::{Layout, Scorer, bits};
use crate::grid::Size;
use crate::random::Rng;
use crate::rules::{Annealer, GeneratorHints, Heat, Level, Maze, Setup};

pub(super) static HINTS: GeneratorHints = GeneratorHints {
    outer_wall: true,
    may_start_won: false,
    // Beyond what a climb finds, each tilt takes a bend of a passage.
    cells_needed: |tilts| if tilts <= 45 { tilts * 14 / 10 } else { tilts.saturating_mul(25) },
    most_states: |crowd| crowd.cells.saturating_pow(crowd.tokens as u32),
    maze: Maze::Unbranched,
    annealer: Layouts::start,
    survey: Some(super::survey::start),
    levels: [Level::new(7, 3..=5), Level::new(8, 7..=10), Level::new(9, 14..=20), Level::new(10, 30..=45)],
    ..GeneratorHints::USUAL
};

const LONGEST_SIDE: usize = 10;
/// What to add to a layout's bit to reach each of the eight around it.
const NEIGHBOURS: [i8; 8] = [-9, -8, -7, -1, 1, 7, 8, 9];
const HEAT_ON_64_CELLS: Heat = Heat { first: 170, last: 85 };
// In percent.
const FLOOR_AT_FIRST: usize = 72;
const MOVES_THE_HOLE: usize = 5;
const TOGGLES_ANOTHER: usize = 45;

/// Each layout is scored by its hardest start, so only the walls and the hole need finding.
struct Layouts {
    size: Size,
    /// The bits inside the outer wall, as a list and as a set.
    cells: Vec<u8>,
    inside: u64,
    scorer: Scorer,
    layout: Layout,
    before: Layout,
}

impl Layouts {
    fn start(size: Size, rng: &mut Rng) -> Option<Box<dyn Annealer>> {
        let inside = (size.rows.max(size.cols) <= LONGEST_SIDE).then(|| Layout::inside(size))?;
        let cells = Vec::from_iter(bits(inside));
        let hole = rng.pick(&cells);
        let floor =
            cells.iter().fold(1 << hole, |floor, cell| floor | u64::from(rng.chance(FLOOR_AT_FIRST)) << cell);
        let layout = Layout { floor, hole };
        Some(Box::new(Self { size, cells, inside, scorer: Scorer::new(), layout, before: layout }))
    }
}

impl Annealer for Layouts {
    fn heat(&self) -> Heat {
        let scale = |heat| heat * self.cells.len() / 64;
        Heat { first: scale(HEAT_ON_64_CELLS.first), last: scale(HEAT_ON_64_CELLS.last) }
    }

    fn change(&mut self, rng: &mut Rng) -> usize {
        self.before = self.layout;
        let (layout, mut cell) = (&mut self.layout, rng.pick(&self.cells));
        if rng.chance(MOVES_THE_HOLE) {
            layout.hole = cell;
        } else {
            layout.floor ^= 1 << cell;
            while rng.chance(TOGGLES_ANOTHER) {
                cell = cell.wrapping_add_signed(rng.pick(&NEIGHBOURS)) % 64;
                layout.floor ^= 1 << cell;
            }
        }
        layout.floor = layout.floor & self.inside | 1 << layout.hole;
        self.scorer.most_tilts(*layout)
    }

    fn undo(&mut self) {
        self.layout = self.before;
    }

    fn setup(&mut self) -> Setup {
        self.layout.to_grid(self.size, self.scorer.hardest_start(self.layout)).into()
    }
}
