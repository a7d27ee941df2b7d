//! A hook that keeps something from the book up to date.

use std::cell::RefCell;
use std::rc::Rc;

use booking::store::StoreError;
use yew::prelude::*;

use crate::store::Book;

/// The last answer, which stays on show while the book cannot be reached.
pub struct Watched<T> {
    pub value: Option<T>,
    /// Why the latest look failed, if it did.
    pub trouble: Option<StoreError>,
}

/// Runs `load` now, when `book` or `key` changes, and whenever the book may have changed.
#[hook]
pub fn use_watched<Key, T, Load, Arrival>(book: Book, key: Key, load: Load) -> Rc<Watched<T>>
where
    Key: Clone + PartialEq + 'static,
    T: Clone + 'static,
    Load: Fn(Key) -> Arrival + 'static,
    Arrival: Future<Output = Result<T, StoreError>> + 'static,
{
    let state = use_state(|| Rc::new(Watched { value: None, trouble: None }));
    let setter = state.setter();
    use_effect_with((book, key), move |(book, key)| {
        let key = key.clone();
        let last = RefCell::new(None);
        let show = move |answer: Result<T, StoreError>| {
            let trouble = answer.map(|value| last.replace(Some(value))).err();
            setter.set(Rc::new(Watched { value: last.borrow().clone(), trouble }));
        };
        let follower = book.follow(move || load(key.clone()), show);
        move || drop(follower)
    });
    Rc::clone(&state)
}
