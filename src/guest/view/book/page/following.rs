//! Keeping the page in step with its address, the book, the weather and its own draft.

use base::time::{Date, Zone};
use booking::BookingId;
use booking::store::StoreError;
use futures_util::future::join;
use web::platform::location::{self, Location};
use web::store::{Book, weather_at};
use yew::Context;

use super::{BookPage, Message};
use crate::state::{Checkout, Draft, Held};
use crate::view::book::folds::Fold;
use crate::view::{first_draft, later_edits, my_bookings, remembered, saved_draft};

impl BookPage {
    pub(super) fn follow_link(&mut self, context: &Context<Self>, place: &Location) {
        let props = context.props();
        if place.path == ["book"] && self.checkout.booking.is_some() {
            // The form had turned to changing the booking that it made, and another is now wanted.
            self.checkout = Checkout::open(first_draft::open(&self.known.context(props).situation(&[], None)).0, None);
            self.slot = saved_draft::slot(None);
            self.remembers = remembered::fill_in(&mut self.checkout.draft);
        }
        if place.path == ["book"] && !place.query.is_empty() {
            let mut linked = self.checkout.draft.clone();
            linked.follow_link(&place.query, &props.venue.restaurant);
            if linked.has_left_its_attempt() {
                self.set_attempt_aside(context);
            }
            self.warnings = self.checkout.draft.follow_link(&place.query, &props.venue.restaurant);
            if place.get("area").is_some() {
                self.folds.set(Fold::Plan, true);
            }
            // The draft now holds the link's choices, and a reload must not undo later ones.
            if self.slot.save(&self.checkout.draft).is_ok() {
                location::rewrite("#/book");
            }
        }
        self.follow_holds(context);
    }

    /// Starts a new form. A guest who looks for another day does not mean to move the booking whose reply was lost,
    /// which is settled by itself.
    pub(super) fn set_attempt_aside(&mut self, context: &Context<Self>) {
        let Checkout { draft, .. } = &self.checkout;
        let (Some(attempt), Book::Shared(_)) = (&draft.unanswered, &self.book) else { return };
        later_edits::keep(&attempt.key, draft);
        self.earlier.push(attempt.key.clone());
        self.checkout = Checkout::open(draft.afresh(&self.known.context(context.props()).situation(&[], None)), None);
        self.is_resumed = false;
    }

    /// After any message: fetches what is now wanted, lets go of unfit tables, and keeps the draft.
    pub(super) fn settle(&mut self, context: &Context<Self>, before: &Draft) {
        let rules = self.known.context(context.props());
        let draft = &self.checkout.draft;
        let is_outside = draft.area(&rules.situation(&[], None)).is_ok_and(|area| area.outside);
        let awaits_weather = is_outside && self.known.weather.asked.is_none() && self.weather_matters(context);
        self.vacancies.follow(&self.checkout, rules.venue, rules.situation(&[], self.checkout.booking.as_ref()));
        if !awaits_weather {
            self.checkout.clear_unfit_tables(rules, &self.vacancies.occupancies);
        }
        self.follow_choices(context);
        if self.checkout.draft.date != before.date {
            self.follow_holds(context);
        }
        if self.checkout.draft != *before {
            let _ = self.slot.save(&self.checkout.draft);
        }
    }

    /// Keeps what is typed after an attempt, holds the table that is now wanted, and fetches the weather if that is due.
    fn follow_choices(&mut self, context: &Context<Self>) {
        let rules = self.known.context(context.props());
        let Checkout { draft, booking, .. } = &self.checkout;
        let adopted = booking.as_ref().map(|own| &own.id).filter(|id| later_edits::of(id).is_some());
        if let (Some(key), Book::Shared(_)) = (draft.unanswered.as_ref().map(|own| &own.key).or(adopted), &self.book) {
            later_edits::keep(key, draft);
        }
        // An unanswered attempt may have booked, and then needs no hold.
        if let Some(held) = self.held_table.as_mut().filter(|_| draft.unanswered.is_none()) {
            held.want(draft.hold_request(&rules.situation(&self.vacancies.occupancies, booking.as_ref())));
        }
        if self.weather_matters(context) && self.known.weather.is_stale(self.known.now) {
            self.fetch_weather(context);
        }
    }

    /// Whether an outside area is chosen or on offer, on a date that a forecast reaches.
    fn weather_matters(&self, context: &Context<Self>) -> bool {
        let situation = self.known.context(context.props()).situation(&[], None);
        let draft = &self.checkout.draft;
        let is_outside = draft.area(&situation).is_ok_and(|area| area.outside);
        let shows_areas = self.folds.is_open(Fold::Plan) && draft.time.is_some();
        let in_reach = |area| draft.date.is_some_and(|date| situation.reaches(area, date));
        (is_outside || shows_areas) && situation.restaurant.areas.iter().any(|area| area.outside && in_reach(area))
    }

    /// Starts again to follow what is held on the draft's date. Answers about another date are dropped.
    pub(super) fn follow_holds(&mut self, context: &Context<Self>) {
        self.follower = self.checkout.draft.date.map(|date| {
            let show = context.link().callback(move |occupancies| Message::Occupancies(date, occupancies));
            let book = self.book.clone();
            let venue = context.props().venue.clone();
            let changing = self.checkout.booking.as_ref().map(|own| own.id.clone());
            let load = move || {
                let changing = changing.clone();
                let book = book.clone();
                let venue = venue.clone();
                async move { held_around(&book, &venue.restaurant.hours.zone, date, changing.as_ref()).await }
            };
            self.book.follow(load, move |occupancies| show.emit(occupancies))
        });
    }

    pub(super) fn fetch_weather(&mut self, context: &Context<Self>) {
        if !std::mem::replace(&mut self.is_fetching_weather, true) {
            let venue = context.props().venue.clone();
            context.link().send_future(async move { Message::Weather(weather_at(&venue.restaurant).await) });
        }
    }
}

async fn held_around(book: &Book, zone: &Zone, date: Date, changing: Option<&BookingId>) -> Result<Held, StoreError> {
    let (occupancies, own) = join(book.occupancies_in(zone, date), my_bookings::on_date(book, zone, date)).await;
    let others = own.iter().filter(|booking| Some(&booking.id) != changing);
    Ok(Held { occupancies: occupancies?, own: others.filter_map(|booking| booking.occupancy()).collect() })
}
