//! The stars that have been won, kept in this browser.

use std::rc::Rc;

use web::platform::storage::Remembered;
use web::ui::{Tone, notice};
use yew::prelude::*;

use crate::rules::{Progress, Shipped};

#[derive(Clone, PartialEq)]
pub struct Kept(Remembered<Progress>);

/// A shipped level's name, and the moves that won it.
pub struct Win(pub &'static str, pub usize);

pub type ProgressHandle = UseReducerHandle<Kept>;

#[hook]
pub fn use_progress() -> ProgressHandle {
    use_reducer(|| Kept(Remembered::open("puzzle/progress")))
}

impl Kept {
    pub fn stars(&self, level: &Shipped) -> usize {
        self.0.value.stars(level)
    }

    /// Says so if stars are not being kept.
    pub fn warning(&self) -> Html {
        self.0
            .trouble
            .map(|why| notice(Tone::Info, format!("Stars will not be remembered: {why}.")))
            .unwrap_or_default()
    }
}

impl Reducible for Kept {
    type Action = Win;

    fn reduce(mut self: Rc<Self>, Win(name, moves): Win) -> Rc<Self> {
        Rc::make_mut(&mut self).0.change(|progress, stored| {
            progress.merge(stored);
            progress.record(name, moves);
        });
        self
    }
}
