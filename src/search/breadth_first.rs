use rustc_hash::{FxHashMap, FxHashSet};

use super::{Meter, Position, Reason, Rules, Searched, State, Status, Tree};
use crate::grid::Move;

/// Where a move leads.
pub(crate) enum Next<S> {
    State(S),
    Win,
    DeadEnd,
}

/// Searches layer by layer from `start`, trying `moves(tree, number)` from each state.
#[inline]
pub(crate) fn breadth_first<S: State>(
    start: S,
    meter: &mut Meter,
    moves: impl Fn(&Tree<S>, usize) -> &'static [Move],
    mut next: impl FnMut(&S, Move) -> Next<S>,
) -> Searched {
    let work = 1 + start.heap_bytes() / 16;
    let mut tree = Tree::new(start, meter)?;
    let (mut layer, mut length) = (0..1, 0);
    while !layer.is_empty() && length < meter.limit {
        length += 1;
        for number in layer.clone() {
            meter.spend(work)?;
            for &step in moves(&tree, number) {
                match next(tree.state(number), step) {
                    Next::State(state) => _ = tree.add(state, number, step, meter)?,
                    Next::Win => return meter.found(length, || tree.path(number, step)),
                    Next::DeadEnd => {}
                }
            }
        }
        meter.rule_out(length);
        layer = layer.end..tree.len();
    }
    Ok(None)
}

fn plain_step(rules: &impl Rules, position: &Position, step: Move) -> Next<Position> {
    match rules.apply(position, step) {
        Ok((position, Status::Playing)) => Next::State(position.canonical()),
        Ok((_, Status::Won)) => Next::Win,
        Ok((_, Status::Lost)) | Err(_) => Next::DeadEnd,
    }
}

/// The reference search: every move from every position, by the plain rules.
pub(crate) fn plain_search<R: Rules>(rules: &R, meter: &mut Meter) -> Searched {
    let start = rules.start().canonical();
    breadth_first(start, meter, |_, _| R::MOVES, |position, step| plain_step(rules, position, step))
}

/// The number of shortest solutions, by the plain rules. It saturates.
pub(crate) fn count_shortest<R: Rules>(rules: &R, meter: &mut Meter) -> Result<u64, Reason> {
    let mut seen = FxHashSet::default();
    let mut layer = FxHashMap::from_iter([(rules.start().canonical(), 1_u64)]);
    let mut wins = 0_u64;
    while wins == 0 && !layer.is_empty() {
        seen.extend(layer.keys().cloned());
        for (position, ways) in std::mem::take(&mut layer) {
            meter.spend(1)?;
            meter.claim(2 * size_of::<Position>() + position.heap_bytes())?;
            for &step in R::MOVES {
                let total = match plain_step(rules, &position, step) {
                    Next::State(next) if !seen.contains(&next) => layer.entry(next).or_default(),
                    Next::Win => &mut wins,
                    _ => continue,
                };
                *total = total.saturating_add(ways);
            }
        }
    }
    Ok(wins)
}
