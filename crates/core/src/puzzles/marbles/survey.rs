//! The hardest hole and start among given walls.

use super::layout::{Layout, Scorer};
use crate::grid::{Grid, Size, ones, square};
use crate::rules::Survey;

struct Holes {
    size: Size,
    inside: u64,
    scorer: Scorer,
}

pub(super) fn start(size: Size) -> Box<dyn Survey> {
    Box::new(Holes { size, inside: Layout::inside(size), scorer: Scorer::new() })
}

impl Survey for Holes {
    fn harder(&mut self, region: u64, mut record: usize) -> Option<(Grid, usize)> {
        // Floor that red cannot reach only keeps blue out of the way, and one cell does that as well as any more.
        if square::first_region(region) != region {
            return None;
        }
        let (floor, mut hardest) = (region | square::first(self.inside & !square::grown(region)), None);
        for layout in ones(region).map(|hole| Layout { floor, hole: hole as u8 }) {
            if self.scorer.most_tilts(layout) > record
                && let start = self.scorer.hardest_start(layout)
                && start.tilts > record
            {
                (record, hardest) = (start.tilts, Some((layout.to_grid(self.size, start), start.tilts)));
            }
        }
        hardest
    }
}
