//! How a booking or a table stands, and how a booking came to be.

use base::t;
use booking::{Source, Status, TableState};

use crate::Label;

impl Label for Status {
    fn label(self) -> &'static str {
        match self {
            Self::Requested => t!(context = "a booking's status", "Requested"),
            Self::Declined => t!(context = "a booking's status", "Declined"),
            Self::Confirmed => t!(context = "a booking's status", "Confirmed"),
            Self::AwaitingPayment => t!(context = "a booking's status", "Awaiting payment"),
            Self::Arrived => t!(context = "a booking's status", "Arrived"),
            Self::Left => t!(context = "a booking's status", "Left"),
            Self::NoShow => t!(context = "a booking's status", "No-show"),
            Self::Cancelled => t!(context = "a booking's status", "Cancelled"),
            Self::Clash => t!(context = "a booking's status", "Needs a table"),
            Self::Waiting => t!(context = "a booking's status", "Waiting"),
            Self::Waitlisted => t!(context = "a booking's status", "On the waitlist"),
            Self::Offered => t!(context = "a booking's status", "Table offered"),
            Self::Withdrawn => t!(context = "a booking's status", "Off the waitlist"),
            Self::Lapsed => t!(context = "a booking's status", "Waitlist ended"),
        }
    }
}

impl Label for Source {
    fn label(self) -> &'static str {
        match self {
            Self::Online => t!(context = "a kind of booking", "Online"),
            Self::Phone => t!(context = "a kind of booking", "Phone booking"),
            Self::WalkIn => t!(context = "a kind of booking", "Walk-in"),
            Self::Block => t!(context = "a kind of booking", "Block"),
        }
    }
}

impl Label for TableState {
    fn label(self) -> &'static str {
        match self {
            Self::Free => t!(context = "a table's state", "free"),
            Self::Chosen => t!(context = "a table's state", "chosen"),
            Self::Booked => t!(context = "a table's state", "booked"),
            Self::Taken => t!(context = "a table's state", "taken"),
            Self::TooSmall => t!(context = "a table's state", "too small"),
            Self::TooLarge => t!(context = "a table's state", "too large"),
            Self::Closed => t!(context = "a table's state", "closed"),
            Self::Undecided => t!(context = "a table's state", "no time chosen"),
        }
    }
}
