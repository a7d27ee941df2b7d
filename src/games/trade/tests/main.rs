//! Trading Post.

mod commands;
mod files;
mod hosted;
mod invariants;
mod link;
mod offers;
mod quests;
mod sort;
#[path = "../../support/trade_steps.rs"]
mod steps;
mod table;
mod taps;
mod trades;
mod warnings;
