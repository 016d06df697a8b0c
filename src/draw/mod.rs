//! Pictures of a game.
//!
//! A [`Frame`] says where every piece is at any instant. The terminal, SVG, GIF and the playground all
//! draw from that, so none of them knows a rule.
//!
//! ```
//! use trundle::Game;
//! use trundle::draw::{Frame, svg};
//!
//! let mut game = Game::new("R..O".parse()?);
//! game.replay(&game.board().solve().solved().unwrap())?;
//! assert_eq!(Frame::at(&game, 1.0).sprites[0].x, 3.5);
//! assert!(svg::animation(&game).starts_with("<svg"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod caption;
mod frame;
#[cfg(feature = "cli")]
pub(crate) mod gif;
mod overview;
mod scenery;
mod shape;
mod stage;
pub mod svg;
#[cfg(feature = "cli")]
pub(crate) mod terminal;
#[cfg(test)]
mod tests;

pub use frame::{Frame, Sprite};
