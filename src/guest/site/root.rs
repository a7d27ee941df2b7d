//! The root component, which starts the site afresh whenever the guest's language changes.

use base::language::Lang;
use gloo::events::EventListener;
use restaurant::Languages;
use web::platform::location;
use yew::prelude::*;

use super::app::{App, House};
use super::language::{self, Reading};
use super::language_switch::LanguageSwitch;
use crate::view::{HeadStart, plain_page};

#[derive(Properties, PartialEq)]
pub struct RootProps {
    pub house: House,
    pub languages: Languages,
    /// The language that is in force to begin with.
    pub reading: Reading,
    /// With one, the book has been asked for the time already.
    pub head_start: Option<HeadStart>,
    /// The element that it is drawn in, which is not yet in the document.
    pub host: web_sys::Element,
}

pub enum Message {
    Picked(Lang),
    Linked(Lang),
    Retry,
    Fetched(Reading),
}

/// A form outlasts the change, since it keeps its draft as it does for a reload.
pub struct Root {
    reading: Reading,
    /// The last language to be asked for. An earlier one's catalogue may still arrive.
    wanted: Lang,
    /// Whether its catalogue did not come.
    is_missing: bool,
    restarts: u32,
    /// Whether the guest asked on the page itself, so that the new switch takes the focus.
    was_picked: bool,
    _watcher: EventListener,
}

impl Component for Root {
    type Message = Message;
    type Properties = RootProps;

    fn create(context: &Context<Self>) -> Self {
        let RootProps { languages, reading, .. } = context.props();
        let (languages, on_link) = (languages.clone(), context.link().callback(Message::Linked));
        // It listens before any page does, since a page may rewrite the address.
        let watcher =
            location::watch(move |_| language::linked(&languages).into_iter().for_each(|lang| on_link.emit(lang)));
        Self {
            reading: reading.clone(),
            wanted: reading.lang.clone(),
            is_missing: !reading.is_whole,
            restarts: 0,
            was_picked: false,
            _watcher: watcher,
        }
    }

    fn update(&mut self, context: &Context<Self>, message: Message) -> bool {
        match message {
            Message::Fetched(reading) if reading.lang != self.wanted || reading == self.reading => return false,
            Message::Fetched(reading) => {
                self.is_missing = !reading.is_whole;
                // A language that did not come gives way to the one that the guest was reading.
                if reading.is_whole || !self.reading.is_whole {
                    if self.was_picked {
                        language::choose(&reading.lang);
                    }
                    reading.adopt(&context.props().languages);
                    self.reading = reading;
                }
                self.restarts += 1;
                return true;
            }
            Message::Picked(lang) => (self.wanted, self.was_picked) = (lang, true),
            Message::Linked(lang) => (self.wanted, self.was_picked) = (lang, false),
            Message::Retry => self.was_picked = true,
        }
        let fetch = Reading::fetch(self.wanted.clone());
        context.link().send_future(async { Message::Fetched(fetch.await) });
        false
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let RootProps { house, languages, head_start, .. } = context.props();
        let switch = LanguageSwitch {
            offered: languages.offered(),
            lang: self.reading.lang.clone(),
            is_missing: self.is_missing,
            on_pick: context.link().callback(Message::Picked),
            on_retry: context.link().callback(|_| Message::Retry),
        };
        let has_asked_the_time = head_start.is_some() || self.restarts > 0;
        let (house, head_start) = (house.clone(), head_start.clone());
        html! { <App key={self.restarts} {house} {switch} {has_asked_the_time} {head_start} /> }
    }

    fn rendered(&mut self, context: &Context<Self>, is_first: bool) {
        if is_first {
            plain_page::hand_over(&context.props().host);
        }
        if self.was_picked {
            LanguageSwitch::focus_if_lost();
        }
    }
}
