//! A try at joining that got no answer. It outlasts its tab, so that the party does not join twice.

use base::t;
use base::time::Date;
use booking::store::StoreError;
use booking::{Booking, BookingId, WaitRequest};
use web::platform::random;
use web::platform::storage::Slot;
use web::store::SharedStore;
use wording::prelude::*;

use crate::state::Joining;
use crate::view::{last_known, later_edits, links};

fn slot() -> Slot<Joining> {
    Slot::lasting("joining-waitlist")
}

/// The tries that were made for a date, or else a new start.
pub fn resume(date: Date) -> Joining {
    let is_for_date = |joining: &Joining| joining.in_doubt().is_some_and(|request| request.date == date);
    let stored = slot().load().ok().flatten().filter(is_for_date);
    stored.unwrap_or_else(|| Joining::new(BookingId::from_random(random::bytes())))
}

/// Sends a request. Without storage, the form still keeps to one key for as long as it is open.
pub async fn send(joining: &mut Joining, book: &SharedStore, request: &WaitRequest) -> Result<Booking, StoreError> {
    let _ = slot().save(&joining.sending(request));
    let outcome = joining.send(book, request).await;
    match &outcome {
        Ok(entry) => list(entry, joining),
        Err(_) if joining.in_doubt().is_some() => {}
        Err(_) => forget(joining),
    }
    outcome
}

/// Lists the entry if it turns out to have been made, or says why that is not known.
pub async fn settle(book: &SharedStore, today: Date) -> Option<String> {
    let joining = slot().load().ok().flatten()?;
    let date = joining.in_doubt()?.date;
    match joining.look_up(book).await {
        Ok(Some(entry)) => list(&entry, &joining),
        Ok(None) if date < today => forget(&joining),
        Ok(None) => {
            return Some(t!("We have not received your wish to join the waitlist for {date}.", date = date.long()));
        }
        Err(error) => {
            let words = t!("We could not tell yet whether you are on the waitlist for {date}.", date = date.long());
            return Some(format!("{words} {error}", error = error.in_words()));
        }
    }
    None
}

/// The entry may have come of an earlier try, and lack what was typed since.
fn list(entry: &Booking, joining: &Joining) {
    links::remember(&entry.id);
    last_known::keep(entry);
    super::draft::note_entry(entry);
    if let Some(typed) = later_edits::of(joining.key()) {
        later_edits::keep(&entry.id, &typed.for_entry(entry));
    }
    forget(joining);
}

fn forget(joining: &Joining) {
    later_edits::forget(joining.key());
    let _ = slot().clear();
}
