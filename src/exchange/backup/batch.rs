//! Cutting a restore into a few large steps, each of which a store does wholly or not at all.

use std::collections::{BTreeMap, BTreeSet};

use booking::host::HostCommand;
use booking::{Booking, BookingId, Occupancy, Record, Reference};

use super::Outcome;

/// The most bookings and events in one step. So many of the largest still fit in one request.
const MOST_VERSIONS: usize = 400;

/// One step of a restore.
#[derive(Clone, Debug, PartialEq)]
pub struct Batch {
    /// The booking that the command is addressed to.
    pub id: BookingId,
    /// The command.
    pub command: HostCommand,
    /// How many bookings it holds.
    pub bookings: usize,
}

impl Batch {
    /// The steps that do what a [preview](super::Archive::preview) of this book says, in order.
    ///
    /// Tables are given up before they are taken, and parties that exchange tables go in one step.
    /// `random` makes the secret part of an imported booking's id.
    pub fn all(preview: &[(Record, Outcome)], book: &[Booking], mut random: impl FnMut() -> [u8; 16]) -> Vec<Self> {
        let own: BTreeMap<_, _> = book.iter().map(|booking| (&booking.id, booking)).collect();
        let mut references: BTreeSet<_> = book.iter().map(|booking| booking.reference.clone()).collect();
        let mut staying = Vec::new();
        let mut moving = Vec::new();
        let mut coming = Vec::new();
        for (record, _) in preview.iter().filter(|(_, outcome)| *outcome != Outcome::AlreadyThere) {
            let mut record = record.clone();
            let before = own.get(&record.booking.id);
            if before.is_none() {
                make_unique(&mut record.booking, &mut references, &mut random);
            }
            let from: Vec<_> = before.into_iter().flat_map(|own| own.occupancies()).collect();
            let to: Vec<_> = record.booking.occupancies().collect();
            let has_already = |to: &Occupancy| {
                let is_no_larger = |from: &Occupancy| to.shared_seats.is_none() || to.guests <= from.guests;
                from.iter().any(|from| (&from.tables, from.span) == (&to.tables, to.span) && is_no_larger(from))
            };
            if from.is_empty() {
                coming.push(record);
            } else if to.iter().all(has_already) {
                staying.push(record);
            } else {
                moving.push(Mover { record, from, to });
            }
        }
        pack(by_day(staying).chain(rings(moving)).chain(by_day(coming))).into_iter().filter_map(Self::of).collect()
    }

    fn of(records: Vec<Record>) -> Option<Self> {
        let id = records.first()?.booking.id.clone();
        Some(Self { id, bookings: records.len(), command: HostCommand::Restore(records) })
    }
}

/// The store would find another reference too, but at the price of a try for each.
fn make_unique(booking: &mut Booking, references: &mut BTreeSet<Reference>, random: impl FnOnce() -> [u8; 16]) {
    if let Some(sealed) = booking.id.sealed(random) {
        booking.id = sealed;
    }
    let mut attempt = 0;
    while !references.insert(booking.reference.clone()) {
        attempt += 1;
        booking.reference = booking.reference.another(&booking.id, attempt);
    }
}

/// A party that gives up one place for another.
struct Mover {
    record: Record,
    from: Vec<Occupancy>,
    to: Vec<Occupancy>,
}

/// The movers in groups, so that no one takes a place that is given up in another group.
fn rings(mut movers: Vec<Mover>) -> Vec<Vec<Record>> {
    let follows =
        |one: &Mover, other: &Mover| one.to.iter().any(|to| other.from.iter().any(|from| to.meets(from).is_some()));
    let is_linked = |one: &Mover, other: &Mover| follows(one, other) || follows(other, one);
    let mut rings = Vec::new();
    while let Some(first) = movers.pop() {
        let mut ring = Vec::new();
        let mut found = vec![first];
        while let Some(next) = found.pop() {
            found.extend(movers.extract_if(.., |other| is_linked(&next, other)));
            ring.push(next.record);
        }
        rings.push(ring);
    }
    rings
}

/// A day's records stay together if they fit one step, so that no place inside is found at a table that a later one has.
fn by_day(records: Vec<Record>) -> impl Iterator<Item = Vec<Record>> {
    let mut days = BTreeMap::<_, Vec<_>>::new();
    for record in records {
        days.entry(record.booking.sitting.date).or_default().push(record);
    }
    days.into_values().flat_map(|day| match versions_in(&day) <= MOST_VERSIONS {
        true => vec![day],
        false => day.into_iter().map(|record| vec![record]).collect(),
    })
}

fn versions_in(records: &[Record]) -> usize {
    records.iter().map(|record| 1 + record.history.len()).sum()
}

/// Fills batches with groups, none of which is split.
fn pack(groups: impl Iterator<Item = Vec<Record>>) -> Vec<Vec<Record>> {
    let mut batches: Vec<Vec<Record>> = Vec::new();
    let mut room = 0;
    for mut group in groups {
        let versions = versions_in(&group);
        match batches.last_mut().filter(|_| versions <= room) {
            Some(batch) => batch.append(&mut group),
            None => {
                batches.push(group);
                room = MOST_VERSIONS;
            }
        }
        room = room.saturating_sub(versions);
    }
    batches
}
