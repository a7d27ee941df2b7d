//! Where a party is in its evening, and the shifts of a day.

use base::t;
use booking::Status;
use booking::board::{ShiftName, Stage};

use crate::{InWords, Label};

/// A longer count belongs to a day that is past, and says nothing.
const LONGEST_COUNT: i64 = 12 * 60;

/// Its name, without any minutes.
impl Label for Stage {
    fn label(self) -> &'static str {
        match self {
            Self::Expected => Status::Confirmed.label(),
            Self::Due => t!(context = "a booking's status", "Due"),
            Self::Late(_) => t!(context = "a booking's status", "Late"),
            Self::Waiting(_) => Status::Waiting.label(),
            Self::Seated => t!(context = "a booking's status", "Seated"),
            Self::Overstaying(_) => t!(context = "a booking's status", "Overstaying"),
            Self::Done => t!(context = "a booking's status", "Done"),
            Self::Blocked => t!(context = "a block's status", "Blocked"),
            Self::Lifted => t!(context = "a block's status", "Lifted"),
            Self::CancelledLate => t!(context = "a booking's status", "Cancelled late"),
            Self::Unpaid => t!(context = "a booking's status", "Not paid in time"),
            Self::Other(status) => status.label(),
        }
    }
}

/// `Late 25 min`.
impl InWords for Stage {
    fn in_words(&self) -> String {
        match *self {
            Self::Late(minutes @ ..LONGEST_COUNT) => t!("Late {duration}", duration = minutes_in_words(minutes)),
            Self::Waiting(minutes @ ..LONGEST_COUNT) => t!("Waiting {duration}", duration = minutes_in_words(minutes)),
            Self::Overstaying(minutes @ ..LONGEST_COUNT) => {
                t!("Overstaying {duration}", duration = minutes_in_words(minutes))
            }
            _ => self.label().into(),
        }
    }
}

/// `45 min`, `2 h` or `1 h 30 min`.
pub fn minutes_in_words(minutes: i64) -> String {
    match (minutes / 60, minutes % 60) {
        (0, minutes) => t!("{minutes} min", minutes),
        (hours, 0) => t!("{hours} h", hours),
        (hours, minutes) => t!("{hours} h {minutes} min", hours, minutes),
    }
}

impl InWords for ShiftName {
    fn in_words(&self) -> String {
        match self {
            Self::Given(name) => name.clone(),
            Self::From(time) => t!(context = "a shift's name", "From {time}", time),
            Self::AllDay => t!(context = "a shift's name", "All day").into(),
            Self::ClosedDay => t!(context = "a shift's name", "Closed day").into(),
        }
    }
}
