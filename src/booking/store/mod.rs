//! Where bookings are kept. Every store runs the same rules, inside its own transaction.

#[cfg(target_arch = "wasm32")]
mod device;
mod memory;

#[cfg(target_arch = "wasm32")]
pub use device::{DeviceStore, Listing};
pub use memory::MemoryStore;

use std::ops::RangeInclusive;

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

/// Why a store did not do what was asked.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum StoreError {
    /// It is against the rules.
    #[error(transparent)]
    Refused(#[from] Refusal),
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
