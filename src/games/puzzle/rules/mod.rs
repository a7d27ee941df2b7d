//! Levels, their files, the game, the designer's history, the solver and the generator.

mod cell;
mod design;
pub mod file;
mod game;
mod generator;
mod level;
mod link;
mod progress;
mod shipped;
mod solver;

pub use cell::{Cell, Colour, Place};
pub use design::Design;
pub use game::{Game, Move, Piece, Refusal, Slide};
pub use generator::{Difficulty, Recipe};
pub use level::{Census, Doorless, Level, Side};
pub use link::BadLink;
pub use progress::{Progress, stars};
pub use shipped::{Shipped, shipped_levels};
pub use solver::{Effort, MEMORY_LIMIT, SECONDS_ALLOWED, Verdict, solve};
