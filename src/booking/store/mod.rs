//! Where bookings are kept. Every store runs the same rules, inside its own transaction.

#[cfg(target_arch = "wasm32")]
mod book;
#[cfg(target_arch = "wasm32")]
mod device;
#[cfg(target_arch = "wasm32")]
mod follower;
mod listing;
mod memory;
#[cfg(target_arch = "wasm32")]
mod shared;
#[cfg(target_arch = "wasm32")]
mod weather;

pub use listing::{Listing, MOST_FOUND};
pub use memory::MemoryStore;
#[cfg(target_arch = "wasm32")]
pub(crate) use weather::weather_at;
#[cfg(target_arch = "wasm32")]
pub use {book::Book, device::DeviceStore, follower::Follower, shared::SharedStore};

use std::ops::RangeInclusive;

use super::rules::desk::HostCommand;
use super::rules::{Booking, BookingId, Command, Context, Hold, Refusal};
use crate::time::Date;
use crate::versioned::Unreadable;

/// A book of bookings.
#[allow(async_fn_in_trait, reason = "a browser's futures are never Send; native callers name the store's own type")]
pub trait Store {
    /// What is held during a day's service, and on the days beside it.
    async fn holds(&self, date: Date) -> Result<Vec<Hold>, StoreError>;

    /// One booking.
    async fn find(&self, id: &BookingId) -> Result<Option<Booking>, StoreError>;

    /// Decides a command and stores the result, as one step that happens wholly or not at all.
    async fn submit(&self, id: &BookingId, command: &Command, context: Context<'_>) -> Result<Booking, StoreError>;
}

/// A store as the host uses it, with everyone's bookings in view.
#[allow(async_fn_in_trait, reason = "as for Store")]
pub trait HostStore: Store {
    /// The bookings that a query asks for.
    async fn list(&self, query: &Query) -> Result<Listing, StoreError>;

    /// Like [`Store::submit`], with the host's wider powers.
    async fn manage(&self, id: &BookingId, command: &HostCommand, context: Context<'_>) -> Result<Booking, StoreError>;
}

/// Which bookings the host wants to see.
#[derive(Clone, Debug, PartialEq)]
pub enum Query {
    /// One day's service.
    Day(Date),
    /// The latest [`MOST_FOUND`] whose name, phone or reference holds these words.
    Search(String),
    /// All of them.
    Everything,
}

/// Why a store did not do what was asked.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum StoreError {
    /// It is against the rules.
    #[error(transparent)]
    Refused(#[from] Refusal),
    /// The shared book said no, in these words.
    #[error("{0}")]
    Declined(String),
    /// The shared book wants the host to sign in.
    #[error("Please sign in.")]
    SignedOut,
    /// What is stored cannot be read.
    #[error("What is stored {0}. It has been left as it is.")]
    Unreadable(#[from] Unreadable),
    /// The store cannot be used, for this reason.
    #[error("{0}")]
    Unavailable(String),
}

/// The services whose sittings could overlap one on `date`, since a service may run past midnight.
pub fn days_around(date: Date) -> RangeInclusive<Date> {
    date.plus_days(-1)..=date.plus_days(1)
}
