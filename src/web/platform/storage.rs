//! Small values in Web Storage, each in a versioned envelope.

use std::cell::RefCell;
use std::marker::PhantomData;

use base::t;
use base::versioned::{self, Unreadable, Versioned};
use gloo::utils::window;
use web_sys::Storage;

use super::names;

/// Why a value was not read or written. It is worded as a clause, to follow a colon.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum StorageError {
    /// The browser refuses.
    #[error("{}", t!("this browser's storage is blocked or full"))]
    Unavailable,
    /// Something is there that cannot be read.
    #[error("{}", left_as_it_is(*.0))]
    Unreadable(#[from] Unreadable),
}

fn left_as_it_is(cause: Unreadable) -> &'static str {
    match cause {
        Unreadable::Newer => t!("what is stored was saved by a newer version of this site, and has been left as it is"),
        Unreadable::Damaged => t!("what is stored is damaged, and has been left as it is"),
    }
}

thread_local! {
    /// What this tab's slots were given and the browser would not store. It lasts until the page is loaded again.
    static UNSTORED: RefCell<Vec<(String, String)>> = const { RefCell::new(Vec::new()) };
}

/// A place for one value.
pub struct Slot<T> {
    key: String,
    for_this_tab: bool,
    value: PhantomData<T>,
}

impl<T: Versioned> Slot<T> {
    /// A slot that lasts, and that all tabs share.
    pub fn lasting(name: &str) -> Self {
        Self { key: names::for_this_site(&format!("hoa-hari/{name}")), for_this_tab: false, value: PhantomData }
    }

    /// A slot of this tab's own, which survives a reload.
    pub fn for_this_tab(name: &str) -> Self {
        Self { for_this_tab: true, ..Self::lasting(name) }
    }

    /// The value, or `None` if the slot is empty.
    pub fn load(&self) -> Result<Option<T>, StorageError> {
        let stored = match UNSTORED.with_borrow(|all| all.iter().find(|(key, _)| *key == self.key).cloned()) {
            Some((_, unstored)) => Some(unstored),
            None => self.storage()?.get_item(&self.key).map_err(|_| StorageError::Unavailable)?,
        };
        Ok(stored.as_deref().map(versioned::decode).transpose()?)
    }

    /// The value, or the default if there is none that can be read. [`save`](Self::save) then says why.
    pub fn load_or_default(&self) -> T
    where
        T: Default,
    {
        self.load().ok().flatten().unwrap_or_default()
    }

    /// Stores the value, unless that would overwrite something that cannot be read.
    pub fn save(&self, value: &T) -> Result<(), StorageError> {
        let text = versioned::encode(value);
        let saved =
            self.writable().and_then(|all| all.set_item(&self.key, &text).map_err(|_| StorageError::Unavailable));
        if self.for_this_tab && saved == Err(StorageError::Unavailable) {
            UNSTORED.with_borrow_mut(|all| all.push((self.key.clone(), text)));
        }
        saved
    }

    /// Empties the slot, unless it holds something that cannot be read.
    pub fn clear(&self) -> Result<(), StorageError> {
        self.writable()?.remove_item(&self.key).map_err(|_| StorageError::Unavailable)
    }

    /// The storage, once it is known that the slot's value may be replaced.
    fn writable(&self) -> Result<Storage, StorageError> {
        UNSTORED.with_borrow_mut(|all| all.retain(|(key, _)| *key != self.key));
        self.load()?;
        self.storage()
    }

    fn storage(&self) -> Result<Storage, StorageError> {
        let storage = if self.for_this_tab { window().session_storage() } else { window().local_storage() };
        storage.ok().flatten().ok_or(StorageError::Unavailable)
    }
}

/// A player's achievements: in a lasting slot when the browser allows, and for this visit when it does not.
#[derive(Clone, PartialEq)]
pub struct Remembered<T> {
    name: &'static str,
    /// What has been achieved.
    pub value: T,
    /// Why it is not being stored.
    pub trouble: Option<StorageError>,
}

impl<T: Versioned + Default> Remembered<T> {
    /// What the slot of this name holds.
    pub fn open(name: &'static str) -> Self {
        let stored = Slot::lasting(name).load();
        Self { name, trouble: stored.as_ref().err().copied(), value: stored.ok().flatten().unwrap_or_default() }
    }

    /// Makes a change and saves it. `change` is also given what is stored now, which another tab may have added to.
    pub fn change<Answer>(&mut self, change: impl FnOnce(&mut T, &T) -> Answer) -> Answer {
        let slot = Slot::lasting(self.name);
        let answer = change(&mut self.value, &slot.load_or_default());
        self.trouble = slot.save(&self.value).err();
        answer
    }
}
