//! All that the host's form says: an entry, and what the first release's entry has no place for.

use base::phone::Country;
use restaurant::{Allergen, Venue};
use serde::{Deserialize, Serialize};

use super::Entry;
use crate::guests::{Guest, Identity};
use crate::{
    Booking, BookingId, DayBook, Invocation, Order, Part, Rebase, Record, Refusal, Request, Source, Write,
    allergy_warning,
};

/// An entry with the staff's own notes.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Form {
    /// What the guest may see.
    pub entry: Entry,
    /// What they may not.
    pub staff_notes: String,
    /// The allergens that the party avoids. Without it, a booking keeps those that it has.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub avoids: Option<Vec<Allergen>>,
    /// Whether up to two chairs may be added at each table.
    #[serde(default)]
    pub adds_chairs: bool,
    /// Whether a new walk-in joins the queue, and is not seated.
    #[serde(default)]
    pub waits: bool,
}

impl Form {
    /// The form that says no more than an entry.
    pub fn new(entry: Entry) -> Self {
        Self { entry, staff_notes: String::new(), avoids: None, adds_chairs: false, waits: false }
    }

    /// The form that would leave a record as it is.
    pub fn of(Record { booking, staff_notes, .. }: &Record) -> Self {
        Self { staff_notes: staff_notes.clone(), avoids: Some(booking.avoids.clone()), ..Self::new(Entry::of(booking)) }
    }

    /// The form with a known guest's name and allergies. A whole number or an address that was typed stays.
    pub fn filled_from(&self, guest: &Guest, country: Country) -> Self {
        let mut form = self.clone();
        let request = &mut form.entry.request;
        let typed = Identity::typed(&request.phone).visitor();
        if !guest.identities.iter().any(|identity| typed.shares_details_with(&identity.visitor(), country)) {
            request.phone.clone_from(&guest.identity.phone);
        }
        if !guest.name.is_empty() {
            request.name.clone_from(&guest.name);
        }
        if request.email.trim().is_empty() {
            request.email.clone_from(&guest.identity.email);
        }
        guest.notes.avoids.iter().for_each(|allergen| allergen.add_to(form.avoids.get_or_insert_default()));
        form
    }

    /// The form without what turned `before` into `filled`. Whatever has been typed over that since stays.
    pub fn unfilled(&self, before: &Self, filled: &Self) -> Self {
        let mut form = self.clone();
        let [before_request, filled_request] = [before, filled].map(|form| &form.entry.request);
        let request = &mut form.entry.request;
        for (now, before, filled) in [
            (&mut request.name, &before_request.name, &filled_request.name),
            (&mut request.phone, &before_request.phone, &filled_request.phone),
            (&mut request.email, &before_request.email, &filled_request.email),
        ] {
            if now == filled {
                now.clone_from(before);
            }
        }
        let has = |form: &Self, allergen: &Allergen| form.avoids.iter().flatten().any(|own| own == allergen);
        form.avoids.iter_mut().for_each(|avoids| avoids.retain(|own| has(before, own) || !has(filled, own)));
        form
    }

    /// Whether it says nothing by which its party could be known or reached.
    pub fn is_nameless(&self) -> bool {
        let Request { name, phone, email, .. } = &self.entry.request;
        [name, phone, email].iter().all(|detail| detail.trim().is_empty())
    }

    /// A sentence for each dish on it that contains what the party avoids, here or in its `standing` allergies.
    pub fn allergy_warnings(&self, changing: Option<&Booking>, standing: &[Allergen], venue: &Venue) -> Vec<String> {
        let avoids = [self.avoids.as_deref().unwrap_or_default(), standing].concat();
        let (order, _) = Order::price(&self.entry.request.items, venue, changing.map(|own| &own.order));
        order.lines.iter().filter_map(|line| allergy_warning(&line.name, &line.allergens, &avoids)).collect()
    }

    /// Like [`Entry::rebased`].
    pub fn rebased(&self, base: &Self, latest: &Self) -> (Self, Vec<Part>) {
        let (entry, clashes) = self.entry.rebased(&base.entry, &latest.entry);
        let mut rebase = Rebase { mine: self, base, latest, clashes };
        let staff_notes = rebase.take(Part::StaffNotes, |form| form.staff_notes.trim().to_owned());
        let avoids =
            self.avoids.as_ref().map(|_| rebase.take(Part::Avoids, |form| form.avoids.clone().unwrap_or_default()));
        (Self { entry, staff_notes, avoids, ..*self }, rebase.clashes)
    }

    /// Whether a booking is just what it says.
    pub(super) fn describes(&self, booking: &Booking) -> bool {
        self.entry.describes(booking) && booking.avoids_just(self.avoids.as_deref())
    }

    /// The booking that it makes, and the moves that make room for it.
    pub(super) fn seated(
        &self,
        id: &BookingId,
        source: Source,
        book: &DayBook,
        invocation: &Invocation<'_>,
    ) -> Result<(Booking, Vec<Write>), Refusal> {
        let context = invocation.context;
        let (mut booking, moves) = match self.entry.seated(id, source, book, invocation) {
            Err(Refusal::TooFewSeats { .. } | Refusal::NoRoom { .. })
                if self.adds_chairs && self.entry.chairs_to_add(&context.venue.restaurant).is_some() =>
            {
                (self.entry.booking_with_chairs(id, context, source, book.booking(id))?, Vec::new())
            }
            outcome => outcome?,
        };
        if let Some(avoids) = &self.avoids {
            booking.avoid(avoids, &context.venue.menu)?;
        }
        Ok((booking, moves))
    }
}
