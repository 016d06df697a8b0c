//! Any marble board. A state lists its marbles, so memory follows the states reached, not the board.

use smallvec::SmallVec;

use super::slider::Slider;
use super::{Marbles, useful_tilts};
use crate::grid::Move;
use crate::search::{Meter, Next, Searched, breadth_first};

pub(super) fn search(board: &Marbles, meter: &mut Meter) -> Searched {
    match (&board.reds[..], &board.blues[..]) {
        (&[red], &[blue]) => search_pair(board, red, blue, meter),
        _ => search_many(board, meter),
    }
}

fn search_pair(board: &Marbles, red: u32, blue: u32, meter: &mut Meter) -> Searched {
    let mut slider = Slider::new(board);
    let pack = |red: u32, blue: u32| u64::from(red) << 32 | u64::from(blue);
    let tilt = |&state: &u64, tilt: Move| {
        let (red, blue) = ((state >> 32) as u32, state as u32);
        let Some(blue_stop) = slider.slide(blue, tilt) else { return Next::DeadEnd };
        let Some(red_stop) = slider.slide(red, tilt) else { return Next::Win };
        let behind = red_stop.wrapping_add_signed(-slider.stride(tilt));
        Next::State(match (red_stop == blue_stop, (red > blue) == (slider.stride(tilt) > 0)) {
            (false, _) => pack(red_stop, blue_stop),
            (true, true) => pack(red_stop, behind),
            (true, false) => pack(behind, blue_stop),
        })
    };
    breadth_first(pack(red, blue), meter, |tree, number| useful_tilts(tree, number, |_| 2), tilt)
}

/// Twice each marble's cell, plus 1 if it is blue, ascending.
type Listed = SmallVec<[u32; 6]>;

fn search_many(board: &Marbles, meter: &mut Meter) -> Searched {
    let mut start: Listed =
        board.reds.iter().map(|red| red * 2).chain(board.blues.iter().map(|blue| blue * 2 + 1)).collect();
    start.sort_unstable();
    // Marbles that share a stop queue up behind it. Reading order puts each lane in order already,
    // so it is enough to remember the last stop in each lane and the place behind it.
    let mut queues = vec![(u32::MAX, 0); board.size.rows.max(board.size.cols)];
    let (mut slider, mut used_lanes) = (Slider::new(board), Vec::new());
    let tilt = |marbles: &Listed, tilt: Move| {
        for lane in used_lanes.drain(..) {
            queues[lane] = (u32::MAX, 0);
        }
        let stride = slider.stride(tilt);
        let mut after = Listed::with_capacity(marbles.len());
        for rank in 0..marbles.len() {
            let marble = marbles[if stride < 0 { rank } else { marbles.len() - 1 - rank }];
            let (index, blue) = (marble / 2, marble % 2);
            let stop = match slider.slide(index, tilt) {
                Some(stop) => stop,
                None if blue == 1 => return Next::DeadEnd,
                None => continue,
            };
            let cell = board.size.cell(index as usize);
            let lane = if tilt.is_vertical() { cell.col } else { cell.row };
            let place = if queues[lane].0 == stop { queues[lane].1 } else { stop };
            queues[lane] = (stop, place.wrapping_add_signed(-stride));
            used_lanes.push(lane);
            after.push(place * 2 + blue);
        }
        after.sort_unstable();
        if after.len() == board.blues.len() { Next::Win } else { Next::State(after) }
    };
    breadth_first(start, meter, |tree, number| useful_tilts(tree, number, Listed::len), tilt)
}
