//! The words of each letter about the waitlist. None has a calendar part, since none tells of a booking.

use base::text::people;
use booking::board::minutes_in_words;
use booking::{Booking, Status, Wait};

use super::letter::Letter;
use super::wording::Writer;

impl Writer<'_> {
    /// Tells a guest how their entry stands.
    pub fn waitlist(self, entry: &Booking, wait: &Wait) -> Letter {
        let restaurant = self.restaurant;
        let phone = &restaurant.phone;
        let page = self.link(&format!("#/bookings/{}", entry.id));
        let time = match entry.tables.is_empty() {
            true => wait.times_in_words(),
            false => entry.sitting.time_in_words(&restaurant.hours.zone),
        };
        let when = format!("{}, {time}", entry.sitting.date.long());
        let headed = |heading: &str| Letter::new(format!("{heading}: {when} ({})", entry.reference), heading);
        let ended = |heading: &str, words: String| {
            headed(heading).paragraph(words).button("Look for a table", self.link("#/book"))
        };
        let letter = match (entry.offer_ends(), entry.status) {
            (Some(ends), _) => {
                let (date, time) = restaurant.hours.zone.local(ends);
                headed("We have a table for you")
                    .paragraph(format!("A table has come free, and we are holding it until {time} on {}.", date.long()))
                    .paragraph(format!("It is not booked until you accept it. You can also phone {phone}."))
                    .button("Accept or turn down", page)
            }
            (None, Status::Waitlisted) => {
                let minutes = minutes_in_words(restaurant.online.offer_minutes().into());
                headed("You are on the waitlist")
                    .paragraph(format!(
                        "This is not a booking. If a table comes free we will write again, and hold it for {minutes}."
                    ))
                    .button("See or leave the waitlist", page)
            }
            (None, Status::Withdrawn) => ended(
                "You are off the waitlist",
                format!("No table is held for you. If you did not expect this, phone {phone}."),
            ),
            (None, _) if entry.tables.is_empty() => {
                ended("No table came free", "We are sorry that we had no table for you this time.".into())
            }
            (None, _) => ended(
                "The offer has ended",
                "We did not hear from you in time. The table is no longer held, and you are off the waitlist.".into(),
            ),
        };
        letter
            .fact("When", when)
            .fact("Party", people(entry.guests))
            .fact("Where", &entry.area_name)
            .fact("Name", &entry.contact.name)
            .fact("Reference", entry.reference.to_string())
    }
}
