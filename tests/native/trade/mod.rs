//! Trading Post.

mod commands;
mod files;
mod invariants;
mod link;
mod offers;
mod quests;
mod sort;
mod table;
mod trades;
