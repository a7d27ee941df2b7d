//! The tomb, its file, and what happens in it. The browser and the native tool both run this.

pub mod catalogue;
mod challenge;
mod crowd;
mod editor;
mod file;
pub mod link;
mod playback;
mod recording;
mod simulation;
mod tick;
mod tomb;

pub use challenge::{CHALLENGES, Challenge};
pub use editor::{Edit, Editor, Tool};
pub use playback::{Playback, Speed};
pub use recording::Recording;
pub use simulation::{FIRING_RANGE, SHOT_COST, Simulation};
pub use tick::{Aim, Deed, Ending, Log, Shot, Tick};
pub use tomb::{Kind, Piece, Tomb};
