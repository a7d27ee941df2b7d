//! The rules of Spaceship. Distances are in the canvas's logical pixels, and time is in steps of 1/60 s.

pub mod animation;
mod arrivals;
mod commentary;
mod enemy;
mod facing;
mod field;
mod game;
mod motion;
mod records;
mod ship;
mod shot;

pub use commentary::{Commentary, Message};
pub use enemy::{Colour, Enemy, Shading, Stage};
pub use facing::Facing;
pub use field::{Field, Side};
pub use game::{Effect, Ending, Event, Game, Setup};
pub use motion::Motion;
pub use records::{Length, Outcome, Records};
pub use ship::{Ship, Steering};
pub use shot::Shot;

use kit::steps::STEPS_PER_SECOND as SECOND;
