//! What the studio does to a [`Document`](restaurant::document::Document), with no browser.

mod draft;
pub mod embed;
pub mod figures;
pub mod floor;
mod history;
pub mod messages;
pub mod naming;
pub mod privacy;
mod start;
pub mod translations;

pub use draft::{Base, Draft, Work};
pub use history::History;
pub use start::{Answers, Example, TABLE_SIZES};
pub mod usual_questions;
