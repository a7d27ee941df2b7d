//! A change to the floor that one press makes, and that can be undone.

use booking::host::{HostCommand, Placing};
use booking::store::Listing;
use booking::{Booking, BookingId, Status, Visitor};

/// A command that is safe to send again.
#[derive(Clone, Debug, PartialEq)]
pub struct FloorCommand {
    /// The booking that it is addressed to.
    pub id: BookingId,
    /// That booking as it stood, then the other parties that the command may move.
    pub parties: Vec<Booking>,
    /// What is sent.
    pub command: HostCommand,
    /// How its parties stood. An undo has none, and cannot itself be undone.
    before: Vec<Placing>,
    /// Whether an earlier try got no answer.
    pub(super) is_in_doubt: bool,
}

impl FloorCommand {
    /// A command to the first of these parties, which may alter them all.
    pub fn new(command: HostCommand, parties: &[&Booking]) -> Option<Self> {
        let first = parties.first()?;
        Some(Self {
            id: first.id.clone(),
            parties: parties.iter().copied().cloned().collect(),
            is_in_doubt: false,
            command,
            before: parties.iter().copied().map(Placing::of).collect(),
        })
    }

    /// The house may move the parties that are `in_the_way`.
    pub fn placing(placings: Vec<Placing>, in_the_way: &[&Booking], listing: &Listing) -> Option<Self> {
        let party = |placing: &Placing| listing.bookings.iter().find(|booking| booking.id == placing.id);
        let parties: Vec<_> = placings.iter().filter_map(party).collect();
        let mut command = Self::new(HostCommand::Place(placings), &parties)?;
        // A booking that gets a table ends its guest's entries.
        let is_theirs =
            |other: &&Booking| other.status.is_on_waitlist() && Visitor::of(&parties[0].contact).may_have_made(other);
        let others = in_the_way.iter().copied().chain(listing.bookings.iter().filter(is_theirs));
        command.parties.extend(others.filter(|other| !parties.contains(other)).cloned());
        Some(command)
    }

    /// The other answer to a request, if `wanted` would accept one.
    pub fn declining(wanted: &Placing, listing: &Listing) -> Option<Self> {
        let booking = listing.bookings.iter().find(|booking| booking.id == wanted.id)?;
        if (booking.status, wanted.status) != (Status::Requested, Status::Confirmed) {
            return None;
        }
        Self::placing(vec![Placing::of(booking).marked(Status::Declined)], &[], listing)
    }

    pub(super) fn is_undo(&self) -> bool {
        self.before.is_empty()
    }

    /// The command that puts its parties back. `moved` are the others that it has altered, as they now stand.
    pub(super) fn undo(self, after: &Booking, moved: Vec<Booking>) -> Option<Self> {
        let back = |placing: Placing| {
            let revision =
                if placing.id == after.id { Some(after.revision) } else { placing.revision.map(|seen| seen + 1) };
            Placing { revision, ..placing }
        };
        let is_placed = |other: &&Booking| self.before.iter().any(|placing| placing.id == other.id);
        let ended = moved.iter().filter(|other| other.status == Status::Withdrawn && !is_placed(other));
        let waiting_again = ended.map(|entry| Placing::of(entry).marked(Status::Waitlisted));
        let placings: Vec<_> = self.before.iter().cloned().map(back).chain(waiting_again).collect();
        (!self.is_undo()).then(|| Self {
            command: HostCommand::Place(placings),
            parties: std::iter::once(after.clone()).chain(moved).collect(),
            before: Vec::new(),
            is_in_doubt: false,
            ..self
        })
    }
}
