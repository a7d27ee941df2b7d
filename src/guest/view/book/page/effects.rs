//! Doing what the checkout asks for.

use booking::store::Store;
use booking::{Attempt, BookingId};
use web::platform::{clock, location, page};
use web::store::{Book, weather_at};
use yew::Context;

use super::{BookPage, HeldTable, Message};
use crate::state::{Effect, Input};
use crate::view::book::form::place_of;
use crate::view::{later_edits, links, remembered, saved_draft, unanswered};

impl BookPage {
    pub(super) fn perform(&mut self, context: &Context<Self>, effect: Effect) {
        let book = self.book.clone();
        match effect {
            Effect::Send(attempt) => self.send(context, attempt),
            Effect::LookUp(attempt) => {
                if !std::mem::replace(&mut self.is_looking_up, true) {
                    context
                        .link()
                        .send_future(async move { Message::Input(Input::LookedUp(book.look_up(&attempt).await)) });
                }
            }
            // A change's key is its booking's id, whose edits are kept until they are saved.
            Effect::Forget(key) if self.checkout.booking.as_ref().is_some_and(|own| own.id == key) => {}
            Effect::Forget(key) => unanswered::give_up(&key),
            Effect::Reload(id) => context.link().send_future(async move {
                Message::Input(book.find(&id).await.ok().flatten().map_or(Input::Tick, Input::Stored))
            }),
            // The page stays as it is, so that no key press is lost. After a reload, the address finds the same form.
            Effect::Adopt(id) => {
                self.hand_over(&book, &id);
                if let Book::Shared(_) = book {
                    later_edits::keep(&id, &self.checkout.draft);
                }
                location::rewrite(&format!("#/bookings/{id}/change"));
            }
            Effect::Show(id) => {
                self.hand_over(&book, &id);
                later_edits::forget(&id);
                location::go(&format!("#/bookings/{id}"));
            }
            Effect::GoToPay(address) => location::leave_for(&address),
            Effect::PointOut(refusal) => {
                let (selector, fold) = place_of(&refusal);
                fold.into_iter().for_each(|fold| self.folds.set(fold, true));
                page::focus(&selector);
            }
        }
    }

    /// The draft has become a booking.
    fn hand_over(&mut self, book: &Book, id: &BookingId) {
        if let Book::Shared(_) = book {
            links::remember(id);
        }
        if self.remembers && self.checkout.booking.is_none() {
            let _ = remembered::keep(&self.checkout.draft);
        } else if self.checkout.booking.is_some() {
            let _ = remembered::add_allergies(&self.checkout.draft);
        }
        self.held_table.iter().for_each(HeldTable::booked);
        let _ = self.slot.clear();
        self.slot = saved_draft::slot(Some(id));
    }

    fn send(&self, context: &Context<Self>, attempt: Attempt) {
        let venue = context.props().venue.clone();
        let book = self.book.clone();
        let mut weather = self.known.weather.clone();
        if matches!(book, Book::Shared(_)) && !attempt.is_change() {
            unanswered::keep(&attempt);
        }
        context.link().send_future(async move {
            let is_outside = attempt.request.wanted_area(&venue.restaurant).is_some_and(|area| area.outside);
            if is_outside && weather.is_stale(clock::now()) {
                weather = weather_at(&venue.restaurant).await;
            }
            let context = booking::Context { venue: &venue, now: clock::now(), weather: &weather };
            Message::Input(Input::Answer(book.send(&attempt.key, &attempt.command(), context).await))
        });
    }
}
