//! Why a booking does not fit the restaurant as it now is.

use base::t;
use booking::Stranded;

use crate::InWords;

impl InWords for Stranded {
    fn in_words(&self) -> String {
        match *self {
            Self::NoTable(table) => t!("Table {table} is no longer on the floor plan.", table = table.to_string()),
            Self::TooFewSeats { seats, guests } => t!(
                "There is now {count} seat for {guests} people." | "There are now {count} seats for {guests} people.",
                count = seats,
                guests
            ),
            Self::LessToShare => t!("Its table no longer has seats for all who share it.").into(),
            Self::NoPlaceInside => t!("The place that it has inside for bad weather is no longer there.").into(),
            Self::KeptForEvent => t!("An event has its area at that time.").into(),
            Self::EventMoved => t!("Its event has been moved or removed.").into(),
            Self::DayClosed => t!("The restaurant is closed on that day.").into(),
            Self::OutOfHours => t!("The restaurant is not open at that time.").into(),
            Self::PastClosing(time) => t!("The restaurant closes at {time}, before the sitting ends.", time),
        }
    }
}
