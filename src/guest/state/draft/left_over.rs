//! What a guest typed after sending a form, and the book does not have.

use base::t;
use base::text::people;
use booking::{Booking, Field};
use restaurant::{Allergen, Restaurant};
use wording::prelude::*;

use super::Draft;

impl Draft {
    /// The draft as a change to the booking that came of it, if that lacks any of its edits.
    pub fn left_over(mut self, booking: &Booking, restaurant: &Restaurant) -> Option<Self> {
        let sent = self.unanswered.take().filter(|attempt| !attempt.is_change()).map(|attempt| attempt.request);
        let base = sent.or(self.base.take())?;
        self.rebase(&base, booking, restaurant);
        (!self.unsaved_in_words(booking).is_empty()).then_some(self)
    }

    /// The draft's details as a change to an entry of the waitlist, which can be made once that has become a booking.
    pub fn for_entry(&self, entry: &Booking) -> Self {
        self.details_on(Self { area: String::new(), ..Self::of(entry) })
    }

    /// Each way in which a change to a booking differs from it, such as `Notes: Peanut allergy`.
    pub fn unsaved_in_words(&self, booking: &Booking) -> Vec<String> {
        // Every field is named, so that an edit to a new one cannot go unsaid.
        let Self {
            date,
            time,
            guests,
            tables,
            items,
            avoids,
            answers,
            contact,
            area: _,
            any_room: _,
            lang: _,
            unanswered: _,
            revision: _,
            base: _,
        } = self;
        let stored = Self::of(booking);
        let item = |label: &str, value: &str| match value {
            "" => t!("{label}: none", label),
            _ => t!("{label}: {value}", label, value),
        };
        let contact = contact.clone().tidied();
        let details = Field::ALL.into_iter().filter(|&field| contact.get(field) != booking.contact.get(field));
        let mut words: Vec<_> = details.map(|field| item(field.label(), contact.get(field))).collect();
        if let Some(avoids) = avoids.as_ref().filter(|avoids| !booking.avoids_just(Some(avoids))) {
            words.push(item(t!("Avoiding"), &Allergen::list(avoids)));
        }
        words.extend((!booking.answers_just(answers.as_ref())).then(|| t!("Other answers").into()));
        if (*date, *time, *guests) != (stored.date, stored.time, stored.guests) {
            let when = [date.map(|date| date.long()), time.map(|time| time.shown()), Some(people(*guests))];
            words.push(when.into_iter().flatten().collect::<Vec<_>>().join(", "));
        } else if *tables != stored.tables || (tables.is_empty() && self.within() != stored.within()) {
            words.push(t!("Another table").into());
        }
        words.extend((!booking.order.is_of(items)).then(|| t!("Other food").into()));
        words
    }
}
