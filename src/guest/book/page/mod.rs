//! The booking page: a checkout, and everything that it waits for.

mod effects;
mod vacancies;

use gloo::events::EventListener;
use gloo::timers::callback::Interval;
use yew::prelude::*;

use super::form::{Action, Form};
use super::steps;
use crate::booking::rules::weather::Weather;
use crate::booking::rules::{self, Booking, BookingId, Draft, Edit, Hold};
use crate::booking::saving::{Checkout, Input, Progress};
use crate::booking::store::{Book, Follower, StoreError, lazy_engine, weather_at};
use crate::guest::saved_draft;
use crate::platform::location::{self, Location};
use crate::platform::storage::Slot;
use crate::platform::{clock, random};
use crate::restaurant::Venue;
use crate::time::Instant;
use crate::ui::Shared;
use vacancies::Vacancies;

/// How often the page looks at the clock, to retire sittings and old weather.
const TICK_MS: u32 = 15_000;

/// The properties of [`BookPage`].
#[derive(Properties, PartialEq)]
pub struct Props {
    /// The restaurant and its menu.
    pub venue: Shared<Venue>,
    /// Where the booking is kept.
    pub book: Book,
    /// The booking to change. Without one, a new booking is made.
    #[prop_or_default]
    pub changing: Option<Shared<Booking>>,
    /// What is shown in place of a menu that could not be read.
    pub menu_problems: Option<Html>,
}

/// What moves the page on.
pub enum Message {
    Act(Action),
    Input(Input),
    Moved(Location),
    Holds(Result<Vec<Hold>, StoreError>),
    Weather(Weather),
    /// The seating engine has arrived, or has failed to.
    Engine(bool),
}

/// What the page has learnt from outside.
struct Known {
    now: Instant,
    weather: Weather,
}

impl Known {
    fn context<'a>(&'a self, props: &'a Props) -> rules::Context<'a> {
        rules::Context { venue: &props.venue, now: self.now, weather: &self.weather }
    }
}

/// The booking page.
pub struct BookPage {
    checkout: Checkout,
    /// Where its draft is kept.
    slot: Slot<Draft>,
    known: Known,
    vacancies: Vacancies,
    warnings: Vec<String>,
    store_trouble: Option<StoreError>,
    is_fetching_weather: bool,
    is_looking_up: bool,
    is_fetching_engine: bool,
    follower: Option<Follower>,
    act: Callback<Action>,
    edit: Callback<Edit>,
    _watchers: (EventListener, Interval),
}

impl Component for BookPage {
    type Message = Message;
    type Properties = Props;

    fn create(context: &Context<Self>) -> Self {
        let link = context.link();
        let changing = context.props().changing.as_deref();
        let known = Known { now: clock::now(), weather: Weather::default() };
        let (draft, warning) = saved_draft::open(&known.context(context.props()).situation(&[], changing));
        let moved = link.callback(Message::Moved);
        let tick = link.callback(|()| Message::Input(Input::Tick));
        link.send_message(Message::Input(changing.cloned().map_or(Input::Tick, Input::Stored)));
        link.send_message(Message::Moved(Location::current()));
        Self {
            checkout: Checkout::open(draft, changing.cloned()),
            slot: saved_draft::slot(changing.map(|booking| &booking.id)),
            known,
            vacancies: Vacancies::default(),
            warnings: warning.into_iter().collect(),
            store_trouble: None,
            is_fetching_weather: false,
            is_looking_up: false,
            is_fetching_engine: false,
            follower: None,
            act: link.callback(Message::Act),
            edit: link.callback(|edit| Message::Input(Input::Edit(edit))),
            _watchers: (location::watch(move |place| moved.emit(place)), Interval::new(TICK_MS, move || tick.emit(()))),
        }
    }

    fn update(&mut self, context: &Context<Self>, message: Message) -> bool {
        self.known.now = clock::now();
        let before = self.checkout.draft.clone();
        match message {
            Message::Input(input) => self.take(context, input),
            Message::Act(Action::Confirm) => {
                self.take(context, Input::Confirm(BookingId::from_random(random::bytes())));
            }
            Message::Act(Action::RetryWeather) => self.fetch_weather(context),
            Message::Act(Action::DismissNews) => self.checkout.news = None,
            Message::Moved(place) => self.follow_link(context, &place),
            Message::Weather(weather) => {
                self.known.weather = weather;
                self.is_fetching_weather = false;
            }
            // After a failure, the next message tries again.
            Message::Engine(has_arrived) => {
                self.is_fetching_engine = false;
                if !has_arrived {
                    return false;
                }
            }
            Message::Holds(holds) => {
                self.store_trouble = holds.map(|holds| self.vacancies.replace(holds)).err();
                self.take(context, Input::Tick);
            }
        }
        if self.checkout.progress != Progress::Done {
            self.settle(context, &before);
        }
        true
    }

    fn changed(&mut self, context: &Context<Self>, _: &Props) -> bool {
        let stored = context.props().changing.as_deref().cloned();
        Component::update(self, context, Message::Input(stored.map_or(Input::Tick, Input::Stored)))
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let props = context.props();
        let Checkout { draft, booking, progress, news, .. } = &self.checkout;
        let (order, left_off) = self.checkout.order(&props.venue);
        let holds = self.checkout.holds_of_others(&self.vacancies.holds, &props.venue);
        let form = Form {
            venue: &props.venue,
            draft,
            situation: self.known.context(props).situation(&holds, booking.as_ref()),
            order,
            priced_by: self.checkout.priced_by(),
            left_off,
            is_fetching_weather: self.is_fetching_weather,
            progress,
            store_trouble: self.store_trouble.as_ref(),
            news: news.as_deref(),
            act: &self.act,
            edit: &self.edit,
        };
        steps::view(&form, &self.warnings, props.menu_problems.clone())
    }
}

impl BookPage {
    fn take(&mut self, context: &Context<Self>, input: Input) {
        self.is_looking_up &= !matches!(input, Input::LookedUp(_));
        let is_answer = matches!(input, Input::Answer(_));
        for effect in self.checkout.update(input, self.known.context(context.props()), &self.vacancies.holds) {
            self.perform(context, effect);
        }
        if is_answer {
            self.follow_holds(context);
        }
    }

    fn follow_link(&mut self, context: &Context<Self>, place: &Location) {
        let props = context.props();
        if place.path == ["book"] && self.checkout.booking.is_some() {
            // The form had turned to changing the booking that it made, and another is now wanted.
            self.checkout = Checkout::open(saved_draft::open(&self.known.context(props).situation(&[], None)).0, None);
            self.slot = saved_draft::slot(None);
        }
        if place.path == ["book"] && !place.query.is_empty() {
            self.warnings = self.checkout.draft.follow_link(&place.query, &props.venue.restaurant);
            // The draft now holds the link's choices, and a reload must not undo later ones.
            if self.slot.save(&self.checkout.draft).is_ok() {
                location::rewrite("#/book");
            }
        }
        self.follow_holds(context);
    }

    /// After any message: fetches what is now wanted, lets go of unfit tables, and keeps the draft.
    fn settle(&mut self, context: &Context<Self>, before: &Draft) {
        let outside = self.known.context(context.props());
        let situation = outside.situation(&[], None);
        let draft = &self.checkout.draft;
        let in_reach = |area| draft.date.is_some_and(|date| situation.reaches(area, date));
        let matters = situation.restaurant.areas.iter().any(|area| area.outside && in_reach(area));
        let is_due = situation.weather.is_stale(situation.now);
        let is_waiting = situation.weather.asked.is_none() && draft.area(&situation).is_ok_and(|area| area.outside);
        self.vacancies.follow(draft, outside.situation(&[], self.checkout.booking.as_ref()));
        if self.vacancies.lacks_engine && !std::mem::replace(&mut self.is_fetching_engine, true) {
            context.link().send_future(async { Message::Engine(lazy_engine::load().await) });
        }
        if !(self.vacancies.lacks_engine || (matters && is_waiting)) {
            self.checkout.clear_unfit_tables(outside, &self.vacancies.holds);
        }
        if matters && is_due {
            self.fetch_weather(context);
        }
        if self.checkout.draft.date != before.date {
            self.follow_holds(context);
        }
        if self.checkout.draft != *before {
            let _ = self.slot.save(&self.checkout.draft);
        }
    }

    /// Starts again to follow what is held on the draft's date. Answers about another date are dropped.
    fn follow_holds(&mut self, context: &Context<Self>) {
        let Props { venue, book, .. } = context.props();
        let show = context.link().callback(Message::Holds);
        self.follower = self.checkout.draft.date.map(|date| {
            let source = (book.clone(), venue.clone());
            let load = move || {
                let (book, venue) = source.clone();
                async move { book.holds_in(&venue.restaurant.hours.zone, date).await }
            };
            book.follow(load, move |holds| show.emit(holds))
        });
    }

    fn fetch_weather(&mut self, context: &Context<Self>) {
        if !std::mem::replace(&mut self.is_fetching_weather, true) {
            let venue = context.props().venue.clone();
            context.link().send_future(async move { Message::Weather(weather_at(&venue.restaurant).await) });
        }
    }
}
