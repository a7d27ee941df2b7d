//! Changing the floor with one press: looking the change over, sending it, and offering to undo it.

use base::time::Date;
use booking::host::{HostCommand, Placing};
use booking::store::{Listing, Query, Store, StoreError};
use booking::{Booking, BookingId, Refusal};
use futures_util::future::join_all;
use restaurant::Restaurant;
use wasm_bindgen_futures::spawn_local;
use web::ui::{Shared, trouble};
use yew::prelude::*;

use super::toast::Toast;
use super::{Desk, Modal, labels};

/// A command that is safe to send again.
#[derive(Clone, PartialEq)]
pub struct FloorCommand {
    pub id: BookingId,
    /// That booking as it stood, then the other parties that the command may move.
    parties: Vec<Booking>,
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
        command.parties.extend(in_the_way.iter().filter(|other| !parties.contains(other)).copied().cloned());
        Some(command)
    }

    /// `moved` are the other parties that it has altered, as they now stand.
    fn undo(self, after: &Booking, moved: Vec<Booking>) -> Option<Self> {
        let back = |placing: Placing| {
            let revision =
                if placing.id == after.id { Some(after.revision) } else { placing.revision.map(|seen| seen + 1) };
            Placing { revision, ..placing }
        };
        let placings: Vec<_> = self.before.iter().cloned().map(back).collect();
        (!placings.is_empty()).then(|| Self {
            command: HostCommand::Place(placings),
            parties: std::iter::once(after.clone()).chain(moved).collect(),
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
                    let moved = desk.altered(&floor_command.parties[1..]).await;
                    let words = desk.outcome(outcome, &booking, floor_command.parties.first(), &moved);
                    Toast::Done(words, floor_command.undo(&booking, moved))
                }
                Err(error) => {
                    let error = error.after(floor_command.is_in_doubt);
                    if let StoreError::Refused(Refusal::Booked(_)) = error {
                        desk.offer_ways_round(&floor_command).await;
                    }
                    let party = labels::title(&floor_command.parties[0]);
                    let words = format!("{party}: {}", failed_write(&error, &desk.venue.restaurant));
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

    /// Someone has taken a table since a command was made up, as may happen before an Undo. This names them, with the
    /// ways out.
    async fn offer_ways_round(&self, FloorCommand { command, parties, .. }: &FloorCommand) {
        let HostCommand::Place(placings) = command else { return };
        let Ok(listing) = self.clone().list(Query::Day(self.day_showing(&parties[0]))).await else { return };
        let is_placed = |other: &&Booking| placings.iter().any(|placing| placing.id == other.id);
        let is_blocked = |placing: &&Placing| !self.board_of(&listing).review(placing).in_the_way.iter().all(is_placed);
        if let Some(blocked) = placings.iter().find(is_blocked) {
            self.show.emit(Some(Modal::Ways(blocked.clone(), listing.clone())));
        }
    }

    /// The day whose listing has a booking and all who could be in its way.
    fn day_showing(&self, booking: &Booking) -> Date {
        let today = self.venue.restaurant.hours.service_day(self.now);
        if self.date == today && booking.is_here_or_coming(self.now) {
            booking.sitting.date.max(today)
        } else {
            booking.sitting.date
        }
    }

    /// Those of some parties that the book now has in another state. One that cannot be read is passed over.
    pub(super) async fn altered(&self, parties: &[Booking]) -> Vec<Booking> {
        let found = join_all(parties.iter().map(|party| self.book.find(&party.id))).await;
        let is_altered = |(now, before): (Result<Option<Booking>, _>, &Booking)| {
            now.ok()?.filter(|now| now.revision != before.revision)
        };
        found.into_iter().zip(parties).filter_map(is_altered).collect()
    }

    /// A handler that sends a command.
    pub(super) fn sender<Event>(&self, floor_command: Option<FloorCommand>) -> Callback<Event> {
        let desk = self.clone();
        Callback::from(move |_| floor_command.iter().for_each(|floor_command| desk.send(floor_command.clone())))
    }

    /// Makes a change to a booking if nothing speaks against it, and otherwise asks the host.
    pub(super) fn propose(&self, booking: &Booking, wanted: Placing) {
        let date = self.floor_of(booking);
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
        match plain.and_then(|way| FloorCommand::placing(way.placings.clone(), &verdict.in_the_way, listing)) {
            Some(floor_command) => self.send(floor_command),
            None => self.show.emit(Some(Modal::Ways(wanted, listing.clone()))),
        }
    }

    /// Says what a form has saved.
    pub(super) fn saved(&self, booking: &Booking, before: Option<&Booking>, moved: &[Booking]) {
        self.announce.emit(Toast::Done(self.outcome("Saved", booking, before, moved), None));
    }

    /// How a booking now stands, with its end if that is another, and where each other party has gone.
    fn outcome(&self, outcome: &str, booking: &Booking, before: Option<&Booking>, moved: &[Booking]) -> String {
        const MOST_NAMED: usize = 4;
        let date = booking.sitting.date.long();
        let end = booking.sitting.span.end;
        let mut words =
            format!("{outcome}. {}, {date}, {}.", labels::title(booking), labels::outline(booking, self.zone()));
        if before.is_some_and(|before| before.sitting.span.end != end) && booking.status.holds_tables() {
            words += &format!(" Until {}.", self.clock(end));
        }
        let place = |other: &Booking| match other.status.holds_tables() {
            true => format!(" {}: {}.", labels::title(other), other.tables_in_sentence()),
            false => format!(" {}: {}.", labels::title(other), labels::state(other).to_lowercase()),
        };
        match moved.len() {
            ..=MOST_NAMED => words + &moved.iter().map(place).collect::<String>(),
            many => format!("{words} And {many} other parties."),
        }
    }
}

/// That a write changed nothing, or that this is not known.
pub fn failed_write(error: &StoreError, restaurant: &Restaurant) -> String {
    if error.leaves_doubt() { trouble(error.clone()) } else { nothing_changed(error, restaurant) }
}

pub fn nothing_changed(error: &StoreError, restaurant: &Restaurant) -> String {
    format!("Nothing was changed. {}", error.in_words(restaurant))
}
