//! `#/book`: the one page on which a booking is made or changed.
//!
//! `page` holds the state and does the waiting. `steps` lays out the steps of `pages::form`, with the parts that only
//! the wasm has.

mod calendar;
mod dock;
mod earlier;
mod folds;
mod food_step;
mod form;
mod hold_timer;
mod other_days;
mod page;
mod steps;
mod summary_step;
mod table_step;

pub use page::{BookPage, HeadStart, head_start};
