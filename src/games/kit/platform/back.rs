//! An entry in the browser's history for a screen that has no address of its own.
//!
//! The entry repeats the address, with a mark. A page cannot delete an entry, so one whose screen was closed by other
//! means stays: the next such screen uses it again, and Back passes over it.

use std::cell::RefCell;
use std::rc::Rc;

use gloo::events::EventListener;
use gloo::utils::{history, window};

const MARK: &str = "inner screen";

#[derive(PartialEq)]
struct Entry {
    address: String,
    is_marked: bool,
}

impl Entry {
    fn current() -> Self {
        let is_marked = history().state().is_ok_and(|state| state == MARK);
        Self { address: window().location().hash().unwrap_or_default(), is_marked }
    }
}

/// Watches the Back button until dropped.
pub(crate) struct BackStop {
    entry: Rc<RefCell<Entry>>,
    _listener: EventListener,
}

impl BackStop {
    /// `close` is called when Back leaves a marked entry, and says whether there was a screen to close.
    pub fn listen(close: impl Fn() -> bool + 'static) -> Self {
        let entry = Rc::new(RefCell::new(Entry::current()));
        let last = Rc::clone(&entry);
        let listener = EventListener::new(&window(), "popstate", move |_| {
            let left = last.replace(Entry::current());
            let has_backed_out = left.is_marked && *last.borrow() == Entry { is_marked: false, ..left };
            if has_backed_out && !close() {
                let _ = history().back();
            }
        });
        Self { entry, _listener: listener }
    }

    /// Makes the next Back stop at this address.
    pub fn add(&self) {
        if !Entry::current().is_marked {
            let _ = history().push_state(&MARK.into(), "");
        }
        self.entry.replace(Entry::current());
    }
}
