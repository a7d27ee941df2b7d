//! `#/treasure`: watching a tomb, building one, and the sandwich challenge.

mod address;
mod challenge;
mod edit;
mod kit;
mod page;
mod painter;
mod saved;
mod title;
mod tomb_files;
mod watch;

pub use page::Page;
