//! What a puzzle is. Implement [`Rules`] and describe it in a [`Ruleset`], and the library solves it,
//! [makes inputs](crate::generate) for it and [draws](crate::draw) it.
//!
//! ```
//! use trundle::rules::{Action, Event, Rules, Ruleset, State, Step, Symbol, Token};
//! use trundle::{Grid, Options, Status, Text};
//!
//! /// Walk to the cross.
//! struct Walk(Grid);
//!
//! impl Rules for Walk {
//!     fn start(&self) -> State {
//!         self.0.find(b'@').map(|cell| Token::new(b'@', cell)).collect()
//!     }
//!
//!     fn step(&self, state: &State, action: &Action) -> Step {
//!         match action.target(state[0].cell, self.0.size()) {
//!             None => Step::refused(&Event::EDGE),
//!             Some(cell) if self.0[cell] == b'#' => Step::refused(&Event::WALL),
//!             Some(cell) => Step::to(state.with(0, cell)),
//!         }
//!     }
//!
//!     fn status(&self, state: &State) -> Status {
//!         if self.0[state[0].cell] == b'x' { Status::Won } else { Status::Playing }
//!     }
//! }
//!
//! static WALK: Ruleset = Ruleset::new(
//!     &[
//!         Symbol::floor(b'.'),
//!         Symbol::wall(b'#'),
//!         Symbol::piece(b'@', Text::english("walker")),
//!         Symbol::mark(b'x', Text::english("cross")),
//!     ],
//!     |setup| Ok(Box::new(Walk(setup.grid.clone()))),
//! );
//!
//! let instance = WALK.instance(Grid::from_rows(["@#x", "..."])?)?;
//! assert_eq!(instance.solve(&Options::new()).solved().unwrap().to_string(), "DRRU");
//! # Ok::<(), trundle::BoardError>(())
//! ```
//!
//! `examples/crates.rs` is a whole puzzle.

mod action;
pub(crate) mod figure;
mod habits;
mod instance;
mod keys;
mod legend;
mod look;
mod plain;
mod play;
mod ruleset;
mod setup;
mod state;
mod step;

pub use action::{Action, Solution};
pub(crate) use habits::{Annealer, Crowd, Habits, Heat, Level, Maze};
pub use instance::Instance;
pub(crate) use keys::Key;
pub(crate) use legend::Role;
pub use legend::Symbol;
pub(crate) use look::{Body, Colours, Glyph, Look};
pub(crate) use plain::{count_shortest, plain_search};
pub(crate) use play::{Balk, Play};
pub(crate) use ruleset::Counter;
pub use ruleset::Ruleset;
pub use setup::Setup;
pub(crate) use setup::{Axis, Shape};
pub use state::{State, Token};
pub use step::{Event, Status, Step};

use crate::grid::Grid;
use crate::search::{Meter, Searched};

/// One valid input of a puzzle, and the plain statement of what each move does on it.
pub trait Rules: Send + Sync {
    /// Where play begins.
    fn start(&self) -> State;

    /// Tries one of the ruleset's actions from a state that is still [`Playing`](Status::Playing).
    fn step(&self, state: &State, action: &Action) -> Step;

    /// Whether `state` is won, lost or neither.
    fn status(&self, state: &State) -> Status;

    /// Shows terrain that changes in play. `terrain` arrives as the input's grid without its pieces, and may be
    /// replaced by a grid of another size.
    #[expect(unused_variables, reason = "the names document the method")]
    fn repaint(&self, state: &State, terrain: &mut Grid) {}
}

/// Rules with a fast search of their own. Property tests hold it to [`Rules::step`].
pub(crate) trait Engine: Rules {
    fn search(&self, meter: &mut Meter) -> Searched<&'static Action>;

    /// The same terrain with `state` as the start. Without this, hints come from the plain search.
    fn starting_from(&self, _: &State) -> Option<Box<dyn Engine>> {
        None
    }
}
