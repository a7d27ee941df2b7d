//! Q-Puzzle's rules, files, solver and tool.
#![cfg(not(target_arch = "wasm32"))]
#![allow(clippy::unwrap_used, clippy::expect_used, clippy::panic, reason = "a test fails by panicking")]

#[path = "../../../../tests/support/harness.rs"]
mod harness;

mod design;
mod files;
mod game;
mod levels;
mod plain_search;
mod solver;

use std::ops::RangeInclusive;

use proptest::prelude::*;
use puzzle::rules::{Cell, Game, Level, Place, Side, Verdict, solve};

fn level(picture: &str) -> Level {
    Level::drawn(picture).unwrap()
}

fn at(row: u8, column: u8) -> Place {
    Place { row, column }
}

/// The length of the solver's solution, which is first played to a win under the game's own rules.
fn proved_par(level: &Level) -> Option<usize> {
    let moves = match solve(level, |_| true) {
        Verdict::Solved(moves) => moves,
        Verdict::Unsolvable => return None,
        Verdict::Undecided => panic!("{} is undecided", level.code()),
    };
    let mut game = Game::new(level.clone());
    for step in moves {
        game.play(step).unwrap();
    }
    assert!(game.is_won(), "the solution to {} does not win", level.code());
    Some(game.moves())
}

/// Grids of anything at all.
fn any_level(sides: RangeInclusive<u8>) -> impl Strategy<Value = Level> {
    (sides.clone(), sides).prop_flat_map(|(rows, columns)| {
        let cell = prop::sample::select(Cell::all().collect::<Vec<_>>());
        prop::collection::vec(cell, usize::from(rows) * usize::from(columns))
            .prop_map(move |cells| Level::filled(Side::clamped(rows), Side::clamped(columns), cells).unwrap())
    })
}
