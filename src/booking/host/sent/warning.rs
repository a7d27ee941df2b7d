//! What the host should know before taking a link.

use base::time::ClockTime;

use crate::host::Caution;
use crate::{Booking, Part, Refusal};

/// A rule that a link bends, or a way in which the result is not what its guest asked for. The host may go on.
#[derive(Clone, Debug, PartialEq)]
pub enum Warning {
    /// The party gets other tables than it asked for.
    SeatedElsewhere {
        /// Why it cannot have its own. With none, the area that it asked for has no room.
        cause: Option<Refusal>,
        /// The booking at the tables that it gets.
        booking: Box<Booking>,
    },
    /// So many other parties move to make room.
    Moves(usize),
    /// The room of this name has no place to keep for it in case of bad weather.
    NoPlaceInside(String),
    /// Its time has passed.
    TimePassed,
    /// A guest could not book its day, or its area on that day.
    Day(Refusal),
    /// No sitting for its party starts at its time.
    NoSitting {
        /// The party's size.
        guests: u32,
        /// The time that it asked for.
        time: ClockTime,
    },
    /// It bends a rule that the host's own form may bend.
    Bends(Caution),
    /// Its guest already has this many coming bookings, which is the limit.
    TooManyBookings(u32),
    /// A dish is left off the order, for this reason.
    LeftOff(Refusal),
    /// It has an answer that today's questions do not take, which is left out.
    AnswerLeftOut,
    /// The guest was shown another total.
    OtherTotal,
    /// It would make this cancelled or declined booking stand.
    Reinstates(Box<Booking>),
    /// It gives other contact details than the book, which has this phone number.
    OtherContact(String),
    /// It undoes an edit at the desk to a part of this booking.
    Undoes(Part, Box<Booking>),
    /// This other booking on that day has the same phone number or email address.
    Namesake(Box<Booking>),
}
