//! The booking page: a checkout, and everything that it waits for.

mod effects;
mod following;
mod head_start;
mod held_table;

use base::t;
use base::time::{Date, Instant};
use booking::store::StoreError;
use booking::{Booking, BookingId, TimeSlot};
use gloo::events::EventListener;
use gloo::timers::callback::Interval;
use restaurant::Venue;
use weather::Weather;
use web::platform::location::{self, Location};
use web::platform::storage::Slot;
use web::platform::{clock, language, page, random};
use web::store::{Book, Follower};
use web::ui::Shared;
use yew::prelude::*;

use super::folds::{Fold, Folds};
use super::form::{Action, Form};
use super::{other_days, steps};
use crate::pages::Addresses;
use crate::pages::form::Choices;
use crate::state::{Checkout, Draft, Edit, Held, HoldState, Input, Progress, Vacancies};
use crate::view::{addresses, first_draft, plain_page, remembered, saved_draft, unanswered};
use held_table::HeldTable;

pub use head_start::{HeadStart, fetch as head_start};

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
    /// What the book has said already.
    #[prop_or_default]
    pub head_start: Option<HeadStart>,
    /// What is shown in place of a menu that could not be read.
    pub menu_problems: Option<Html>,
}

/// What moves the page on.
#[expect(clippy::large_enum_variant, reason = "a message is handled at once, and never stored")]
pub enum Message {
    Act(Action),
    Fold(Fold, bool),
    Input(Input),
    Moved(Location),
    Occupancies(Date, Result<Held, StoreError>),
    Held(held_table::Answer),
    Weather(Weather),
}

/// What the page has learnt from outside.
struct Known {
    now: Instant,
    weather: Weather,
}

impl Known {
    fn context<'a>(&'a self, props: &'a Props) -> booking::Context<'a> {
        booking::Context { venue: &props.venue, now: self.now, weather: &self.weather }
    }
}

/// The booking page.
pub struct BookPage {
    checkout: Checkout,
    /// Where its draft is kept.
    slot: Slot<Draft>,
    /// The book, as this visitor.
    book: Book,
    held_table: Option<HeldTable>,
    folds: Folds,
    /// Whether the guest's details are kept on this device.
    remembers: bool,
    /// Whether the page opened on an attempt that was left unanswered.
    is_resumed: bool,
    /// The keys of the other attempts that were left so.
    earlier: Vec<BookingId>,
    addresses: Addresses,
    known: Known,
    vacancies: Vacancies,
    warnings: Vec<String>,
    /// The key of the plain form that this page took over from, until an attempt has used it.
    plain_key: Option<BookingId>,
    store_trouble: Option<StoreError>,
    is_fetching_weather: bool,
    is_looking_up: bool,
    follower: Option<Follower>,
    act: Callback<Action>,
    edit: Callback<Edit>,
    suggest: Callback<Edit>,
    fold: Callback<(Fold, bool)>,
    _watchers: (EventListener, Interval),
}

impl Component for BookPage {
    type Message = Message;
    type Properties = Props;

    fn create(context: &Context<Self>) -> Self {
        let link = context.link();
        let changing = context.props().changing.as_deref();
        let known = Known { now: clock::now(), weather: Weather::default() };
        let Props { venue, book, .. } = context.props();
        let (mut draft, warning) = first_draft::open(&known.context(context.props()).situation(&[], changing));
        saved_draft::note_open(changing);
        if let Some(booking) = changing {
            let _ = saved_draft::slot(Some(&booking.id)).save(&draft);
        }
        let remembers = changing.is_none() && remembered::fill_in(&mut draft);
        let held_table = HeldTable::open(book, &venue.restaurant.online, link.callback(Message::Held));
        let moved = link.callback(Message::Moved);
        let tick = link.callback(|()| Message::Input(Input::Tick));
        let own_key = draft.unanswered.as_ref().map(|attempt| &attempt.key);
        let left = unanswered::all().into_iter().map(|attempt| attempt.key);
        let mut page = Self {
            is_resumed: own_key.is_some() && changing.is_none(),
            earlier: left.filter(|key| changing.is_none() && Some(key) != own_key).collect(),
            addresses: addresses(),
            folds: Folds::of(&draft, &venue.restaurant.online),
            checkout: Checkout::open(draft, changing.cloned()),
            book: held_table.as_ref().map_or_else(|| book.clone(), |held| Book::Shared(held.service.clone())),
            held_table,
            remembers,
            slot: saved_draft::slot(changing.map(|booking| &booking.id)),
            known,
            vacancies: Vacancies::default(),
            warnings: warning.into_iter().collect(),
            plain_key: None,
            store_trouble: None,
            is_fetching_weather: false,
            is_looking_up: false,
            follower: None,
            act: link.callback(Message::Act),
            edit: link.callback(|edit| Message::Input(Input::Edit(edit))),
            suggest: link.callback(|edit| {
                // The button that was pressed is about to go.
                page::focus(&if let Edit::Time(time) = edit {
                    format!("#time [value='{time}']")
                } else {
                    "#time".into()
                });
                Message::Input(Input::Edit(edit))
            }),
            fold: link.callback(|(fold, is_open)| Message::Fold(fold, is_open)),
            _watchers: (location::watch(move |place| moved.emit(place)), Interval::new(TICK_MS, move || tick.emit(()))),
        };
        // Messages that are sent would be handled only after a first drawing.
        let opening =
            [Message::Input(changing.cloned().map_or(Input::Tick, Input::Stored)), Message::Moved(Location::current())];
        let fetched = context.props().head_start.as_ref().and_then(|own| own.take());
        for message in opening.into_iter().chain(
            fetched.map(|(date, occupancies)| Message::Occupancies(date, Ok(Held { occupancies, own: Vec::new() }))),
        ) {
            Component::update(&mut page, context, message);
        }
        if let Some(refusal) = plain_page::take_refusal() {
            // The form says for itself that a time is full.
            let is_full = |slot: &TimeSlot| Some(slot.sitting.time) == page.checkout.draft.time && slot.is_full();
            if !page.vacancies.slots.iter().any(is_full) {
                page.warnings.insert(0, refusal);
            }
            page.checkout.progress = Progress::Incomplete;
        }
        page
    }

    fn update(&mut self, context: &Context<Self>, message: Message) -> bool {
        self.known.now = clock::now();
        let before = self.checkout.draft.clone();
        match message {
            Message::Input(Input::Edit(edit)) => {
                if self.is_resumed && matches!(edit, Edit::Date(date) if Some(date) != before.date) {
                    self.set_attempt_aside(context);
                }
                if matches!(edit, Edit::Time(_)) {
                    self.warnings.clear();
                }
                self.checkout.edit(edit, self.known.context(context.props()), &self.vacancies.occupancies);
            }
            Message::Input(input) => self.take(context, input),
            Message::Fold(fold, is_open) => self.folds.set(fold, is_open),
            Message::Act(action) => self.act(context, action),
            Message::Held(answer) => {
                if let Some(held) = &mut self.held_table {
                    held.answered(answer);
                }
            }
            Message::Moved(place) => self.follow_link(context, &place),
            Message::Weather(weather) => {
                self.known.weather = weather;
                self.is_fetching_weather = false;
            }
            Message::Occupancies(date, holds) => {
                self.store_trouble = holds.map(|holds| self.vacancies.replace(date, holds)).err();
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
        let holds = self.checkout.occupancies_of_others(&self.vacancies.occupancies, &props.venue);
        let situation = self.known.context(props).situation(&holds, booking.as_ref());
        let choices = Choices {
            draft,
            situation,
            slots: &self.vacancies.slots,
            is_checking: !self.vacancies.is_for(draft.date) && self.store_trouble.is_none(),
            is_fetching_weather: self.is_fetching_weather,
            has_shared_book: matches!(self.book, Book::Shared(_)),
            progress,
            addresses: &self.addresses,
            edit: &self.edit,
            suggest: Some(&self.suggest),
            other_days: &|| other_days::view(draft, &situation, &props.venue, &self.book, &self.suggest),
        };
        let form = Form {
            choices,
            venue: &props.venue,
            book: &self.book,
            vacancies: &self.vacancies,
            hold: self.held_table.as_ref().map_or(&HoldState::None, HeldTable::state),
            folds: self.folds,
            remembers: self.remembers,
            earlier: &self.earlier,
            order,
            priced_by: self.checkout.priced_by(),
            left_off,
            store_trouble: self.store_trouble.as_ref(),
            news: news.as_deref(),
            act: &self.act,
            fold: &self.fold,
        };
        steps::view(&form, &self.warnings, props.menu_problems.clone())
    }
}

impl BookPage {
    fn act(&mut self, context: &Context<Self>, action: Action) {
        match action {
            Action::Confirm => {
                self.checkout.draft.lang = language::guests_choice();
                self.warnings.clear();
                self.plain_key = self.plain_key.take().or_else(plain_page::take_key);
                let input = self.plain_key.clone().map(Input::ConfirmAgain);
                self.take(context, input.unwrap_or_else(|| Input::Confirm(BookingId::from_random(random::bytes()))));
                self.plain_key.take_if(|_| self.checkout.draft.unanswered.is_some());
            }
            Action::CheckClock => self.take(context, Input::Tick),
            Action::TakeUp(key) => {
                if let Some(attempt) = unanswered::all().into_iter().find(|attempt| attempt.key == key) {
                    self.checkout =
                        Checkout::open(first_draft::resuming(attempt, &context.props().venue.restaurant), None);
                    self.earlier.retain(|other| *other != key);
                    self.take(context, Input::Tick);
                }
            }
            Action::RetryWeather => self.fetch_weather(context),
            Action::DismissNews => self.checkout.news = None,
            Action::HoldAgain => self.held_table.iter_mut().for_each(HeldTable::renew),
            Action::Remember(is_wanted) => {
                match if is_wanted { remembered::keep(&self.checkout.draft) } else { remembered::forget() } {
                    Ok(()) => self.remembers = is_wanted,
                    Err(error) => {
                        self.checkout.news =
                            Some(t!("Your details cannot be remembered: {reason}.", reason = error.to_string()));
                    }
                }
            }
        }
    }

    fn take(&mut self, context: &Context<Self>, input: Input) {
        self.is_looking_up &= !matches!(input, Input::LookedUp(_));
        let is_answer = matches!(input, Input::Answer(_));
        self.is_resumed &= !matches!(input, Input::Confirm(_) | Input::ConfirmAgain(_));
        if let (Input::Tick, Some(held)) = (&input, &mut self.held_table) {
            held.observe(self.known.now, &self.vacancies.occupancies);
        }
        for effect in self.checkout.update(input, self.known.context(context.props()), &self.vacancies.occupancies) {
            self.perform(context, effect);
        }
        if is_answer {
            self.follow_holds(context);
        }
    }
}
