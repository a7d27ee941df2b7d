//! `#/book`: the one page on which a booking is made or changed.
//!
//! `page` holds the state and does the waiting. `steps` lays out the other modules, which each draw one
//! step from a `Form`.

mod area_step;
mod confirm_step;
mod details_step;
mod dish_card;
mod food_step;
mod form;
mod page;
mod steps;
mod table_step;
mod when_step;

pub use page::BookPage;
