//! Where bookings are kept. Every command is written through [`transaction::apply`].

pub mod guests;
mod listing;
mod mail_notes;
mod memory;
mod related;
mod search;
pub mod transaction;

pub use listing::{Listing, MOST_FOUND};
pub use mail_notes::MailNotes;
pub use memory::MemoryStore;
pub use related::Related;
pub use search::{Search, search_text, search_wanted};

use std::ops::RangeInclusive;

use base::time::{Date, Instant};
use base::versioned::Unreadable;

use crate::guests::GuestRefusal;
use crate::host::HostCommand;
use crate::model::occupancy::Occupancy;
use crate::write::context::Context;
use crate::{Attempt, Booking, BookingId, Command, Record, Refusal};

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

/// Which bookings the host wants to see.
#[derive(Clone, Debug, PartialEq)]
pub enum Query {
    /// One day's service.
    Day(Date),
    /// One day's service, with the parties of the day before that are seated, or whose sittings are not over.
    Floor {
        /// The day.
        date: Date,
        /// The present moment.
        now: Instant,
    },
    /// That day's and every later one's.
    From(Date),
    /// Of those, the requests and the bookings that need a table or have lost their place. Only the service, which knows the
    /// restaurant, leaves the others out.
    Flagged(Date),
    /// Those of an event, by its id, from a day on. They are on several days once the event has been moved.
    Event(String, Date),
    /// Those of the days from one to another, both included.
    Between(Date, Date),
    /// The latest [`MOST_FOUND`] whose name, phone or reference holds these words.
    Search(String),
    /// Those whose deposit is due and whose sitting is not over at this moment, and any for which there is money to give
    /// back.
    OpenDeposits(base::time::Instant),
    /// Those that an import or a backup is compared with.
    Related(related::Related),
    /// All of them, with their histories.
    Everything,
}

/// Why a store did not do what was asked, or cannot say that it did.
#[derive(Clone, Debug, PartialEq)]
pub enum StoreError {
    /// It is against the rules.
    Refused(Refusal),
    /// It is against the rules for a guest's record.
    GuestRefused(GuestRefusal),
    /// The shared book said no, in these words.
    Declined(String),
    /// The shared book wants the host to sign in.
    SignedOut,
    /// What is stored cannot be read.
    Unreadable(Unreadable),
    /// Other writes kept getting in first. Nothing was done.
    Busy,
    /// The store cannot be used, and says why in these words. Nothing was done.
    Unavailable(String),
    /// No answer came, and the store says why in these words. It may have been done all the same.
    Unanswered(String),
}

impl From<Refusal> for StoreError {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal)
    }
}

impl From<Unreadable> for StoreError {
    fn from(why: Unreadable) -> Self {
        Self::Unreadable(why)
    }
}

impl StoreError {
    /// Whether the book has judged the command. Only then is it known that an earlier copy of it did nothing either.
    pub fn is_verdict(&self) -> bool {
        matches!(self, Self::Refused(_) | Self::GuestRefused(_) | Self::Declined(_))
    }

    /// Whether it is not known what came of the command.
    pub fn leaves_doubt(&self) -> bool {
        matches!(self, Self::Unanswered(_))
    }
}

/// The services whose sittings could overlap one on `date`, since a service may run past midnight.
pub fn days_around(date: Date) -> RangeInclusive<Date> {
    date.plus_days(-1)..=date.plus_days(1)
}
