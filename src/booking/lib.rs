//! The book: its model, the commands that change it, and the traits of the stores that keep it.
//!
//! Every write goes one way: a command [`Decide`]s against a [`DayBook`], and is refused or returns one [`Change`].
//! The time, the weather and randomness are arguments. Results are values, which the `wording` crate puts into words.

mod availability;
pub mod board;
pub mod deposit;
mod food;
pub mod guests;
pub mod host;
mod model;
mod online;
mod questions;
pub mod report;
mod sent_link;
pub mod store;
mod terrace;
mod waitlist;
mod write;

pub use availability::events::LeftBehind;
pub use availability::floor::{Floor, Seeker};
pub use availability::hold::{Hold, HoldRequest};
pub use availability::situation::Situation;
pub use availability::stranded::{Stranded, has_lost_its_table, noting_hours};
pub use availability::tables::{Seating, TableState};
pub use availability::vacancy::{Start, TimeSlot};
pub use food::diners::{DinerCommand, DinerRequest, RemindOfDiners, diners_reminder_horizon};
pub use food::item::{Item, ItemFields, MOST_OF_A_DISH};
pub use food::options::chosen_options;
pub use food::order::{Line, Order};
pub use food::serving::Serving;
pub use model::answer::{Answer, AnswerProblem, Answers, AskedQuestion};
pub use model::any_table::AnyTable;
pub use model::booking::Booking;
pub use model::consent::Consent;
pub use model::contact::Contact;
pub use model::daytime::next_daytime;
pub use model::diner::Diner;
pub use model::fallback::{BookedOutside, Fallback};
pub use model::field::{Field, FieldProblem};
pub use model::history::{Action, Actor, Event, Record};
pub use model::id::BookingId;
pub use model::name::search_form;
pub use model::news::News;
pub use model::occupancy::Occupancy;
pub use model::part::{Part, Rebase};
pub use model::reference::Reference;
pub use model::refusal::{BadLink, Damage, Refusal};
pub use model::status::{Source, Status};
pub use model::wait::Wait;
pub use online::attempt::Attempt;
pub use online::command::Command;
pub use online::proof::ConfirmRequest;
pub use online::reminder::{SayComing, reminder_horizon};
pub use online::request::Request;
pub use online::visitor::{Visitor, VisitorBookings};
pub use sent_link::{Intent, SentLink};
pub use terrace::deciding::{DecideByForecast, DecideWeather, Decision};
pub use waitlist::{AdvanceWaitlist, Join, Reply, WaitRequest};
pub use write::change::{Change, Write, WriteKind};
pub use write::context::Context;
pub use write::decide::{Allocation, DayBook, Decide};
pub use write::housekeeping::{Erase, EraseOnRequest, Realign};
pub use write::invocation::Invocation;
pub use write::timing::{needs_if_moved, timed};
