//! Levels to publish: spread over a range of optima, unlike each other, and without a wall that does nothing.

use std::ops::RangeInclusive;

use super::instances::fingerprint;
use super::plan::Plan;
use super::{OrderError, Request, Target};
use crate::grid::{Cell, Grid, Size, Symmetry};
use crate::language::message;
use crate::rules::{Instance, Setup};

/// Some optima cannot occur, or have too few boards. After so many attempts, those one farther from the aim will do.
const ATTEMPTS_AT_A_DISTANCE: usize = 60;

/// An order for so many levels.
pub struct Pack {
    request: Request,
    optima: RangeInclusive<usize>,
    count: usize,
}

/// One level of a [`Pack`].
pub struct PackLevel {
    /// The input.
    pub instance: Instance,
    /// Its optimum.
    pub moves: usize,
    /// The same for levels that are rotations or reflections of each other.
    pub look: u64,
}

impl Pack {
    /// # Errors
    /// If `request` has no range of optima, or one that reaches beyond what is possible.
    pub fn new(request: Request, count: usize) -> Result<Self, OrderError> {
        let plan = Plan::new(request.clone())?;
        let Target::Moves(optima) = &request.target else {
            return Err(OrderError(message!(
                "a pack needs a number or a range of moves",
                "레벨 묶음에는 동작 수나 그 범위가 필요합니다"
            )));
        };
        if !plan.has_cells() {
            return Err(OrderError(message!(
                "this puzzle has no boards to make levels of",
                "이 퍼즐에는 레벨로 만들 보드가 없습니다"
            )));
        }
        Plan::new(request.clone().target(Target::exactly(*optima.end())))?;
        Ok(Self { optima: plan.fewest_moves().max(*optima.start())..=*optima.end(), request, count })
    }

    /// The optimum that level `number` should have, counting from 0.
    pub fn aim(&self, number: usize) -> usize {
        let [least, span, number, count] =
            [*self.optima.start(), self.optima.end() - self.optima.start(), number, self.count]
                .map(|n| n as u128);
        let above = match count - 1 {
            gaps if gaps >= span => number * (span + 1) / count,
            0 => span / 2,
            gaps => (number * span + gaps / 2) / gaps,
        };
        (least + above) as usize
    }

    /// A level for place `number` whose look `is_new`. It tries until the request's monitor is cancelled.
    pub fn level(&self, number: usize, is_new: impl Fn(u64) -> bool) -> Option<PackLevel> {
        let (aim, seed) = (self.aim(number), self.request.seed ^ (number as u64) << 32);
        for attempt in (0..).take_while(|_| !self.request.monitor.is_cancelled()) {
            let distance = attempt / ATTEMPTS_AT_A_DISTANCE;
            let near = aim.saturating_sub(distance).max(*self.optima.start())
                ..=(aim + distance).min(*self.optima.end());
            let plan = Plan::new(self.request.clone().target(Target::Moves(near)).seed(seed)).ok()?;
            let level = plan.attempt(attempt).instance.and_then(|instance| plan.without_idle_walls(instance));
            // An attempt that was cut short depends on the clock.
            if let Some(level) = level.filter(|level| is_new(level.look) && !plan.is_cancelled()) {
                return Some(level);
            }
        }
        None
    }
}

impl Plan {
    /// Removes walls for as long as that keeps the optimum. Fails if a wall is only there to keep the solution unique.
    fn without_idle_walls(&self, instance: Instance) -> Option<PackLevel> {
        let mut level = self.measure(instance)?;
        let size = level.instance.grid().size();
        let is_inner = |&cell: &Cell| !(self.request.outer_wall && size.is_on_edge(cell));
        loop {
            let walls = Vec::from_iter(
                self.wall.iter().flat_map(|&wall| level.instance.grid().find(wall)).filter(is_inner),
            );
            let (mut idle, mut removed) = (0, 0);
            for wall in walls {
                let mut setup = level.instance.setup().clone();
                setup.grid[wall] = self.floor;
                let Some(opened) = self.build(setup) else { continue };
                let opened = self.measure(opened).filter(|_| !self.is_cancelled())?;
                if opened.optimum == level.optimum {
                    idle += 1;
                    if self.ambiguity(&opened.instance) == 0 {
                        (level, removed) = (opened, removed + 1);
                    }
                }
            }
            if removed == 0 {
                let look = look(level.instance.setup());
                return (idle == 0).then_some(PackLevel {
                    moves: level.optimum?,
                    instance: level.instance,
                    look,
                });
            }
        }
    }
}

fn look(Setup { grid, layers, .. }: &Setup) -> u64 {
    let size = Size::new(grid.size().rows / layers, grid.size().cols);
    let layers =
        Vec::from_iter(grid.symbols().chunks(size.area()).map(|layer| Grid::new(size, layer.to_vec())));
    let images = Symmetry::ALL.into_iter().flat_map(|symmetry| {
        let image = Vec::from_iter(layers.iter().map(|layer| layer.transformed(symmetry)));
        [image.iter().rev().cloned().collect(), image]
    });
    images.map(fingerprint).fold(u64::MAX, u64::min)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzles;

    fn pack(id: &str, optima: RangeInclusive<usize>, count: usize) -> Pack {
        Pack::new(Request::for_problem(puzzles::problem(id).unwrap()).target(Target::Moves(optima)), count)
            .unwrap()
    }

    #[test]
    fn aims_are_spread_evenly() {
        let aims = |optima, count| {
            Vec::from_iter(
                (0..count).map(|number| pack("15653", RangeInclusive::clone(&optima), count).aim(number)),
            )
        };
        assert_eq!(aims(5..=20, 4), [5, 10, 15, 20]);
        assert_eq!(aims(0..=3, 6), [1, 1, 2, 2, 3, 3]);
        assert_eq!(aims(4..=8, 1), [6]);
    }

    #[test]
    fn every_wall_of_a_level_matters() {
        for id in ["15653", "1938", "16197", "2206", "4179", "1194", "7569", "pg169199"] {
            let pack = pack(id, 4..=8, 3);
            for (number, level) in (0..3).map(|number| (number, pack.level(number, |_| true).unwrap())) {
                let (setup, ruleset) = (level.instance.setup(), pack.request.ruleset);
                assert_eq!(level.instance.optimum(), Some(pack.aim(number)), "{id}");
                let is_inner =
                    |&cell: &Cell| !(pack.request.outer_wall && setup.grid.size().is_on_edge(cell));
                for wall in setup.grid.find(ruleset.wall().unwrap()).filter(is_inner) {
                    let mut opened = setup.clone();
                    opened.grid[wall] = ruleset.floor();
                    assert_ne!(ruleset.instance(opened).unwrap().optimum(), Some(level.moves), "{id}");
                }
                let turned = Setup { layers: 1, ..setup.grid.transformed(Symmetry::TurnedLeft).into() };
                assert!(setup.layers > 1 || look(&turned) == level.look);
                assert_ne!(pack.level(number, |look| look != level.look).unwrap().look, level.look);
            }
        }
    }
}
