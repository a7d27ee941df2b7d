//! `#/puzzle/design`: the designer, and trying its level out.

mod badge;
mod drafts;
mod file_menu;
mod grid;
mod keys;
mod message_box;
mod screen;
mod size_form;
mod state;

use kit::ui::Screen;
use web::platform::{location, page};
use web::ui::Tone;
use yew::prelude::*;

use super::open::obstacle;
use super::play::{Onward, Play};
use super::route::Route;
use crate::rules::{Cell, Design, Level, Side};

pub use state::{Designer, Message, Successor};

/// The rows and the columns of a first design.
const FIRST_SIDE: u8 = 7;

#[derive(Properties, PartialEq)]
pub struct Props {
    /// A level to take the draft's place.
    pub offered: Option<Level>,
}

impl Component for Designer {
    type Message = Message;
    type Properties = Props;

    fn create(context: &Context<Self>) -> Self {
        let side = Side::clamped(FIRST_SIDE);
        if let Some(level) = &context.props().offered {
            location::rewrite(&Route::Design(None).hash());
            context.link().send_message(Message::Offer(Successor::PlayedLevel, level.clone()));
        }
        Self {
            storage_trouble: drafts::trouble(),
            design: Design::new(drafts::current().unwrap_or_else(|| Level::empty(side, side))),
            tool: Cell::Wall,
            offer: None,
            filed: None,
            is_trying: false,
            news: None,
            keys: Some(keys::listen(context.link().callback(|message| message))),
        }
    }

    fn update(&mut self, context: &Context<Self>, message: Message) -> bool {
        let before = self.design.settled().clone();
        self.news = None;
        match message {
            Message::Choose(tool) => self.tool = tool,
            Message::Paint(place) => self.design.paint(place, self.tool),
            Message::Erase(place) => self.design.paint(place, Cell::Empty),
            Message::Lift => self.design.lift(),
            Message::DropStroke => self.design.drop_stroke(),
            Message::Undo => self.design.undo(),
            Message::Redo => self.design.redo(),
            Message::Offer(successor, level) => {
                if before.is_bare() || before == level || self.filed.as_ref() == Some(&before) {
                    self.replace(successor, level);
                } else {
                    self.offer = Some((successor, level));
                }
            }
            Message::Abandon(agrees) => {
                if let Some((successor, level)) = self.offer.take().filter(|_| agrees) {
                    self.replace(successor, level);
                }
            }
            Message::Saved => self.filed = Some(before.clone()),
            Message::Resume(level) => {
                self.storage_trouble = drafts::revise(None, &level).err();
                self.design = Design::new(level);
                return true;
            }
            Message::Say(tone, words) => self.news = Some((tone, words)),
            Message::Dismiss => {}
            Message::Try(wants_to) => self.try_out(wants_to, context),
        }
        if *self.design.settled() != before {
            self.storage_trouble = drafts::revise(Some(&before), self.design.settled()).err();
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let send = context.link().callback(|message| message);
        let on_back = self.is_trying.then(|| send.reform(|()| Message::Try(false)));
        let (name, screen) = match on_back.clone().map(Onward::Designer) {
            Some(onward) => {
                ("trying", html! { <Play title="Try your level" level={self.design.level().clone()} {onward} /> })
            }
            None => (if self.offer.is_some() { "asking" } else { "designing" }, screen::view(self, &send)),
        };
        html! { <><Screen {name} {on_back} /><>{ screen }</></> }
    }
}

impl Designer {
    fn replace(&mut self, successor: Successor, level: Level) {
        if let Successor::File(name) = successor {
            self.news = Some((Tone::Good, format!("Opened {name}: {}.", level.census())));
            self.filed = Some(level.clone());
        }
        self.design.replace(level);
    }

    fn try_out(&mut self, wants_to: bool, context: &Context<Self>) {
        self.design.lift();
        if let Some(why) = obstacle(self.design.level()).filter(|_| wants_to) {
            self.news = Some((Tone::Trouble, format!("It cannot be played yet: {why}.")));
            return;
        }
        self.is_trying = wants_to;
        self.keys = (!wants_to).then(|| keys::listen(context.link().callback(|message| message)));
        page::restart();
    }
}
