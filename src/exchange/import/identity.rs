//! Knowing a row again, however its booking has been edited since.
//!
//! A row's id starts as a fingerprint of when it is and whom it is for. An id is also the guest's link, which must not
//! follow from a name and a date, so a secret is added before it is stored.

use std::collections::{BTreeMap, BTreeSet};

use base::t;
use base::text::people;
use booking::store::search_wanted;
use booking::{Booking, BookingId, Contact, Reference, Status, search_form};
use restaurant::{Allergen, Languages};

use super::party::Party;
use super::{Remark, RowOutcome};

/// Gives each party its id and a reference, and keeps those that the book lacks.
///
/// One booking answers for one row at most, so two rows that are just alike are two bookings.
pub fn unknown_to(
    book: &[Booking],
    mut parties: Vec<Party>,
    languages: &Languages,
    remarks: &mut Vec<Remark>,
) -> Vec<Party> {
    name(&mut parties, languages);
    let by_fingerprint: BTreeMap<_, _> = book.iter().filter_map(|own| Some((own.id.fingerprint()?, own))).collect();
    let by_reference: BTreeMap<_, _> = book.iter().map(|own| (&own.reference, own)).collect();
    let mut by_likeness = BTreeMap::<_, Vec<_>>::new();
    for own in book.iter().filter(|own| has_guest(own)) {
        by_likeness.entry(likeness(own, "")).or_default().push(own);
    }
    let imported = |party: &Party| by_fingerprint.get(party.booking.id.0.as_str()).copied();
    let mut answered: BTreeSet<_> = parties.iter().filter_map(imported).map(|own| &own.id).collect();
    parties.retain(|party| {
        let row = &party.booking;
        let exported = by_reference.get(&row.reference).filter(|own| is_kin(own, row));
        let typed_in = by_likeness.get(&likeness(row, &party.known_by_notes)).into_iter().flatten();
        let typed_in = typed_in.filter(|own| (own.status == Status::Cancelled) == (row.status == Status::Cancelled));
        let own = imported(party)
            .or_else(|| exported.into_iter().chain(typed_in).copied().find(|own| answered.insert(&own.id)));
        let mut note = |words| remarks.push(Remark { row: party.row.clone(), outcome: RowOutcome::Noted, words });
        if own.is_some_and(|own| own.status.is_expected() && row.status == Status::Cancelled) {
            note(t!("it is cancelled here, but stands in the book, which is left as it is").into());
        }
        let unflagged = own.filter(|own| own.status.is_expected() && own.contact != Contact::default());
        let unflagged = unflagged.map(|own| Allergen::list(row.avoids.iter().filter(|one| !own.avoids.contains(one))));
        if let Some(allergens) = unflagged.filter(|allergens| !allergens.is_empty()) {
            note(t!("it avoids {allergens} here, but not in the book. Add that to the booking", allergens));
        }
        let known = own
            .or(by_reference.get(&row.reference).copied())
            .filter(|known| party.has_reference && known.reference == row.reference);
        if let Some(known) = known.filter(|known| when(known) != when(row)) {
            let outcome = if own.is_some() {
                t!("The book is left as it is")
            } else {
                t!("The name is another, so this row is added too")
            };
            let differs = t!(
                "{reference} is for {party} here, but for {other_party} in the book.",
                reference = &row.reference.0,
                party = when(row),
                other_party = when(known)
            );
            note(format!("{differs} {outcome}"));
        }
        own.is_none()
    });
    parties
}

/// `2 people on Saturday 6 March 2027 at 19:30`.
fn when(Booking { sitting, guests, .. }: &Booking) -> String {
    t!("{people} on {date} at {time}", people = people(*guests), date = sitting.date.full(), time = sitting.time)
}

pub fn name(parties: &mut [Party], languages: &Languages) {
    let mut seen = BTreeMap::<String, u32>::new();
    let mut references = BTreeSet::new();
    for Party { booking, known_by_notes, .. } in parties {
        let likeness = likeness(booking, known_by_notes);
        let earlier = seen.entry(likeness.clone()).and_modify(|count| *count += 1).or_default();
        booking.id = BookingId::of_row(&format!("{earlier} {likeness}"));
        let mut attempt = 0;
        while booking.reference.0.is_empty() || !references.insert(booking.reference.clone()) {
            booking.reference = Reference::candidate_for(languages, &booking.id, attempt);
            attempt += 1;
        }
    }
}

/// What stays the same from one export to the next, while a status or a table may not. Stored ids depend on it.
fn likeness(booking: &Booking, notes: &str) -> String {
    let Booking { sitting, guests, contact, .. } = booking;
    let who = if has_guest(booking) {
        format!("{} {}", search_form(&contact.name), search_wanted(&contact.phone))
    } else {
        let tables: Vec<_> = booking.tables.iter().map(ToString::to_string).collect();
        format!("{} {} {}", tables.join("+"), search_form(&contact.email), search_form(notes))
    };
    format!("{} {} {guests} {who}", sitting.date, sitting.time)
}

fn has_guest(booking: &Booking) -> bool {
    !booking.contact.name.is_empty() || !booking.contact.phone.is_empty()
}

/// Two books may have given one reference to strangers.
fn is_kin(own: &Booking, row: &Booking) -> bool {
    let has_same_guest = has_guest(own) && own.contact.name == row.contact.name;
    let is_for_same_time = (own.sitting.date, own.sitting.time) == (row.sitting.date, row.sitting.time);
    has_same_guest || is_for_same_time || own.made.in_utc() == row.made.in_utc()
}
