//! The parts in which two versions of a booking can differ.

use base::time::Zone;
use restaurant::Allergen;
use serde::{Deserialize, Serialize};

use crate::{Booking, Field};

/// A part of a booking that is edited as one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub enum Part {
    /// The date, the time, the length, the number of people and the tables, which must suit one another.
    Seating,
    /// The name.
    Name,
    /// The phone number.
    Phone,
    /// The email address.
    Email,
    /// The guest's notes.
    Notes,
    /// The food.
    Food,
    /// The allergens that the party avoids.
    Avoids,
    /// Whether the party has said that it is coming.
    Answer,
    /// Whether it stands.
    Status,
    /// The deposit.
    Deposit,
    /// The staff's notes, which are in its record and not in the booking.
    StaffNotes,
}

impl From<Field> for Part {
    fn from(field: Field) -> Self {
        match field {
            Field::Name => Self::Name,
            Field::Phone => Self::Phone,
            Field::Email => Self::Email,
            Field::Notes => Self::Notes,
        }
    }
}

impl Part {
    const ALL: [Self; 10] = [
        Self::Seating,
        Self::Name,
        Self::Phone,
        Self::Email,
        Self::Notes,
        Self::Food,
        Self::Avoids,
        Self::Answer,
        Self::Status,
        Self::Deposit,
    ];

    /// The parts in which two bookings differ.
    pub(crate) fn differing(one: &Booking, other: &Booking) -> Vec<Self> {
        let differs = |part: &Self| {
            let mut mixed = one.clone();
            part.copy(other, &mut mixed);
            mixed != *one
        };
        Self::ALL.into_iter().filter(differs).collect()
    }

    /// Gives one booking this part of another.
    pub(crate) fn copy(self, from: &Booking, to: &mut Booking) {
        let from = from.clone();
        match self {
            Self::Seating => {
                to.sitting = from.sitting;
                to.guests = from.guests;
                to.area = from.area;
                to.area_name = from.area_name;
                to.tables = from.tables;
                to.table_labels = from.table_labels;
                to.movable = from.movable;
                to.pinned = from.pinned;
                to.tables_from = from.tables_from;
                to.extra_chairs = from.extra_chairs;
                to.shut_minutes = from.shut_minutes;
            }
            Self::Name => to.contact.name = from.contact.name,
            Self::Phone => to.contact.phone = from.contact.phone,
            Self::Email => to.contact.email = from.contact.email,
            Self::Notes => to.contact.notes = from.contact.notes,
            Self::Food => to.order = from.order,
            Self::Avoids => to.avoids = from.avoids,
            Self::Answer => to.coming_on = from.coming_on,
            Self::Status => {
                to.status = from.status;
                to.needs_proof = from.needs_proof;
                to.cancelled_late = from.cancelled_late;
                to.arrived = from.arrived;
                to.left = from.left;
                to.waitlist = from.waitlist;
                to.made = from.made;
            }
            Self::Deposit => to.deposit = from.deposit,
            Self::StaffNotes => {}
        }
    }

    /// What follows "changed": `the name to “Ann”`.
    pub fn in_words(self, booking: &Booking, zone: &Zone) -> String {
        let Booking { contact, order, .. } = booking;
        match self {
            Self::Seating => format!("the seating to {}", booking.seating_in_words(zone)),
            Self::Name => text("name", &contact.name),
            Self::Phone => text("phone number", &contact.phone),
            Self::Email => text("email address", &contact.email),
            Self::Notes => text("notes", &contact.notes),
            Self::Food => {
                let dishes: Vec<_> = order.lines.iter().map(ToString::to_string).collect();
                text("food", &dishes.join(", "))
            }
            Self::Avoids => text("allergens to avoid", &Allergen::list(&booking.avoids)),
            Self::Answer => text("answer", if booking.coming_on.is_some() { "Coming" } else { "" }),
            Self::Status => text("status", booking.status.label()),
            Self::Deposit => text("deposit", &booking.deposit_in_words().unwrap_or_default()),
            Self::StaffNotes => "the staff note".into(),
        }
    }

    /// Likewise, for someone who may read the staff's notes.
    pub fn in_words_for_staff(self, booking: &Booking, staff_notes: &str, zone: &Zone) -> String {
        if self == Self::StaffNotes { text("staff note", staff_notes) } else { self.in_words(booking, zone) }
    }
}

fn text(what: &str, value: &str) -> String {
    if value.is_empty() { format!("the {what} to nothing") } else { format!("the {what} to “{value}”") }
}

/// Carries an unsaved edit over to a version that someone else has saved meanwhile, one part at a time.
pub struct Rebase<'a, Version> {
    /// The version with the unsaved edit.
    pub mine: &'a Version,
    /// The version that the edit began from.
    pub base: &'a Version,
    /// The version that is saved now.
    pub latest: &'a Version,
    /// The parts that both have changed, in different ways. In those, the unsaved edit stands.
    pub clashes: Vec<Part>,
}

impl<Version> Rebase<'_, Version> {
    /// One part of the result.
    pub fn take<T: PartialEq>(&mut self, part: Part, read: impl Fn(&Version) -> T) -> T {
        let [mine, base, latest] = [self.mine, self.base, self.latest].map(read);
        if mine == base {
            return latest;
        }
        if latest != base && latest != mine {
            self.clashes.push(part);
        }
        mine
    }
}
