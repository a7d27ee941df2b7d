//! The formats in which bookings come and go: spreadsheets, backups, calendars, mail, messages and Stripe's events.

pub mod backup;
pub mod calendar;
pub mod import;
mod labelled;
pub mod letter;
pub mod message;
pub mod report;
pub mod spreadsheet;
#[cfg(not(target_arch = "wasm32"))]
pub mod stripe;
