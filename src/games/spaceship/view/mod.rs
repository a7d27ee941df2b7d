//! Spaceship in the browser.

mod art;
mod bar;
mod cards;
mod controls;
mod flight;
mod page;
mod paint;
mod play;
mod play_props;
mod record_book;
mod sounds;
mod title;
mod touch_pad;

pub use page::Page;
