//! Changing the floor with one press: the calls to the book that the screen's state needs.

use base::time::Date;
use booking::host::Placing;
use booking::store::{Query, Store, StoreError};
use booking::{Booking, Context, Refusal};
use futures_util::future::join_all;
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use super::Desk;
use crate::state::{FloorCommand, Input, Toast, nothing_changed};

impl Desk {
    /// Moves the screen on, and sends any command that comes of it.
    pub(super) fn take(&self, input: Input<'_>) {
        let context = Context { venue: &self.venue, now: self.now, weather: &self.weather };
        if let Some(command) = self.screen.change(|screen| screen.update(input, context)) {
            spawn_local(self.clone().deliver(command));
        }
    }

    async fn deliver(self, command: FloorCommand) {
        match self.manage(&command.id, &command.command).await {
            Ok(booking) => {
                let moved = self.altered(&command.parties[1..]).await;
                self.take(Input::Done { command, booking: &booking, moved });
            }
            Err(error) => {
                let day = match error {
                    StoreError::Refused(Refusal::Booked(_)) => {
                        self.clone().list(Query::Day(self.day_showing(&command.parties[0]))).await.ok()
                    }
                    _ => None,
                };
                self.take(Input::Failed { command, error, day: day.as_deref() });
            }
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
        Callback::from(move |_| {
            floor_command.iter().for_each(|floor_command| desk.take(Input::Send(floor_command.clone())));
        })
    }

    /// Makes a change to a booking if nothing speaks against it, and otherwise asks the host.
    pub(super) fn propose(&self, booking: &Booking, wanted: Placing) {
        let date = self.floor_of(booking);
        if date == self.date {
            return self.take(Input::Propose(wanted, &self.listing));
        }
        let desk = self.clone();
        spawn_local(async move {
            match desk.clone().list(Query::Day(date)).await {
                Ok(listing) => desk.take(Input::Propose(wanted, &listing)),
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
}
