//! The book: its model, the commands that change it, and the traits of the stores that keep it.
//!
//! Every write goes one way: a command [`Decide`]s against a [`DayBook`], and is refused or returns one [`Change`].
//! The time, the weather and randomness are arguments.

mod availability;
pub mod board;
pub mod deposit;
mod food;
pub mod guests;
pub mod host;
mod model;
mod online;
pub mod report;
mod sent_link;
pub mod store;
mod waitlist;
mod write;

pub use availability::floor::{Floor, Seeker};
pub use availability::hold::{HoldRequest, TableHold};
pub use availability::situation::Situation;
pub use availability::tables::{Seating, TableState, named_tables};
pub use availability::vacancy::{Offer, Start};
pub use food::allergy::allergy_warning;
pub use food::item::{Item, MOST_OF_A_DISH};
pub use food::order::{Line, Order};
pub use food::serving::{Serving, chosen_options, name_with_options};
pub use model::booking::{AnyTable, Booking, Hold};
pub use model::contact::{Contact, Field};
pub use model::history::{Action, Actor, Event, Record};
pub use model::id::BookingId;
pub use model::news::News;
pub use model::part::{Part, Rebase};
pub use model::reference::Reference;
pub use model::refusal::Refusal;
pub use model::status::{Source, Status};
pub use online::attempt::Attempt;
pub use online::command::{Command, Submission};
pub use online::proof::ConfirmRequest;
pub use online::reminder::{SayComing, reminder_horizon};
pub use online::request::Request;
pub use online::visitor::{Visitor, VisitorBookings};
pub use sent_link::{BadLink, Intent, SentLink};
pub use waitlist::{AdvanceWaitlist, Join, Reply, Wait, WaitRequest};
pub use write::change::{Change, Write, WriteKind};
pub use write::decide::{Claim, Context, DayBook, Decide, Invocation};
pub use write::housekeeping::{Erase, EraseOnRequest, Realign};
