//! Changing the floor with one press: looking the change over, sending it, and offering to undo it.

use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use super::toast::Toast;
use super::{Desk, Modal, labels};
use crate::booking::rules::desk::{HostCommand, Placing};
use crate::booking::rules::{Booking, BookingId};
use crate::booking::store::{Listing, Query, StoreError};
use crate::restaurant::Restaurant;
use crate::ui::Shared;
use crate::ui::task::trouble;

/// A command that is safe to send again.
#[derive(Clone, PartialEq)]
pub struct FloorCommand {
    pub id: BookingId,
    /// The party's name, by which to report a failure that comes late.
    party: String,
    command: HostCommand,
    /// How its parties stood. An undo has none, and cannot itself be undone.
    before: Vec<Placing>,
    /// Whether an earlier try got no answer.
    is_in_doubt: bool,
}

impl FloorCommand {
    /// A command to the first of these parties, which may alter them all.
    pub fn new(command: HostCommand, parties: &[&Booking]) -> Option<Self> {
        let first = parties.first()?;
        Some(Self {
            id: first.id.clone(),
            party: labels::title(first),
            is_in_doubt: false,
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
        let placings: Vec<_> = self.before.iter().cloned().map(back).collect();
        (!placings.is_empty()).then(|| Self {
            command: HostCommand::Place(placings),
            before: Vec::new(),
            is_in_doubt: false,
            ..self
        })
    }
}

impl Desk {
    /// Closes any dialog, sends a command and says what came of it.
    pub(super) fn send(&self, floor_command: FloorCommand) {
        self.show.emit(None);
        self.announce.emit(Toast::Sending(floor_command.id.clone()));
        let desk = self.clone();
        spawn_local(async move {
            let toast = match desk.manage(&floor_command.id, &floor_command.command).await {
                Ok(booking) => {
                    let outcome = if floor_command.before.is_empty() { "Undone" } else { "Saved" };
                    Toast::Done(desk.outcome(outcome, &booking), floor_command.undo(&booking))
                }
                Err(error) => {
                    let error = error.after(floor_command.is_in_doubt);
                    let words = format!("{}: {}", floor_command.party, failed_write(&error, &desk.venue.restaurant));
                    Toast::Trouble(
                        words,
                        (!error.is_verdict())
                            .then_some(FloorCommand { is_in_doubt: error.leaves_doubt(), ..floor_command }),
                    )
                }
            };
            desk.announce.emit(toast);
        });
    }

    /// A handler that does so.
    pub(super) fn sender<Event>(&self, floor_command: Option<FloorCommand>) -> Callback<Event> {
        let desk = self.clone();
        Callback::from(move |_| floor_command.iter().for_each(|floor_command| desk.send(floor_command.clone())))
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
                    desk.announce.emit(Toast::Trouble(nothing_changed(&error, &desk.venue.restaurant), None));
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
        match plain.and_then(|way| FloorCommand::placing(way.placings.clone(), listing)) {
            Some(floor_command) => self.send(floor_command),
            None => self.show.emit(Some(Modal::Ways(wanted, listing.clone()))),
        }
    }

    /// Says what a form has saved.
    pub(super) fn saved(&self, booking: &Booking) {
        self.announce.emit(Toast::Done(self.outcome("Saved", booking), None));
    }

    fn outcome(&self, outcome: &str, booking: &Booking) -> String {
        let date = booking.sitting.date.long();
        format!("{outcome}. {}, {date}, {}.", labels::title(booking), labels::outline(booking, self.zone()))
    }
}

/// That a write changed nothing, or that this is not known.
pub fn failed_write(error: &StoreError, restaurant: &Restaurant) -> String {
    if error.leaves_doubt() { trouble(error.clone()) } else { nothing_changed(error, restaurant) }
}

pub fn nothing_changed(error: &StoreError, restaurant: &Restaurant) -> String {
    format!("Nothing was changed. {}", error.in_words(restaurant))
}
