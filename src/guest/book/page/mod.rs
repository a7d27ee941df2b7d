//! The booking page's state, and everything that it waits for.

mod confirming;

use gloo::events::EventListener;
use gloo::timers::callback::Interval;
use yew::prelude::*;

use super::form::{Action, Form, Progress};
use super::{saved_draft, steps};
use crate::booking::rules::weather::Weather;
use crate::booking::rules::{Booking, Draft, Edit, Hold, Order, Refusal, Situation};
use crate::booking::store::weather_at;
use crate::booking::store::{Book, Follower, Store, StoreError};
use crate::platform::clock;
use crate::platform::location::{self, Location};
use crate::restaurant::Venue;
use crate::time::Instant;
use crate::ui::Shared;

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
    Moved(Location),
    Tick,
    Holds(Result<Vec<Hold>, StoreError>),
    Weather(Weather),
    Submitted(Result<Box<Booking>, StoreError>),
}

/// What the page has learnt from outside.
struct Known {
    now: Instant,
    weather: Weather,
    holds: Vec<Hold>,
}

impl Known {
    fn situation<'a>(&'a self, props: &'a Props) -> Situation<'a> {
        let (restaurant, weather) = (&props.venue.restaurant, &self.weather);
        Situation { restaurant, now: self.now, weather, holds: &self.holds, changing: props.changing.as_deref() }
    }
}

/// The booking page.
pub struct BookPage {
    draft: Draft,
    known: Known,
    progress: Progress,
    news: Option<String>,
    warnings: Vec<String>,
    store_trouble: Option<StoreError>,
    is_fetching_weather: bool,
    follower: Option<Follower>,
    act: Callback<Action>,
    edit: Callback<Edit>,
    _watchers: (EventListener, Interval),
}

impl Component for BookPage {
    type Message = Message;
    type Properties = Props;

    fn create(context: &Context<Self>) -> Self {
        let (props, link) = (context.props(), context.link());
        let known = Known { now: clock::now(), weather: Weather::default(), holds: Vec::new() };
        let (draft, warnings) = opening_draft(&known.situation(props));
        let (moved, tick) = (link.callback(Message::Moved), link.callback(|()| Message::Tick));
        link.send_message(Message::Moved(Location::current()));
        Self {
            draft,
            known,
            progress: Progress::Editing,
            news: None,
            warnings,
            store_trouble: None,
            is_fetching_weather: false,
            follower: None,
            act: link.callback(Message::Act),
            edit: link.callback(|edit| Message::Act(Action::Edit(edit))),
            _watchers: (location::watch(move |place| moved.emit(place)), Interval::new(TICK_MS, move || tick.emit(()))),
        }
    }

    fn update(&mut self, context: &Context<Self>, message: Message) -> bool {
        self.known.now = clock::now();
        match message {
            Message::Submitted(outcome) => self.finish(context, outcome),
            Message::Weather(weather) => (self.known.weather, self.is_fetching_weather) = (weather, false),
            // The draft is in the store's hands, and the table that turns up as booked may be its own.
            _ if self.progress == Progress::Saving => return false,
            Message::Act(Action::Edit(edit)) => self.make_edit(context, edit),
            Message::Act(Action::RetryWeather) => self.fetch_weather(context),
            Message::Act(Action::DismissNews) => self.news = None,
            Message::Act(Action::Confirm) => self.confirm(context),
            Message::Moved(place) => self.follow_link(context, &place),
            Message::Holds(Ok(holds)) => {
                (self.known.holds, self.store_trouble) = (holds, None);
                self.settle_unanswered(context);
            }
            Message::Holds(Err(error)) => self.store_trouble = Some(error),
            Message::Tick => {}
        }
        if self.progress != Progress::Saving {
            self.settle(context);
        }
        true
    }

    fn changed(&mut self, context: &Context<Self>, _: &Props) -> bool {
        Component::update(self, context, Message::Tick)
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let props = context.props();
        let (order, left_off) = self.order(props);
        let form = Form {
            venue: &props.venue,
            draft: &self.draft,
            situation: self.known.situation(props),
            order,
            left_off,
            is_fetching_weather: self.is_fetching_weather,
            progress: &self.progress,
            store_trouble: self.store_trouble.as_ref(),
            news: self.news.as_deref(),
            act: &self.act,
            edit: &self.edit,
        };
        steps::view(&form, &self.warnings, props.menu_problems.clone())
    }
}

impl BookPage {
    fn order(&self, props: &Props) -> (Order, Vec<Refusal>) {
        Order::price(&self.draft.items, &props.venue, props.changing.as_ref().map(|booking| &booking.order))
    }

    fn make_edit(&mut self, context: &Context<Self>, edit: Edit) {
        let (date, tables) = (self.draft.date, self.draft.tables.clone());
        self.draft.edit(edit, &self.known.situation(context.props()));
        if self.draft.tables != tables {
            self.news = None;
        }
        if self.draft.date != date {
            self.follow_holds(context);
        }
        if let Progress::Failed(_) = self.progress {
            self.progress = Progress::Incomplete;
        }
        self.save_draft(context);
    }

    fn follow_link(&mut self, context: &Context<Self>, place: &Location) {
        if place.path == ["book"] && !place.query.is_empty() {
            self.warnings = self.draft.follow_link(&place.query, &context.props().venue.restaurant);
            // The draft now holds the link's choices, and a reload must not undo later ones.
            if self.save_draft(context) {
                location::rewrite("#/book");
            }
        }
        self.follow_holds(context);
    }

    /// After any change: follows the stored booking, fetches weather that is wanted, and lets go of unfit tables.
    fn settle(&mut self, context: &Context<Self>) {
        if let Some(news) = context.props().changing.as_ref().and_then(|booking| self.draft.keep_up_with(booking)) {
            self.news = Some(news);
            self.save_draft(context);
            self.follow_holds(context);
        }
        let situation = self.known.situation(context.props());
        let in_reach = |area| self.draft.date.is_some_and(|date| situation.reaches(area, date));
        let matters = situation.restaurant.areas.iter().any(|area| area.outside && in_reach(area));
        let is_due = situation.weather.is_stale(situation.now);
        let is_waiting =
            situation.weather.asked.is_none() && self.draft.area(&situation).is_ok_and(|area| area.outside);
        if !(matters && is_waiting)
            && let Some(news) = self.draft.clear_unfit_tables(&situation)
        {
            self.news = Some(news);
            self.save_draft(context);
        }
        if matters && is_due {
            self.fetch_weather(context);
        }
    }

    fn save_draft(&self, context: &Context<Self>) -> bool {
        saved_draft(context.props().changing.as_deref()).save(&self.draft).is_ok()
    }

    /// Starts again to follow what is held on the draft's date. Answers about another date are dropped.
    fn follow_holds(&mut self, context: &Context<Self>) {
        let (book, show) = (context.props().book.clone(), context.link().callback(Message::Holds));
        self.follower = self.draft.date.map(|date| {
            let load = move || {
                let book = book.clone();
                async move { book.holds(date).await }
            };
            context.props().book.follow(load, move |holds| show.emit(holds))
        });
    }

    fn fetch_weather(&mut self, context: &Context<Self>) {
        if !std::mem::replace(&mut self.is_fetching_weather, true) {
            let venue = context.props().venue.clone();
            context.link().send_future(async move { Message::Weather(weather_at(&venue.restaurant).await) });
        }
    }
}

/// The draft that this tab left, or else a new one, and anything to say about that.
fn opening_draft(situation: &Situation<'_>) -> (Draft, Vec<String>) {
    let new = || situation.changing.map_or_else(|| Draft::fresh(situation), Draft::of);
    match saved_draft(situation.changing).load() {
        Ok(Some(mut draft)) => {
            let moved = draft.catch_up(situation);
            (draft, moved.into_iter().collect())
        }
        Ok(None) => (new(), Vec::new()),
        Err(error) => (new(), vec![format!("Your choices will not survive a reload: {error}.")]),
    }
}
