//! Carrying the host's unsaved edit over to a booking that someone else has changed meanwhile.

use super::Entry;
use crate::booking::rules::Request;

/// A part of a booking that is edited as one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    /// The date, the time, the length, the number of people and the tables, which must suit one another.
    Seating,
    /// The name.
    Name,
    /// The phone number.
    Phone,
    /// The email address.
    Email,
    /// The notes.
    Notes,
    /// The food.
    Food,
}

impl Entry {
    /// This edit of `base`, made to `latest` instead, and the parts that both have changed in different ways.
    /// In those, this edit's version stands.
    pub fn rebased(&self, base: &Self, latest: &Self) -> (Self, Vec<Part>) {
        let mut rebase = Rebase { versions: [self, base, latest], clashes: Vec::new() };
        let (date, time, guests, tables, minutes) = rebase.take(Part::Seating, |Self { request, minutes }| {
            (request.date, request.time, request.guests, request.tables.clone(), *minutes)
        });
        let request = Request {
            date,
            time,
            guests,
            tables,
            name: rebase.take(Part::Name, |entry| entry.request.name.clone()),
            phone: rebase.take(Part::Phone, |entry| entry.request.phone.clone()),
            email: rebase.take(Part::Email, |entry| entry.request.email.clone()),
            notes: rebase.take(Part::Notes, |entry| entry.request.notes.clone()),
            items: rebase.take(Part::Food, |entry| entry.request.items.clone()),
            revision: latest.request.revision,
        };
        (Self { request, minutes }, rebase.clashes)
    }
}

struct Rebase<'a> {
    versions: [&'a Entry; 3],
    clashes: Vec<Part>,
}

impl Rebase<'_> {
    fn take<T: PartialEq>(&mut self, part: Part, read: fn(&Entry) -> T) -> T {
        let [mine, base, latest] = self.versions.map(read);
        if mine == base {
            return latest;
        }
        if latest != base && latest != mine {
            self.clashes.push(part);
        }
        mine
    }
}
