//! A guest's record: their visits, their standing notes, and why it was not changed.

use base::t;
use base::text::quoted;
use booking::guests::{CardDamage, DoubtfulNotes, GuestNotes, GuestRefusal, Tally};
use booking::store::Listing;
use booking::{BookingId, Field};
use restaurant::Allergen;

use crate::InWords;

/// `3 visits, 1 no-show`.
impl InWords for Tally {
    fn in_words(&self) -> String {
        let Self { visits, no_shows, late_cancellations: late, .. } = *self;
        let mut counts = vec![match visits {
            0 => t!("No visits yet").into(),
            _ => t!("{count} visit" | "{count} visits", count = visits),
        }];
        counts.extend((no_shows > 0).then(|| t!("{count} no-show" | "{count} no-shows", count = no_shows)));
        counts.extend((late > 0).then(|| t!("{count} late cancellation" | "{count} late cancellations", count = late)));
        counts.join(", ")
    }
}

/// What a listing says of its guests.
pub trait ListingWords {
    /// The standing notes of a booking's guest, and a line for any that may be theirs. They may be empty.
    fn standing_notes(&self, id: &BookingId) -> String;
}

impl ListingWords for Listing {
    fn standing_notes(&self, id: &BookingId) -> String {
        let own = self.guest_notes.get(id).map(|notes| notes.text.clone()).filter(|text| !text.is_empty());
        let doubtful = self.doubtful_notes.get(id).into_iter().flatten().map(InWords::in_words);
        own.into_iter().chain(doubtful).collect::<Vec<_>>().join("\n")
    }
}

impl InWords for DoubtfulNotes {
    fn in_words(&self) -> String {
        let GuestNotes { text, avoids } = &self.notes;
        let avoids = (!avoids.is_empty()).then(|| t!("Avoids {allergens}", allergens = Allergen::list(avoids)));
        let notes = text.lines().chain(avoids.as_deref()).collect::<Vec<_>>().join("; ");
        t!("Perhaps theirs, from {name} at the same address: {notes}", name = self.name, notes)
    }
}

impl InWords for GuestRefusal {
    fn in_words(&self) -> String {
        match self {
            Self::Unknown => t!("The book has no guest with that phone number or email address.").into(),
            Self::Several => {
                t!("That phone number and that email address belong to different guests. Please give the name too.")
                    .into()
            }
            Self::ChangedMeanwhile => {
                t!("Someone else has just changed this guest's notes. Please look at them again.").into()
            }
            Self::NotesDoNotFit => t!(
                "Their standing notes do not fit in the staff note of a booking that is spared. Shorten either, or tick \
                 that booking."
            )
            .into(),
            Self::BadNotes => t!(
                "A guest's notes may have at most {most} characters, and no hidden control character.",
                most = Field::Notes.limit()
            ),
            Self::UnknownAllergen(allergen) => t!(
                "{allergen} is not an allergen that the menu lists. Please write it in the notes.",
                allergen = quoted(allergen)
            ),
            Self::Malformed(damage) => damaged(*damage).into(),
        }
    }
}

fn damaged(damage: CardDamage) -> &'static str {
    match damage {
        CardDamage::Details => t!(
            "A guest's record in the backup is damaged: its name, phone number or email address is too long, or holds a \
             control character."
        ),
        CardDamage::NoContact => {
            t!("A guest's record in the backup is damaged: it has no phone number or email address.")
        }
        CardDamage::Id => t!("A guest's record in the backup is damaged: its id is not one that the book gives."),
        CardDamage::Notes => {
            t!("A guest's record in the backup is damaged: its notes are too long, or hold a control character.")
        }
        CardDamage::LastSitting => {
            t!("A guest's record in the backup is damaged: the time of its last sitting is out of range.")
        }
    }
}
