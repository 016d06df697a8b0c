//! The fast search: one flood, which counts what it takes.

use super::rules::{EMPTY, RIPE, Tomatoes, UNRIPE};
use crate::rules::{Action, Engine};
use crate::search::{Flood, Meter, Padded, Searched};

fn ripen<const N: usize>(
    mut board: Padded<u8>,
    offsets: [usize; N],
    meter: &mut Meter,
) -> Searched<&'static Action> {
    let mut flood = Flood::new(&board, UNRIPE, RIPE, meter)?;
    let (mut unripe, mut days) = (memchr::memchr_iter(UNRIPE, board.values()).count(), 0);
    while unripe > 0 {
        meter.rule_out(days);
        let ripened = flood.advance(&mut board, offsets, meter)?;
        if ripened == 0 || days == meter.limit {
            return Ok(None);
        }
        (unripe, days) = (unripe - ripened, days + 1);
    }
    meter.found(days, || vec![&Action::WAIT; days])
}

impl Engine for Tomatoes {
    fn search(&self, meter: &mut Meter) -> Searched<&'static Action> {
        let board = Padded::new(&self.grid, self.layers, EMPTY, |symbol| symbol, meter)?;
        let [up, down, left, right] = board.moves(Action::STEPS).map(|(offset, _)| offset);
        let layer = board.layer_offset();
        match self.layers {
            1 => ripen(board, [up, down, left, right], meter),
            _ => ripen(board, [up, down, left, right, layer.wrapping_neg(), layer], meter),
        }
    }
}
