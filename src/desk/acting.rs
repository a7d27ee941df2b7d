//! Changing the floor with one press: looking the change over, sending it, and offering to undo it.

use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use super::news::News;
use super::{Desk, Panel, list};
use crate::booking::rules::desk::{HostCommand, Placing};
use crate::booking::rules::{Booking, BookingId};
use crate::booking::store::{Listing, Query, StoreError};
use crate::ui::Shared;
use crate::ui::errand::could_not_tell;

/// A command that is safe to send again.
#[derive(Clone, PartialEq)]
pub struct Deed {
    id: BookingId,
    command: HostCommand,
    /// How its parties stood. An undo has none, and cannot itself be undone.
    before: Vec<Placing>,
}

impl Deed {
    /// A command to the first of these parties, which may alter them all.
    pub fn new(command: HostCommand, parties: &[&Booking]) -> Option<Self> {
        Some(Self {
            id: parties.first()?.id.clone(),
            command,
            before: parties.iter().copied().map(Placing::of).collect(),
        })
    }

    pub fn placing(placings: Vec<Placing>, listing: &Listing) -> Option<Self> {
        let party = |placing: &Placing| listing.bookings.iter().find(|booking| booking.id == placing.id);
        let parties: Vec<_> = placings.iter().filter_map(party).collect();
        Self::new(HostCommand::Place(placings), &parties)
    }

    fn undo(self, after: &Booking) -> Option<Self> {
        let back = |placing: Placing| {
            let revision =
                if placing.id == after.id { Some(after.revision) } else { placing.revision.map(|seen| seen + 1) };
            Placing { revision, ..placing }
        };
        let placings: Vec<_> = self.before.into_iter().map(back).collect();
        (!placings.is_empty()).then(|| Self { id: self.id, command: HostCommand::Place(placings), before: Vec::new() })
    }
}

impl Desk {
    /// Closes any dialog, sends a command and says what came of it.
    pub(super) fn send(&self, deed: Deed) {
        self.show.emit(None);
        self.announce.emit(News::Sending("Saving…".into()));
        let desk = self.clone();
        spawn_local(async move {
            let news = match desk.manage(&deed.id, &deed.command).await {
                Ok(booking) => {
                    let outcome = if deed.before.is_empty() { "Undone" } else { "Saved" };
                    News::Done(desk.outcome(outcome, &booking), deed.undo(&booking))
                }
                Err(error) => News::Trouble(desk.failed_write(&error), (!error.is_verdict()).then_some(deed)),
            };
            desk.announce.emit(news);
        });
    }

    /// A handler that does so.
    pub(super) fn sender<Event>(&self, deed: Option<Deed>) -> Callback<Event> {
        let desk = self.clone();
        Callback::from(move |_| deed.iter().for_each(|deed| desk.send(deed.clone())))
    }

    /// Makes a change to a booking if nothing speaks against it, and otherwise asks the host.
    pub(super) fn propose(&self, booking: &Booking, wanted: Placing) {
        let date = booking.sitting.date;
        if date == self.date {
            return self.look_over(wanted, &self.listing);
        }
        let desk = self.clone();
        spawn_local(async move {
            match desk.clone().list(Query::Day(date)).await {
                Ok(listing) => desk.look_over(wanted, &listing),
                Err(error) => {
                    desk.show.emit(None);
                    desk.announce.emit(News::Trouble(desk.nothing_changed(&error), None));
                }
            }
        });
    }

    /// A handler that does so.
    pub(super) fn proposer<Event>(&self, booking: &Booking, wanted: Placing) -> Callback<Event> {
        let desk = self.clone();
        let booking = booking.clone();
        Callback::from(move |_| desk.propose(&booking, wanted.clone()))
    }

    fn look_over(&self, wanted: Placing, listing: &Shared<Listing>) {
        let verdict = self.board_of(listing).review(&wanted);
        let plain = verdict.ways.first().filter(|_| verdict.is_plain());
        match plain.and_then(|way| Deed::placing(way.placings.clone(), listing)) {
            Some(deed) => self.send(deed),
            None => self.show.emit(Some(Panel::Ways(wanted, listing.clone()))),
        }
    }

    /// Closes any dialog, and says what a form has saved.
    pub(super) fn saved(&self, booking: &Booking) {
        self.show.emit(None);
        self.announce.emit(News::Done(self.outcome("Saved", booking), None));
    }

    /// That a write changed nothing, or that this is not known.
    pub(super) fn failed_write(&self, error: &StoreError) -> String {
        if matches!(error, StoreError::Unanswered(_)) { could_not_tell(error) } else { self.nothing_changed(error) }
    }

    pub(super) fn nothing_changed(&self, error: &StoreError) -> String {
        format!("Nothing was changed. {}", error.in_words(&self.venue.restaurant))
    }

    fn outcome(&self, outcome: &str, booking: &Booking) -> String {
        let date = booking.sitting.date.long();
        format!("{outcome}. {}, {date}, {}.", list::title(booking), list::outline(booking, self.zone()))
    }
}
