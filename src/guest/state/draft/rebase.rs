//! Keeping a change in step with a booking that someone else has changed.

use base::t;
use booking::{Booking, Contact, Field, Part, Rebase, Request};
use restaurant::{Allergen, Restaurant};

use super::Draft;

impl Draft {
    /// Starts a change again if someone else has changed the booking, so that saving cannot undo their work.
    pub fn keep_up_with(&mut self, booking: &Booking) -> Option<String> {
        (self.revision != Some(booking.revision)).then(|| {
            *self = Self::of(booking);
            t!("This booking has been changed since you began. Here it is as it stands now.").into()
        })
    }

    /// Makes the edits that lead from `base` to this draft to a booking instead, and returns the parts that it has
    /// changed too, in another way. In those, the draft's version stands.
    pub(crate) fn rebase(&mut self, base: &Request, booking: &Booking, restaurant: &Restaurant) -> Vec<Part> {
        let avoided = base.avoids.as_ref().or(self.base.as_ref().and_then(|first| first.avoids.as_ref()));
        let avoids = self.avoids.clone().map(|mut own| {
            // An allergen that someone else has added is never dropped.
            let is_added = |allergen: &&Allergen| avoided.is_none_or(|avoided| !avoided.contains(allergen));
            booking.avoids.iter().filter(is_added).for_each(|allergen| allergen.add_to(&mut own));
            own
        });
        let answered = base.answers.as_ref().or(self.base.as_ref().and_then(|first| first.answers.as_ref()));
        let answered = answered.cloned().unwrap_or_default();
        let answers = self.answers.as_ref().map(|own| own.rebased(&answered, &booking.answers));
        let latest = Self::of(booking);
        let base = Self::asking_for(base, restaurant);
        let mut rebase = Rebase { mine: &*self, base: &base, latest: &latest, clashes: Vec::new() };
        let (mut date, mut time, guests, mut tables) =
            rebase.take(Part::Seating, |draft| (draft.date, draft.time, draft.guests, draft.tables.clone()));
        // A guest who only altered their party goes with the booking to its new time, where its event may be.
        let sitting = |draft: &Self| (draft.date, draft.time, draft.tables.clone());
        if sitting(self) == sitting(&base) && (latest.date, latest.time) != (base.date, base.time) {
            (date, time, tables) = sitting(&latest);
        }
        let place = if self.area.is_empty() { &latest } else { &*self };
        let area = if tables == latest.tables && !tables.is_empty() { latest.area.clone() } else { place.area.clone() };
        let any_room = place.any_room;
        let items = rebase.take(Part::Food, |draft| draft.items.clone());
        let mut contact = Contact::default();
        for field in Field::ALL {
            contact.set(field, rebase.take(field.into(), |draft| draft.contact.get(field).to_owned()));
        }
        let clashes = rebase.clashes;
        let Self { lang, unanswered, revision, base, .. } = latest;
        *self = Self {
            date,
            time,
            guests,
            area,
            any_room,
            tables,
            items,
            avoids,
            answers,
            contact,
            lang,
            unanswered,
            revision,
            base,
        };
        clashes
    }
}
