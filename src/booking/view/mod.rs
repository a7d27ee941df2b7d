//! The guest's pages: making a booking, seeing one, and the list of them.

mod book;
mod booking_page;
mod bookings_page;
mod cancel_button;
mod my_bookings;
pub(super) mod plan;
mod receipt;
pub(super) mod summary;
mod watched;
pub(super) mod weather_source;

pub use book::BookPage;
pub use booking_page::BookingPage;
pub use bookings_page::BookingsPage;

pub(super) use watched::use_watched;
