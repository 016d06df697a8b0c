use crate::{Game, Move, Piece, PieceKind};

/// A piece at one instant. Lengths are in cells, from the board's top left corner.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Sprite {
    /// The piece as it is once the current move has ended.
    pub piece: Piece,
    /// Its centre's distance from the left.
    pub x: f32,
    /// Its centre's distance from the top.
    pub y: f32,
    /// Degrees clockwise; 0 is a flat log.
    pub angle: f32,
    /// 1 on the board, shrinking to 0 as it drops or falls.
    pub scale: f32,
}

/// A game at one instant.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Frame {
    /// How many moves have begun.
    pub moves: usize,
    /// The last of them.
    pub last_move: Option<Move>,
    /// The pieces, in the order of [`Position::pieces`](crate::Position::pieces).
    pub sprites: Vec<Sprite>,
}

/// The part of a move in which pieces travel. They drop or rest for the remainder.
const TRAVEL: f32 = 0.7;

fn distance(from: Piece, to: Piece) -> f32 {
    (from.cell.row.abs_diff(to.cell.row) + from.cell.col.abs_diff(to.cell.col)) as f32
}

fn angle(piece: Piece) -> f32 {
    if matches!(piece.kind, PieceKind::Log { upright: true, .. }) { 90.0 } else { 0.0 }
}

impl Frame {
    /// The frame at `time`, counted in moves: 0 is the start, and 2.5 is half way through the third move.
    pub fn at(game: &Game, time: f64) -> Self {
        let time = time.max(0.0).min(game.moves().len() as f64);
        let moves = time.ceil() as usize;
        let progress = (time + 1.0 - moves as f64) as f32;
        let last_move = moves.checked_sub(1).map(|last| game.moves()[last]);
        let [before, after] = [moves.saturating_sub(1), moves].map(|made| game.positions()[made].pieces());
        let pairs = || before.iter().copied().zip(after.iter().copied());
        let longest = pairs().map(|(from, to)| distance(from, to)).fold(1.0, f32::max);
        let (down, right) = last_move.map_or((0, 0), Move::delta);
        let travel = (progress / TRAVEL).min(1.0);

        let sprite = |(from, to): (Piece, Piece)| {
            let is_marble = matches!(to.kind, PieceKind::Red | PieceKind::Blue);
            // Marbles gather speed together, and each stops when it arrives. Other pieces glide.
            let (eased, arrival) = match is_marble {
                true => (travel * travel, TRAVEL * (distance(from, to) / longest).sqrt()),
                false => (travel * travel * (3.0 - 2.0 * travel), TRAVEL),
            };
            let falls_off = to.kind == PieceKind::Coin && to.gone;
            let gone = (eased * longest).min(distance(from, to) + if falls_off { 0.9 } else { 0.0 });
            Sprite {
                piece: to,
                x: from.cell.col as f32 + 0.5 + right as f32 * gone,
                y: from.cell.row as f32 + 0.5 + down as f32 * gone,
                angle: angle(from) + (angle(to) - angle(from)) * eased,
                scale: match (from.gone, to.gone) {
                    (false, true) => ((arrival + 0.29 - progress) / 0.29).clamp(0.0, 1.0),
                    (gone, _) => f32::from(u8::from(!gone)),
                },
            }
        };
        Self { moves, last_move, sprites: pairs().map(sprite).collect() }
    }
}
