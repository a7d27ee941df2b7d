//! The rules of booking, in plain Rust. The time, the weather and randomness are arguments.
//!
//! Every write goes one way: a command [`Decide`]s against a [`DayBook`], and is refused or returns one [`Change`].

mod admission;
mod allergy;
mod attempt;
mod booking;
mod calendar_file;
mod change;
mod command;
mod contact;
mod decide;
mod deposit;
pub mod desk;
mod draft;
mod floor;
mod history;
mod housekeeping;
mod item;
mod making_room;
mod message;
mod name;
mod news;
mod occupancy;
mod one_booking;
mod order;
mod part;
mod proof;
mod reference;
mod refusal;
mod reminder;
mod request;
mod sent_link;
mod serving;
mod situation;
mod status;
mod table_hold;
mod tables;
mod vacancy;
mod visitor;
mod waitlist;
pub mod weather;

pub use attempt::Attempt;
pub use booking::{AnyTable, Booking, BookingId, Hold};
pub use calendar_file::{Invitation, calendar_file, description, google_calendar_link};
pub use change::{Change, Write, WriteKind};
pub use command::{Command, Submission};
pub use contact::{Contact, Field};
pub use decide::{Claim, Context, DayBook, Decide, Invocation};
pub use deposit::{Deposit, DepositMark, DepositState, DropTestPayments, MarkDeposit, Pay, Payment, StrayPayment};
pub use draft::{Draft, Edit};
pub use history::{Action, Actor, Event, Record};
pub use housekeeping::{Erase, EraseOnRequest, Realign};
pub use item::{Item, MOST_OF_A_DISH};
pub use message::{Message, TextingApp};
pub use news::News;
pub use one_booking::Decision;
pub use order::{Line, Order};
pub use part::Part;
pub use proof::ConfirmRequest;
pub use reference::Reference;
pub use refusal::Refusal;
pub use reminder::{SayComing, reminder_horizon};
pub use request::Request;
pub use sent_link::{BadLink, Intent, SentLink};
pub use situation::Situation;
pub use status::{Source, Status};
pub use table_hold::{HoldRequest, TableHold};
pub use tables::{Seating, TableState, tables_in_words};
pub use vacancy::{Offer, Start};
pub use visitor::{Visitor, VisitorBookings};
pub use waitlist::{AdvanceWaitlist, Join, Reply, Wait, WaitRequest};

#[cfg(target_arch = "wasm32")]
pub(crate) use {
    allergy::allergy_warning,
    serving::{chosen_options, name_with_options},
};
pub(crate) use {name::Name, serving::Serving, tables::named_tables};
