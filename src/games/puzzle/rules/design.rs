//! A level being designed, with undo and redo. One stroke of the pointer is one step.

use std::collections::VecDeque;

use super::{Cell, Level, Place};

/// How many steps can be undone.
const REMEMBERED: usize = 500;

/// A design and its history.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Design {
    /// The present step, with the unfinished stroke on it.
    level: Level,
    steps: VecDeque<Level>,
    present: usize,
    brush: Option<Place>,
}

impl Design {
    /// A design with no history.
    pub fn new(level: Level) -> Self {
        Self { steps: [level.clone()].into(), level, present: 0, brush: None }
    }

    /// The level as it stands.
    pub fn level(&self) -> &Level {
        &self.level
    }

    /// The level without any unfinished stroke.
    pub fn settled(&self) -> &Level {
        &self.steps[self.present]
    }

    /// Starts a stroke at a place in the grid, or draws it on to there. A quick drag leaves no gaps.
    pub fn paint(&mut self, to: Place, tool: Cell) {
        let from = self.brush.replace(to).unwrap_or(to);
        let length = from.row.abs_diff(to.row).max(from.column.abs_diff(to.column)).max(1);
        for step in 1..=length {
            let part = f32::from(step) / f32::from(length);
            let between = |from: u8, to: u8| (f32::from(from) * (1.0 - part) + f32::from(to) * part).round() as u8;
            self.level[Place { row: between(from.row, to.row), column: between(from.column, to.column) }] = tool;
        }
    }

    /// Ends the stroke. One that changed nothing is not a step.
    pub fn lift(&mut self) {
        self.brush = None;
        if self.level != *self.settled() {
            self.steps.truncate(self.present + 1);
            self.steps.push_back(self.level.clone());
            if self.steps.len() > REMEMBERED + 1 {
                self.steps.pop_front();
            }
            self.present = self.steps.len() - 1;
        }
    }

    /// Takes back an unfinished stroke, as when a touch turns out to be a scroll.
    pub fn drop_stroke(&mut self) {
        self.go_to(self.present);
    }

    /// Puts another level in its place, as one step.
    pub fn replace(&mut self, level: Level) {
        self.level = level;
        self.lift();
    }

    /// Whether there is a step to undo.
    pub fn can_undo(&self) -> bool {
        self.present > 0
    }

    /// Whether there is a step to redo.
    pub fn can_redo(&self) -> bool {
        self.present + 1 < self.steps.len()
    }

    /// Goes back a step, if there is one.
    pub fn undo(&mut self) {
        self.go_to(self.present - usize::from(self.can_undo()));
    }

    /// Goes forward a step, if there is one.
    pub fn redo(&mut self) {
        self.go_to(self.present + usize::from(self.can_redo()));
    }

    fn go_to(&mut self, step: usize) {
        (self.level, self.present, self.brush) = (self.steps[step].clone(), step, None);
    }
}
