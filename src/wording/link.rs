//! What the host is told of a link that a guest has sent.

use base::t;
use booking::BadLink;
use booking::host::Warning;
use restaurant::Restaurant;

use crate::part::PartWords;
use crate::party::BookingWords;
use crate::{InWords, InWordsAt};

impl InWords for BadLink {
    fn in_words(&self) -> String {
        let words = match self {
            Self::Damaged => {
                t!("This link was cut short or altered on its way. Copy all of it, or ask the guest to send it again.")
            }
            Self::Newer => {
                t!("This link was made by a newer version of this site. Reload the page, and open it again.")
            }
            Self::TooLong => t!("This link is longer than any booking's, and was not read."),
            Self::Malformed => t!("This link holds something that the booking page never writes."),
            Self::NotTheGuests => {
                t!("This link names a booking that was entered at the desk, which no link can alter.")
            }
            Self::Contradicts => {
                t!("This link contradicts one that the book has for the same booking. Please phone the guest.")
            }
            Self::TooLate => t!(
                "This party has been marked as arrived, left or a no-show, so a link can no longer alter its booking."
            ),
        };
        words.into()
    }
}

impl InWordsAt for Warning {
    fn in_words_at(&self, restaurant: &Restaurant) -> String {
        match self {
            Self::SeatedElsewhere { cause, booking } => {
                let cause = match cause {
                    Some(refusal) => refusal.in_words_at(restaurant),
                    None => t!("There is no room in the area that they asked for.").into(),
                };
                let (tables, area) = (booking.tables_in_sentence(), booking.area_in_words());
                cause + " " + &t!("The party gets {tables} in {area} instead.", tables, area)
            }
            Self::Moves(parties) => {
                t!("{count} party moves to make room." | "{count} parties move to make room.", count = *parties)
            }
            Self::TimePassed => t!("That time has passed.").into(),
            Self::Day(refusal) => refusal.in_words_at(restaurant),
            Self::NoSitting { guests, time } => t!("No sitting for {guests} starts at {time} that day.", guests, time),
            Self::Bends(caution) => caution.in_words(),
            Self::TooManyBookings(most) => t!(
                "This guest already has the {count} coming booking that one visitor may."
                    | "This guest already has the {count} coming bookings that one visitor may.",
                count = *most
            ),
            Self::LeftOff(refusal) => refusal.in_words_at(restaurant) + " " + t!("It is left off the order."),
            Self::NoPlaceInside(room) => t!("{room} has no place to keep for them in case of bad weather.", room),
            Self::AnswerLeftOut => t!("An answer is left out, because your questions have changed since.").into(),
            Self::OtherTotal => t!("The guest was shown another total. These are the menu's prices.").into(),
            Self::Reinstates(before) => {
                t!("The book has it as “{status}”. Accepting makes it stand.", status = before.status_in_words())
            }
            Self::OtherContact(phone) => {
                t!("It gives other contact details. If someone else sent it, check with the guest on {phone}.", phone)
            }
            Self::Undoes(part, before) => t!(
                "It undoes an edit at the desk, which set {change}.",
                change = part.in_words(before, &restaurant.hours.zone)
            ),
            Self::Namesake(other) => t!(
                "{name} has booking {reference} at {time} that day, with the same phone or email. It is left as it is.",
                name = other.contact.name,
                reference = other.reference.0,
                time = other.sitting.time
            ),
        }
    }
}
