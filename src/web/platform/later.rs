//! Code that comes after the first download.
//!
//! A release of `site` is cut in two. The first part reaches the second only through a [`Later`]: a slot for a
//! function, which `site::link_later` fills. Whatever nothing else reaches is moved to the second part, and the two
//! share one memory, one Yew and all their types. All slots are filled at once.

use std::cell::Cell;
use std::sync::OnceLock;

use base::t;
use futures_util::future::LocalBoxFuture;

/// Fetches the second part and fills the slots, and says whether it could.
pub type Fetch = fn() -> LocalBoxFuture<'static, bool>;

thread_local! {
    static FETCH: Cell<Option<Fetch>> = const { Cell::new(None) };
}

/// The second part did not arrive. The next call tries again.
#[derive(Debug, thiserror::Error)]
#[error("{}", t!("Part of the site did not arrive. Please check your connection, or reload the page."))]
pub struct Missing;

/// A function, or a struct of them, that may not be here yet.
pub struct Later<Code>(OnceLock<Code>);

impl<Code: Copy> Later<Code> {
    /// An empty slot.
    #[allow(clippy::new_without_default, reason = "a slot is a static, which needs a constant")]
    pub const fn new() -> Self {
        Self(OnceLock::new())
    }

    /// Call this only from under `site::link_later`, or the code stays in the first download.
    pub fn link(&self, code: Code) {
        let _ = self.0.set(code);
    }

    /// The code, if it has arrived.
    pub fn get(&self) -> Option<Code> {
        self.0.get().copied()
    }

    /// The code, fetched if need be.
    pub async fn load(&self) -> Result<Code, Missing> {
        if self.get().is_none() {
            fetch().await;
        }
        self.get().ok_or(Missing)
    }
}

/// Says how the second part is fetched. A whole build has none.
pub fn fetch_with(fetch: Fetch) {
    FETCH.set(Some(fetch));
}

/// Whether the second part is now here. Calls that overlap share one request.
pub(crate) async fn fetch() -> bool {
    match FETCH.get() {
        Some(fetch) => fetch().await,
        None => false,
    }
}
