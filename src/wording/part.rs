//! What a part of a booking was changed to.

use base::t;
use base::time::Zone;
use booking::{Booking, Part};
use restaurant::Allergen;

use crate::party::BookingWords;
use crate::{InWords, deposit};

/// The object of "changed", in a history or a warning.
pub trait PartWords {
    /// `the name to “Ann”`.
    fn in_words(self, booking: &Booking, zone: &Zone) -> String;

    /// The same, for someone who may read the staff's notes.
    fn in_words_for_staff(self, booking: &Booking, staff_notes: &str, zone: &Zone) -> String;
}

impl PartWords for Part {
    fn in_words(self, booking: &Booking, zone: &Zone) -> String {
        let Booking { contact, order, avoids, .. } = booking;
        match self {
            Self::Seating => {
                t!(context = "what was changed", "the seating to {seating}", seating = booking.seating_in_words(zone))
            }
            Self::Fallback => match &booking.fallback {
                Some(own) => t!(
                    context = "what was changed",
                    "the place inside to {tables}",
                    tables = crate::tables_in_sentence(&own.tables.iter().map(ToString::to_string).collect::<Vec<_>>())
                ),
                None => t!(context = "what was changed", "the place inside to nothing").into(),
            },
            Self::Name if contact.name.is_empty() => t!(context = "what was changed", "the name to nothing").into(),
            Self::Name => t!(context = "what was changed", "the name to “{name}”", name = contact.name),
            Self::Phone if contact.phone.is_empty() => {
                t!(context = "what was changed", "the phone number to nothing").into()
            }
            Self::Phone => t!(context = "what was changed", "the phone number to “{phone}”", phone = contact.phone),
            Self::Email if contact.email.is_empty() => {
                t!(context = "what was changed", "the email address to nothing").into()
            }
            Self::Email => t!(context = "what was changed", "the email address to “{email}”", email = contact.email),
            Self::Notes if contact.notes.is_empty() => t!(context = "what was changed", "the notes to nothing").into(),
            Self::Notes => t!(context = "what was changed", "the notes to “{notes}”", notes = contact.notes),
            Self::Language => match &booking.lang {
                Some(lang) => {
                    let language = base::language::name_of(lang, base::language::Locale::current().lang());
                    t!(context = "what was changed", "the language to {language}", language)
                }
                None => t!(context = "what was changed", "the language to the house's").into(),
            },
            Self::Food if order.lines.is_empty() => t!(context = "what was changed", "the food to nothing").into(),
            Self::Food => {
                let dishes: Vec<_> = order.lines.iter().map(InWords::in_words).collect();
                t!(context = "what was changed", "the food to “{dishes}”", dishes = dishes.join(", "))
            }
            Self::Diners => t!(context = "what was changed", "the diners").into(),
            Self::Avoids if avoids.is_empty() => {
                t!(context = "what was changed", "the allergens to avoid to nothing").into()
            }
            Self::Avoids => t!(
                context = "what was changed",
                "the allergens to avoid to “{allergens}”",
                allergens = Allergen::list(avoids)
            ),
            Self::Answers if booking.answers.is_empty() => {
                t!(context = "what was changed", "the answers to nothing").into()
            }
            Self::Answers => t!(
                context = "what was changed",
                "the answers to “{answers}”",
                answers = crate::answer::lines(booking).join("; ")
            ),
            Self::Coming if booking.coming_on.is_none() => {
                t!(context = "what was changed", "the answer to nothing").into()
            }
            Self::Coming => t!(context = "what was changed", "the answer to “Coming”").into(),
            Self::Status => {
                t!(context = "what was changed", "the status to “{status}”", status = booking.status_in_words())
            }
            Self::Deposit => match deposit::in_words(booking) {
                Some(deposit) => t!(context = "what was changed", "the deposit to “{deposit}”", deposit),
                None => t!(context = "what was changed", "the deposit to nothing").into(),
            },
            Self::StaffNotes => t!(context = "what was changed", "the staff note").into(),
        }
    }

    fn in_words_for_staff(self, booking: &Booking, staff_notes: &str, zone: &Zone) -> String {
        match self {
            Self::StaffNotes if staff_notes.is_empty() => {
                t!(context = "what was changed", "the staff note to nothing").into()
            }
            Self::StaffNotes => t!(context = "what was changed", "the staff note to “{note}”", note = staff_notes),
            _ => self.in_words(booking, zone),
        }
    }
}
