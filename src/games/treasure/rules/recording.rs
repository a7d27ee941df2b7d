//! A whole run, worked out ahead, so that any moment of it can be shown.

use std::ops::Range;

use kit::geometry::Point;

use super::{Ending, Kind, Log, Piece, Simulation, Tick, Tomb};

/// A tomb and its ticks. A moment is a count of ticks: 0 is before the first.
#[derive(Debug)]
pub struct Recording {
    tomb: Tomb,
    ticks: Vec<Tick>,
    /// For each zombie, the moment when it is first absent.
    zombies_gone: Vec<usize>,
    sandwiches_gone: Vec<usize>,
}

impl Recording {
    /// The most ticks that are kept: over four hours at normal speed.
    pub const MOST_TICKS: usize = 100_000;

    /// Runs the tomb.
    pub fn of(tomb: Tomb) -> Self {
        let ticks: Vec<_> = Simulation::new(&tomb).take(Self::MOST_TICKS).collect();
        let [mut zombies_gone, mut sandwiches_gone] =
            [&tomb.zombies, &tomb.sandwiches].map(|places| vec![usize::MAX; places.len()]);
        for (tick, moment) in ticks.iter().zip(1..) {
            for Piece { kind, index } in tick.removed() {
                let gone = if kind == Kind::Zombie { &mut zombies_gone } else { &mut sandwiches_gone };
                gone[index] = moment;
            }
        }
        Self { tomb, ticks, zombies_gone, sandwiches_gone }
    }

    /// How things stood at the start.
    pub fn tomb(&self) -> &Tomb {
        &self.tomb
    }

    /// The ticks, of which there is at least one.
    pub fn ticks(&self) -> &[Tick] {
        &self.ticks
    }

    /// How it ended, or `None` if it goes on past [`Self::MOST_TICKS`].
    pub fn ending(&self) -> Option<Ending> {
        self.ticks.last()?.ending
    }

    /// The tick that led to a moment.
    pub fn latest(&self, moment: usize) -> Option<&Tick> {
        self.ticks.get(moment.checked_sub(1)?)
    }

    /// Where she is at a moment.
    pub fn player(&self, moment: usize) -> Point {
        self.latest(moment).map_or(self.tomb.player, |tick| tick.to)
    }

    /// Her energy at a moment.
    pub fn energy(&self, moment: usize) -> i32 {
        self.latest(moment).map_or(self.tomb.energy, |tick| tick.energy)
    }

    /// Everything but the player that is still there at a moment.
    pub fn remaining(&self, moment: usize) -> impl Iterator<Item = (Piece, Point)> {
        self.tomb.pieces().filter(move |(piece, _)| match piece.kind {
            Kind::Player => false,
            Kind::Zombie => moment < self.zombies_gone[piece.index],
            Kind::Sandwich => moment < self.sandwiches_gone[piece.index],
            Kind::Treasure => true,
        })
    }

    /// The trace from one moment to another. From the start, it has its [opening line](Tomb::opening_line).
    pub fn trace(&self, moments: Range<usize>) -> Vec<String> {
        let ticks = self.ticks.get(moments.clone()).unwrap_or_default();
        let opening = ticks.first().filter(|_| moments.start == 0).and_then(|first| self.tomb.opening_line(first));
        opening.into_iter().chain(ticks.iter().flat_map(|tick| tick.lines(Log::Trace))).collect()
    }

    /// All that the ticks write to a log.
    pub fn text(&self, log: Log) -> String {
        self.ticks.iter().flat_map(|tick| tick.lines(log)).map(|line| line + "\n").collect()
    }
}
