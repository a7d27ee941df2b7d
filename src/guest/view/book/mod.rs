//! `#/book`: the one page on which a booking is made or changed.
//!
//! `page` holds the state and does the waiting. `steps` lays out the other modules, which each draw one
//! part from a `Form`.

mod alternatives;
mod area_step;
mod calendar;
mod confirm_step;
mod date_step;
mod details_step;
mod dock;
mod earlier;
mod folds;
mod food_step;
mod form;
mod hold_timer;
mod later;
mod other_days;
mod page;
mod party_step;
pub(super) mod phone_us;
mod steps;
mod table_step;
mod time_step;
mod weather_report;

pub(super) use confirm_step::{deposit_due, small_print};
pub use page::{BookPage, head_start};

pub fn link_later() {
    later::link();
    page::link_later();
}
