//! The rules of booking, in plain Rust. The time, the weather and randomness are arguments.

mod booking;
mod calendar_file;
mod command;
mod contact;
pub mod desk;
mod draft;
mod link;
mod order;
mod reference;
mod refusal;
mod situation;
mod tables;
pub mod weather;

pub use booking::{Booking, BookingId, Hold, Source, Status};
pub use calendar_file::{calendar_file, description};
pub use command::{Command, Context, Decision, Request};
pub use contact::{Contact, Field};
pub use draft::{Attempt, Draft, Edit};
pub use order::{Item, Line, MOST_OF_A_DISH, Order};
pub use reference::Reference;
pub use refusal::Refusal;
pub use situation::Situation;
pub use tables::{Seating, TableState, tables_in_words};
