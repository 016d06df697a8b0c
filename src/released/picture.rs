//! Pictures of a [`Game`].

use super::game::move_of;
use crate::draw::markup;
use crate::draw::moment::{Moment, Placement};
use crate::rules::Play;
use crate::{Board, Game, Move, Piece};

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

impl Frame {
    /// The frame at `time`, counted in moves: 0 is the start, and 2.5 is half way through the third move.
    pub fn at(game: &Game, time: f64) -> Self {
        let Moment { moves, last_action, tokens } = Moment::at(&game.play, time);
        let sprite = |(token, Placement { centre: [x, y], angle, scale })| Sprite {
            piece: Piece::of(&token),
            x,
            y,
            angle,
            scale,
        };
        Self { moves, last_move: last_action.map(move_of), sprites: tokens.into_iter().map(sprite).collect() }
    }
}

/// A board at its start, on no background. One unit is one cell, and each piece is a group of class `piece`.
pub fn still(board: &Board) -> String {
    markup::still(&Play::new(board.to_instance()), 0)
}

/// The value of the `transform` attribute that puts a piece of a [`still`] where `sprite` is.
pub fn transform(sprite: &Sprite) -> String {
    markup::transform(&Placement { centre: [sprite.x, sprite.y], angle: sprite.angle, scale: sprite.scale })
}

/// The moves of `game` in a loop, with a counter. A very large board or a very long game is a still of the route.
pub fn animation(game: &Game) -> String {
    markup::animation(&game.play)
}
