//! The guest's pages: making a booking, seeing one, and the list of them.

mod book;
mod booking_page;
mod bookings_page;
mod calendar;
mod cancel_button;
mod confirm_request;
mod contact_fields;
mod deposit;
mod draft_links;
mod first_draft;
mod last_known;
mod later_edits;
mod links;
mod menu;
mod my_bookings;
mod ordered;
mod proof;
mod receipt;
mod remembered;
mod saved_draft;
mod send;
mod still_coming;
mod summary;
mod unanswered;
mod waitlist;

pub use book::BookPage;
pub(crate) use book::head_start;
pub use booking_page::BookingPage;
pub use bookings_page::BookingsPage;
pub use menu::MenuPage;
pub(crate) use waitlist::JoinPage;

/// Fills the slots through which the booking page reaches code that comes later.
pub(crate) fn link_later() {
    web::store::lazy_engine::link();
    book::link_later();
}

/// The bundle that the site's messages are in, under whose name the guest's choice of language is kept.
pub const BUNDLE: &str = "site";
