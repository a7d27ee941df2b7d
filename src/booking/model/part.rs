//! The parts in which two versions of a booking can differ.

use serde::{Deserialize, Serialize};

use super::diner::Diner;
use super::field::Field;
use crate::{Booking, Contact};

/// A part of a booking that is edited as one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub enum Part {
    /// The date, the time, the length, the number of people and the tables, which must suit one another.
    Seating,
    /// The place inside, and whether the weather is decided.
    Fallback,
    /// The name.
    Name,
    /// The phone number.
    Phone,
    /// The email address.
    Email,
    /// The guest's notes.
    Notes,
    /// The language of the guest's messages.
    Language,
    /// The food.
    Food,
    /// The diners who have chosen their own.
    Diners,
    /// The allergens that the party avoids.
    Avoids,
    /// The answers to the owner's questions.
    Answers,
    /// Whether the party has said that it is coming.
    #[serde(rename = "answer")]
    Coming,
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
    /// The parts in which two bookings differ.
    pub(crate) fn differing(one: &Booking, other: &Booking) -> Vec<Self> {
        Self::copy(one, &mut other.clone(), |_| false)
    }

    /// Gives one booking the parts of another that are wanted, and returns all the parts in which they differed.
    pub fn copy(from: &Booking, to: &mut Booking, is_wanted: impl Fn(Self) -> bool) -> Vec<Self> {
        // Every field is named, so that a new one must be given its part. Edits to one with no part would be dropped.
        let Booking {
            id: _,
            reference: _,
            source: _,
            revision: _,
            status,
            sitting,
            guests,
            area,
            area_name,
            tables,
            table_labels,
            movable,
            pinned,
            shared_seats,
            fallback,
            weather_decided,
            event,
            event_name,
            tables_from,
            extra_chairs,
            shut_minutes,
            arrived,
            left,
            coming_on,
            contact: Contact { name, phone, email, notes },
            order,
            diners,
            avoids,
            answers,
            questions,
            lang,
            needs_proof,
            proof_unsent,
            cancelled_late,
            deposit,
            pay_by,
            payment_url,
            waitlist,
            made,
        } = to;
        let mut copier = Copier { is_wanted, differing: Vec::new() };
        copier.field(Self::Seating, &from.sitting, sitting);
        copier.field(Self::Seating, &from.guests, guests);
        copier.field(Self::Seating, &from.area, area);
        copier.field(Self::Seating, &from.area_name, area_name);
        copier.field(Self::Seating, &from.tables, tables);
        copier.field(Self::Seating, &from.table_labels, table_labels);
        copier.field(Self::Seating, &from.movable, movable);
        copier.field(Self::Seating, &from.pinned, pinned);
        copier.field(Self::Seating, &from.shared_seats, shared_seats);
        copier.field(Self::Seating, &from.event, event);
        copier.field(Self::Seating, &from.event_name, event_name);
        copier.field(Self::Seating, &from.tables_from, tables_from);
        copier.field(Self::Seating, &from.extra_chairs, extra_chairs);
        copier.field(Self::Seating, &from.shut_minutes, shut_minutes);
        copier.field(Self::Fallback, &from.fallback, fallback);
        copier.field(Self::Fallback, &from.weather_decided, weather_decided);
        copier.field(Self::Name, &from.contact.name, name);
        copier.field(Self::Phone, &from.contact.phone, phone);
        copier.field(Self::Email, &from.contact.email, email);
        copier.field(Self::Notes, &from.contact.notes, notes);
        copier.field(Self::Language, &from.lang, lang);
        copier.field(Self::Food, &from.order, order);
        copier.field(Self::Diners, &from.diners, diners);
        copier.field(Self::Avoids, &from.avoids, avoids);
        copier.field(Self::Answers, &from.answers, answers);
        copier.field(Self::Answers, &from.questions, questions);
        copier.field(Self::Coming, &from.coming_on, coming_on);
        copier.field(Self::Status, &from.status, status);
        copier.field(Self::Status, &from.needs_proof, needs_proof);
        copier.field(Self::Status, &from.proof_unsent, proof_unsent);
        copier.field(Self::Status, &from.cancelled_late, cancelled_late);
        copier.field(Self::Status, &from.arrived, arrived);
        copier.field(Self::Status, &from.left, left);
        copier.field(Self::Status, &from.waitlist, waitlist);
        copier.field(Self::Status, &from.made, made);
        copier.field(Self::Deposit, &from.deposit, deposit);
        copier.field(Self::Deposit, &from.pay_by, pay_by);
        copier.field(Self::Deposit, &from.payment_url, payment_url);
        copier.differing
    }

    /// Empties the parts of a booking that say something of a person, and says whether any was filled.
    pub(crate) fn erase_personal(booking: &mut Booking) -> bool {
        let Booking { id, reference, sitting, order, made, .. } = booking.clone();
        // What diners ate stays, as the party's own food does.
        let nameless = |(number, diner): (usize, &Diner)| Diner {
            id: number.to_string(),
            name: String::new(),
            order: diner.order.clone(),
            avoids: Vec::new(),
        };
        let diners = booking.diners.iter().enumerate().map(nameless).collect();
        let blank = Booking { diners, ..Booking::blank(id, reference, sitting, order, made) };
        let differing = Self::copy(&blank, booking, Self::is_personal);
        differing.into_iter().any(Self::is_personal)
    }

    fn is_personal(self) -> bool {
        match self {
            Self::Name
            | Self::Phone
            | Self::Email
            | Self::Notes
            | Self::Diners
            | Self::Avoids
            | Self::Answers
            | Self::StaffNotes => true,
            Self::Seating
            | Self::Fallback
            | Self::Language
            | Self::Food
            | Self::Coming
            | Self::Status
            | Self::Deposit => false,
        }
    }

    /// Whether messages to the guest give all of it, so that any change to it is news.
    pub(crate) fn is_quoted(self) -> bool {
        match self {
            Self::Name | Self::Phone | Self::Email | Self::Notes | Self::Food | Self::Avoids | Self::Answers => true,
            Self::Seating
            | Self::Fallback
            | Self::Language
            | Self::Coming
            | Self::Status
            | Self::Deposit
            | Self::Diners
            | Self::StaffNotes => false,
        }
    }
}

struct Copier<IsWanted> {
    is_wanted: IsWanted,
    differing: Vec<Part>,
}

impl<IsWanted: Fn(Part) -> bool> Copier<IsWanted> {
    fn field<T: Clone + PartialEq>(&mut self, part: Part, from: &T, to: &mut T) {
        if from == to {
            return;
        }
        if !self.differing.contains(&part) {
            self.differing.push(part);
        }
        if (self.is_wanted)(part) {
            to.clone_from(from);
        }
    }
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
