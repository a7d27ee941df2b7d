//! Saving an edit without undoing what a guest or another host did while its form was open.

use yew::Callback;

use super::Desk;
use crate::booking::rules::desk::{Entry, HostCommand, Part};
use crate::booking::rules::{Booking, tables_in_words};
use crate::booking::store::Store;
use crate::text::{count, sentence_list};

/// Both changed the same part, so nothing was saved.
pub struct Clash {
    /// The booking as the book has it.
    pub latest: Booking,
    /// The host's edit, carried over to that.
    pub entry: Entry,
    pub words: String,
}

pub async fn save(desk: Desk, base: Booking, entry: Entry, on_clash: Callback<Clash>, on_failure: Callback<String>) {
    // If the book cannot be read, the store's own check of the revision still guards it.
    let latest = desk.book.find(&base.id).await.ok().flatten().unwrap_or_else(|| base.clone());
    let (entry, parts) = entry.rebased(&Entry::of(&base), &Entry::of(&latest));
    if parts.is_empty() {
        return desk.command(latest.id, HostCommand::Edit(entry), on_failure);
    }
    let theirs: Vec<_> = parts.into_iter().map(|part| describe(&latest, part)).collect();
    let words = format!(
        "Not saved: while this was open, someone else changed {}. Save again to put yours in its place.",
        sentence_list(&theirs, "and")
    );
    on_clash.emit(Clash { latest, entry, words });
}

fn describe(booking: &Booking, part: Part) -> String {
    let Booking { sitting, contact, order, .. } = booking;
    match part {
        Part::Seating => {
            let (party, tables) =
                (count(booking.guests as usize, "person", "people"), tables_in_words(&booking.tables));
            format!("the seating to {party} at {} on {}, {}", sitting.time, sitting.date.long(), tables.to_lowercase())
        }
        Part::Name => format!("the name to “{}”", contact.name),
        Part::Phone => format!("the phone number to “{}”", contact.phone),
        Part::Email => format!("the email address to “{}”", contact.email),
        Part::Notes => format!("the notes to “{}”", contact.notes),
        Part::Food => {
            let dishes: Vec<_> = order.lines.iter().map(ToString::to_string).collect();
            format!("the food to {}", if dishes.is_empty() { "nothing".into() } else { dishes.join(", ") })
        }
    }
}
