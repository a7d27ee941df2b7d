//! `#/spaceship`: the title card or a game, and what lasts from one game to the next.

use std::cell::RefCell;

use kit::platform::audio::Speaker;
use kit::platform::input::Cover;
use kit::ui::Screen;
use web::platform::location::Location;
use web::platform::{page, random};
use web::ui::{Shared, cannot_open, pictures_missing, waiting};
use yew::prelude::*;

use super::art::Art;
use super::flight::Flight;
use super::play::Play;
use super::record_book::RecordBook;
use super::sounds;
use super::title::Title;
use crate::rules::{Field, Length, Outcome, Setup};

/// The largest `?crowd=` that is obeyed.
const LARGEST_CROWD: usize = 2000;

/// The game's page.
pub struct Page {
    art: Pictures,
    speaker: Shared<Speaker>,
    book: RecordBook,
    /// The game being played. It outlasts a visit to the title card, unless it is over.
    setup: Option<Setup>,
    /// That game, once its pictures have come.
    flight: Option<Shared<RefCell<Flight>>>,
    is_at_title: bool,
    /// Keys the game, so that a restart begins afresh even with the same seed.
    games_started: u32,
    is_new_best: bool,
}

enum Pictures {
    Coming,
    Ready(Shared<Art>),
    Missing,
}

pub enum Message {
    Fetch,
    Fetched(Option<Art>),
    Choose(Length),
    Start,
    Resume,
    Finish(Outcome),
    Leave,
}

impl Component for Page {
    type Message = Message;
    type Properties = ();

    fn create(context: &Context<Self>) -> Self {
        context.link().send_message(Message::Fetch);
        Self {
            art: Pictures::Coming,
            speaker: Shared::new(Speaker::default()),
            book: RecordBook::open(),
            setup: None,
            flight: None,
            is_at_title: true,
            games_started: 0,
            is_new_best: false,
        }
    }

    fn update(&mut self, context: &Context<Self>, message: Message) -> bool {
        match message {
            Message::Fetch => {
                self.art = Pictures::Coming;
                context.link().send_future(async { Message::Fetched(Art::load().await) });
            }
            Message::Fetched(art) => self.art = art.map(Shared::new).map_or(Pictures::Missing, Pictures::Ready),
            Message::Choose(length) => self.book.change(|records| records.length = length),
            Message::Start => {
                self.speaker.play(sounds::START);
                self.setup = Some(setup(self.book.records().length));
                self.flight = None;
                self.is_at_title = false;
                self.games_started += 1;
                self.is_new_best = false;
            }
            Message::Resume => self.is_at_title = false,
            Message::Finish(outcome) => {
                if let Some(Setup { length, crowd: 0, .. }) = self.setup {
                    self.is_new_best = self.book.change(|records| records.note(length, outcome.score()));
                }
            }
            Message::Leave => {
                self.flight.take_if(|flight| flight.borrow().status().is_over);
                self.setup.take_if(|_| self.flight.is_none());
                self.is_at_title = true;
                page::restart();
            }
        }
        if let (None, Some(setup), Pictures::Ready(art)) = (&self.flight, self.setup, &self.art) {
            self.flight = Some(Shared::new(RefCell::new(Flight::new(setup, art.clone(), self.speaker.clone()))));
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let (name, cover) = if self.is_at_title { ("title", Cover::Spot) } else { ("game", Cover::Nothing) };
        let on_back = (!self.is_at_title).then(|| context.link().callback(|()| Message::Leave));
        html! { <><Screen {name} {cover} {on_back} /><>{ self.screen(context) }</></> }
    }
}

impl Page {
    fn screen(&self, context: &Context<Self>) -> Html {
        let link = context.link();
        let speaker = self.speaker.clone();
        let book = self.book.clone();
        let on_start = link.callback(|()| Message::Start);
        match (self.setup.filter(|_| !self.is_at_title), &self.flight, &self.art) {
            (None, flight, _) => html! {
                <Title {speaker} {book} {on_start} on_choose={link.callback(Message::Choose)}
                    on_resume={flight.is_some().then(|| link.callback(|()| Message::Resume))} />
            },
            (Some(setup), Some(flight), _) => html! {
                <Play key={self.games_started} {setup} {flight} {speaker} {book} is_new_best={self.is_new_best}
                    on_restart={on_start} on_finish={link.callback(Message::Finish)}
                    on_leave={link.callback(|()| Message::Leave)} />
            },
            (.., Pictures::Missing) => html! {
                <div class="page narrow">
                    { cannot_open("Spaceship", pictures_missing(), link.callback(|_| Message::Fetch)) }
                </div>
            },
            _ => waiting("Loading…"),
        }
    }
}

/// A game that suits the way the screen is held, with any `?seed=` or `?crowd=` of the address.
fn setup(length: Length) -> Setup {
    let place = Location::current();

    Setup {
        seed: random::seed_from_address(),
        length,
        field: if page::is_upright() { Field::TALL } else { Field::WIDE },
        crowd: place.get("crowd").and_then(|crowd| crowd.parse().ok()).unwrap_or(0).min(LARGEST_CROWD),
    }
}
