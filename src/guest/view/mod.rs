//! The guest's pages in the browser: making a booking, seeing one, and the list of them.

mod book;
mod booking_page;
mod bookings_page;
mod calendar;
mod cancel_button;
mod confirm_request;
mod consent;
mod draft_links;
mod first_draft;
mod last_known;
mod later_edits;
mod links;
mod menu;
mod my_bookings;
mod paying;
pub(crate) mod plain_page;
mod proof;
mod receipt;
mod remembered;
mod saved_draft;
mod send;
mod standing;
mod still_coming;
mod unanswered;
mod waitlist;

pub use book::BookPage;
pub(crate) use book::{HeadStart, head_start};
pub use booking_page::BookingPage;
pub use bookings_page::BookingsPage;
pub use menu::MenuPage;
pub(crate) use plain_page::addresses;
pub(crate) use waitlist::JoinPage;

/// The bundle that the site's messages are in, under whose name the guest's choice of language is kept.
pub const BUNDLE: &str = "site";

/// Moves the focus to what a selector finds.
fn focus() -> yew::Callback<String> {
    yew::Callback::from(|selector: String| web::platform::page::focus(&selector))
}
