//! What the studio does to a [`Document`](restaurant::document::Document), with no browser.

mod draft;
pub mod embed;
pub mod floor;
mod history;
pub mod naming;
mod start;

pub use draft::{Base, Draft, Work};
pub use history::History;
pub use start::{Answers, Example, TABLE_SIZES};
