//! What a store can be asked to list.

use base::time::{Date, Instant};

use super::Related;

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
    /// The latest [`MOST_FOUND`](super::MOST_FOUND) whose name, phone or reference holds these words.
    Search(String),
    /// Those whose deposit is due and whose sitting is not over at this moment, and any for which there is money to give
    /// back.
    OpenDeposits(Instant),
    /// Those that an import or a backup is compared with.
    Related(Related),
    /// All of them, with their histories.
    Everything,
}
