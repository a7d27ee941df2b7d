//! Sending the draft to the book, and what follows each kind of answer.

use yew::Context;

use super::{BookPage, Message};
use crate::booking::rules::{self, Attempt, Booking, BookingId, Command};
use crate::booking::store::weather_at;
use crate::booking::store::{Book, Store, StoreError};
use crate::guest::book::form::{Progress, place_of};
use crate::guest::book::saved_draft;
use crate::guest::my_bookings;
use crate::platform::{clock, location, page, random};

impl BookPage {
    pub(super) fn confirm(&mut self, context: &Context<Self>) {
        let props = context.props();
        let request = match self.draft.request(&self.order(props).0, &self.known.situation(props)) {
            Ok(request) => request,
            Err(refusal) => {
                self.progress = Progress::Incomplete;
                return page::focus(&place_of(&refusal));
            }
        };
        if let Some(booking) = &props.changing {
            return self.send(context, booking.id.clone(), Command::Change(request));
        }
        // Trying the same booking again reuses its key, so that it cannot be made twice.
        let earlier = self.draft.unanswered.take().filter(|attempt| attempt.request == request);
        let key = earlier.map_or_else(|| BookingId::from_random(random::bytes()), |attempt| attempt.key);
        self.draft.unanswered = Some(Attempt { key: key.clone(), request: request.clone() });
        self.save_draft(context);
        self.send(context, key, Command::Book(request));
    }

    /// Finds out whether a booking whose answer was lost went through.
    pub(super) fn settle_unanswered(&mut self, context: &Context<Self>) {
        if let Some(Attempt { key, request }) = self.draft.attempt_to_settle(&self.known.situation(context.props())) {
            self.send(context, key, Command::Book(request));
        }
    }

    pub(super) fn finish(&mut self, context: &Context<Self>, outcome: Result<Box<Booking>, StoreError>) {
        let props = context.props();
        match outcome {
            Ok(booking) => {
                if let Book::Shared(_) = props.book {
                    my_bookings::remember(&booking.id);
                }
                let _ = saved_draft(props.changing.as_deref()).clear();
                location::go(&format!("#/bookings/{}", booking.id));
            }
            // It may have been saved. The next look at the book will tell.
            Err(error @ StoreError::Unavailable(_)) => self.progress = Progress::Failed(error),
            Err(error) => {
                (self.progress, self.draft.unanswered) = (Progress::Failed(error), None);
                self.save_draft(context);
                self.follow_holds(context);
            }
        }
    }

    fn send(&mut self, context: &Context<Self>, id: BookingId, command: Command) {
        let props = context.props();
        let is_outside = self.draft.area(&self.known.situation(props)).is_ok_and(|area| area.outside);
        let (venue, book, mut weather) = (props.venue.clone(), props.book.clone(), self.known.weather.clone());
        self.progress = Progress::Saving;
        context.link().send_future(async move {
            if is_outside && weather.is_stale(clock::now()) {
                weather = weather_at(&venue.restaurant).await;
            }
            let context = rules::Context { venue: &venue, now: clock::now(), weather: &weather };
            Message::Submitted(book.submit(&id, &command, context).await.map(Box::new))
        });
    }
}
