//! `#/puzzle/design`: the designer, and trying its level out.

mod badge;
mod file_menu;
mod grid;
mod keys;
mod screen;
mod size_form;
mod state;

use yew::prelude::*;

use super::open::obstacle;
use super::play::{Onward, Play};
use super::route::Route;
use crate::games::puzzle::rules::{Cell, Design, Level, Side};
use crate::platform::storage::Slot;
use crate::platform::{location, page};
use crate::ui::Tone;
pub use state::{Designer, Message};

/// The rows and the columns of a first design.
const FIRST_SIDE: u8 = 7;

#[derive(Properties, PartialEq)]
pub struct Props {
    /// A level to take the draft's place.
    pub offered: Option<Level>,
}

fn draft() -> Slot<Level> {
    Slot::lasting("puzzle/draft")
}

impl Component for Designer {
    type Message = Message;
    type Properties = Props;

    fn create(context: &Context<Self>) -> Self {
        let (stored, side) = (draft().load(), Side::clamped(FIRST_SIDE));
        if let Some(level) = &context.props().offered {
            location::rewrite(&Route::Design(None).hash());
            context.link().send_message(Message::Offer(level.clone()));
        }
        Self {
            storage_trouble: stored.as_ref().err().copied(),
            design: Design::new(stored.ok().flatten().unwrap_or_else(|| Level::empty(side, side))),
            tool: Cell::Wall,
            offer: None,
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
            Message::Offer(level) if before.is_bare() || before == level => self.design.replace(level),
            Message::Offer(level) => self.offer = Some(level),
            Message::Abandon(agrees) => {
                self.offer.take().filter(|_| agrees).into_iter().for_each(|level| self.design.replace(level));
            }
            Message::Opened(name, level) => {
                self.news = Some((Tone::Good, format!("Opened {name}: {}.", level.census())));
                self.design.replace(level);
            }
            Message::Say(tone, words) => self.news = Some((tone, words)),
            Message::Dismiss => {}
            Message::Try(wants_to) => self.try_out(wants_to, context),
        }
        if *self.design.settled() != before {
            self.storage_trouble = draft().save(self.design.settled()).err();
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let send = context.link().callback(|message| message);
        if self.is_trying {
            let onward = Onward::Designer(send.reform(|()| Message::Try(false)));
            html! { <Play title="Try your level" level={self.design.level().clone()} {onward} /> }
        } else {
            screen::view(self, &send)
        }
    }
}

impl Designer {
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
