//! Trading Post: a shared world of rooms, items, offers and trades.
//!
//! `rules` says what a request does to the world. `link` carries requests to the world and news
//! back to every screen. Neither knows how a world is drawn.

pub mod link;
pub mod pictures;
pub mod rules;
#[cfg(target_arch = "wasm32")]
pub mod view;
