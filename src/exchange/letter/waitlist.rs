//! The words of each letter about the waitlist. None has a calendar part, since none tells of a booking.

use base::language::said;
use base::t;
use base::text::people;
use booking::{Booking, Status, Wait};
use wording::minutes_in_words;
use wording::prelude::*;

use super::{Letter, Writer};

impl Writer<'_> {
    /// Tells a guest how their entry stands. `confirm` is the link to its page with a proof, if it needs one.
    pub(super) fn waitlist(self, entry: &Booking, wait: &Wait, confirm: Option<String>) -> Letter {
        let restaurant = self.restaurant;
        let phone = &restaurant.phone;
        let page = confirm.or_else(|| self.link_to(entry, ""));
        let time = match entry.tables.is_empty() {
            true => wait.times_in_words(),
            false => entry.sitting.time_in_words(&restaurant.hours.zone),
        };
        let when = format!("{}, {time}", entry.sitting.date.long());
        let headed = |heading: &str| self.about(entry, heading, heading, &when);
        let ended = |heading: &str, words: &str| {
            headed(heading).paragraph(words).button(t!("Look for a table"), self.link_to_form(entry))
        };
        let letter = match (entry.offer_ends(), entry.status) {
            (Some(ends), _) => {
                let (date, time) = restaurant.hours.zone.local(ends);
                let date = date.long();
                headed(t!("We have a table for you"))
                    .paragraph(t!("A table has come free, and we are holding it until {time} on {date}.", time, date))
                    .paragraph(t!("It is not booked until you accept it. You can also phone {phone}.", phone))
                    .button(t!("Accept or turn down"), page)
            }
            (None, Status::Waitlisted) => headed(t!("You are on the waitlist"))
                .paragraph(t!(
                    "This is not a booking. If a table comes free we will write again, and hold it for {duration}.",
                    duration = minutes_in_words(restaurant.online.offer_minutes().into()),
                ))
                .button(t!("See or leave the waitlist"), page),
            (None, Status::Withdrawn) => ended(
                t!("You are off the waitlist"),
                &t!("No table is held for you. If you did not expect this, phone {phone}.", phone),
            ),
            (None, _) if entry.tables.is_empty() => {
                ended(t!("No table came free"), t!("We are sorry that we had no table for you this time."))
            }
            (None, _) => ended(
                t!("The offer has ended"),
                t!("We did not hear from you in time. The table is no longer held, and you are off the waitlist."),
            ),
        };
        self.with_consent(letter, entry)
            .fact(t!("Event"), said(&entry.event_name))
            .fact(t!("When"), when)
            .fact(t!(context = "how many are coming", "Party"), people(entry.guests))
            .fact(t!("Where"), entry.area_in_words())
            .fact(t!("Name"), &entry.contact.name)
            .fact(t!("Reference"), entry.reference.to_string())
    }
}
