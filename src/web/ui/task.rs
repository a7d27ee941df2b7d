//! Something that a card asks of the book, one at a time, and the words for how it went.

use base::t;
use booking::store::StoreError;
use wording::write_failure;
use yew::prelude::*;

use super::{Tone, notice};

#[derive(Clone, PartialEq)]
enum Progress {
    Idle,
    Running,
    Ended(Result<String, String>),
}

/// The work that a button starts, and what came of it.
#[derive(Clone, PartialEq)]
pub struct Task(UseStateHandle<Progress>);

#[hook]
pub fn use_task() -> Task {
    Task(use_state(|| Progress::Idle))
}

impl Task {
    /// Starts the work, unless other work is running. It ends with good news, which may be empty, or with trouble.
    pub fn run(&self, work: impl Future<Output = Result<String, String>> + 'static) {
        if !self.is_running() {
            self.run_anyway(work);
        }
    }

    /// Starts the work beside any that is running. The one that ends last is reported.
    pub fn run_anyway(&self, work: impl Future<Output = Result<String, String>> + 'static) {
        let progress = self.0.setter();
        progress.set(Progress::Running);
        wasm_bindgen_futures::spawn_local(async move { progress.set(Progress::Ended(work.await)) });
    }

    /// For a button's `aria-disabled`.
    pub fn busy(&self) -> Option<&'static str> {
        self.is_running().then_some("true")
    }

    /// Whether it has ended well.
    pub fn has_succeeded(&self) -> bool {
        matches!(*self.0, Progress::Ended(Ok(_)))
    }

    /// Whether it has ended in trouble.
    pub fn has_failed(&self) -> bool {
        matches!(*self.0, Progress::Ended(Err(_)))
    }

    /// What to show of how it ended.
    pub fn outcome(&self) -> Html {
        match &*self.0 {
            Progress::Idle | Progress::Running => Html::default(),
            Progress::Ended(Ok(words)) if words.is_empty() => Html::default(),
            Progress::Ended(Ok(words)) => notice(Tone::Good, words.clone()),
            Progress::Ended(Err(words)) => notice(Tone::Trouble, words.clone()),
        }
    }

    fn is_running(&self) -> bool {
        *self.0 == Progress::Running
    }
}

/// Why a write was not done, or that this is not known.
pub fn trouble(error: StoreError) -> String {
    write_failure(&error, t!("We could not tell yet whether it was saved."), "")
}
