//! Shadow Treasure's rules, its files and its command.

mod editing;
mod files;
mod playing;
mod properties;
mod rules;
mod tool;

use hoa_hari::treasure::rules::{Log, Recording, Tomb, catalogue};

/// A tomb from rows that are separated by spaces.
fn tomb(rows: &str) -> Tomb {
    Tomb::read(rows.replace(' ', "\n").as_bytes()).unwrap()
}

/// The lines of one log of a run.
fn log(rows: &str, log: Log) -> Vec<String> {
    Recording::of(tomb(rows)).text(log).lines().map(String::from).collect()
}

fn shipped(name: &str) -> Tomb {
    Tomb::read(&std::fs::read(catalogue::path(name)).unwrap()).unwrap()
}
