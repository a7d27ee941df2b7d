//! Where bookings are kept. Every command is written through [`transaction::apply`].

pub mod consents;
mod error;
pub mod guests;
mod listing;
mod mail_notes;
mod memory;
mod query;
mod related;
mod search;
pub mod transaction;

pub use error::StoreError;
pub use listing::{Listing, MOST_FOUND};
pub use mail_notes::MailNotes;
pub use memory::MemoryStore;
pub use query::Query;
pub use related::Related;
pub use search::{Search, search_text, search_wanted};

use std::ops::RangeInclusive;

use base::time::Date;

use crate::host::HostCommand;
use crate::model::occupancy::Occupancy;
use crate::write::context::Context;
use crate::{Attempt, Booking, BookingId, Command, Record};

/// A book of bookings, as a guest uses it.
pub trait Store {
    /// What is held during a day's service, and on the days beside it.
    async fn occupancies(&self, date: Date) -> Result<Vec<Occupancy>, StoreError>;

    /// One booking.
    async fn find(&self, id: &BookingId) -> Result<Option<Booking>, StoreError>;

    /// Decides a command and stores the result, as one step that happens wholly or not at all.
    async fn send(&self, id: &BookingId, command: &Command, context: Context<'_>) -> Result<Booking, StoreError>;

    /// The booking that an attempt made or was addressed to, without making the attempt again.
    async fn look_up(&self, attempt: &Attempt) -> Result<Option<Booking>, StoreError> {
        self.find(&attempt.key).await
    }
}

/// A store as the host uses it, with everyone's bookings in view.
pub trait HostStore: Store {
    /// The bookings that a query asks for.
    async fn list(&self, query: &Query) -> Result<Listing, StoreError>;

    /// One booking, with the staff's notes and its history.
    async fn record(&self, id: &BookingId) -> Result<Option<Record>, StoreError>;

    /// Like [`Store::send`], with the host's wider powers.
    async fn manage(&self, id: &BookingId, command: &HostCommand, context: Context<'_>) -> Result<Booking, StoreError>;
}

/// The services whose sittings could overlap one on `date`, since a service may run past midnight.
pub fn days_around(date: Date) -> RangeInclusive<Date> {
    date.plus_days(-1)..=date.plus_days(1)
}
