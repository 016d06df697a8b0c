use super::{Key, Meter, Searched, Tree};
use crate::grid::Move;

/// Where a move leads.
pub(crate) enum Next<S> {
    State(S),
    Win,
    DeadEnd,
}

/// Searches layer by layer from `start`, trying `moves(tree, number)` from each state.
#[inline]
pub(crate) fn breadth_first<S: Key>(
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
