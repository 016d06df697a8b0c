//! Inputs that use the breaks to the last, and that slow methods cannot finish.

use super::rules::{OPEN, WALL};
use super::tasks::SOLID;
use crate::grid::{Grid, Symmetry};
use crate::rules::Setup;
use crate::suite::{Design, Test, carved, drawn, winding};
use crate::task::Task;

/// A bend that one break would cut short.
const DETOUR: &str = "01000/01010/00010";

pub(super) fn suite(task: &'static Task) -> Vec<Test> {
    let (mut design, field) = (Design::new(task), task.format.numbers().next());
    let most = field.map_or(1, |field| *field.range.end());
    let with = |grid: Grid, breaks| {
        let mut setup = Setup { numbers: field.iter().map(|_| breaks).collect(), ..grid.into() };
        setup.open_corners(OPEN);
        [setup]
    };
    let size = design.largest().stacked();
    for symmetry in [Symmetry::Same, Symmetry::Transposed] {
        design.light("turning-back", with(drawn(DETOUR).transformed(symmetry), 1));
    }
    design.heavy("longest-passage", with(carved(size, WALL, OPEN, winding(size)), most));
    if *task == SOLID {
        return design.finish();
    }
    for (breaks, symmetry) in [1, 2.min(most), most]
        .into_iter()
        .flat_map(|breaks| [(breaks, Symmetry::Same), (breaks, Symmetry::Transposed)])
    {
        for (walls, ending) in [(breaks, "just-enough"), (breaks + 1, "one-short")] {
            let shapes = [
                ("breaks-saved-for-the-end", format!("{DETOUR}/{}11110", "11111/".repeat(walls))),
                ("thick-wall", format!("0{}0", "1".repeat(walls))),
                ("walls-on-odd-moves", format!("0{}", "10".repeat(walls))),
                ("walls-on-even-moves", format!("00{}", "10".repeat(walls))),
            ];
            for (name, rows) in shapes {
                design.light(&format!("{name}-{ending}"), with(drawn(&rows).transformed(symmetry), breaks));
            }
        }
    }
    design.heavy("all-walls", with(carved(size, WALL, OPEN, []), most));
    // A search for each wall meets a quarter of a million of them, and never stops early.
    let pillars = Grid::from_fn(size, |cell| {
        let from_goal = size.rows - 1 - cell.row + size.cols - 1 - cell.col;
        if from_goal <= most + 1 || cell.row % 2 == 1 && cell.col % 2 == 1 { WALL } else { OPEN }
    });
    design.heavy("pillars-round-a-sealed-goal", with(pillars, 2.min(most)));
    design.finish()
}
