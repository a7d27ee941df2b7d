//! Undo and redo.

use std::collections::VecDeque;
use std::mem;

const MOST_STEPS: usize = 200;

/// The states before and after the present one, which the caller keeps.
pub struct History<T> {
    past: VecDeque<T>,
    future: Vec<T>,
    /// What the last step changed. Typing on in one field is one step.
    subject: Option<String>,
}

impl<T> Default for History<T> {
    fn default() -> Self {
        Self { past: VecDeque::new(), future: Vec::new(), subject: None }
    }
}

impl<T: PartialEq> History<T> {
    /// Makes `next` the present.
    pub fn step(&mut self, present: &mut T, next: T, subject: Option<String>) {
        if next == *present {
            return;
        }
        let before = mem::replace(present, next);
        if subject.is_none() || subject != self.subject {
            self.past.drain(..(self.past.len() + 1).saturating_sub(MOST_STEPS));
            self.past.push_back(before);
        }
        self.future.clear();
        self.subject = subject;
    }

    /// Goes back a step, if there is one.
    pub fn undo(&mut self, present: &mut T) {
        self.subject = None;
        self.future.extend(self.past.pop_back().map(|earlier| mem::replace(present, earlier)));
    }

    /// Goes forward again.
    pub fn redo(&mut self, present: &mut T) {
        self.past.extend(self.future.pop().map(|later| mem::replace(present, later)));
    }

    /// Whether there is a step to go back.
    pub fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    /// Whether there is one to go forward.
    pub fn can_redo(&self) -> bool {
        !self.future.is_empty()
    }
}
