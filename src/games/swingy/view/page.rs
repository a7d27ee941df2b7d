//! `#/swingy/gui` and `#/swingy/console`. Requests are served one at a time, in order.

use std::collections::VecDeque;

use kit::platform::audio::Speaker;
use kit::ui::SoundControl;
use web::platform::random;
use web::ui::{Shared, Tone, notice, use_location, use_title, waiting};
use yew::prelude::*;

use super::bar::bar;
use super::files::{Files, Warning};
use super::gui::Gui;
use super::moment;
use super::session::{Request, Session, State};
use super::shelf::Shelf;
use super::typing::Typing;
use crate::controller::Place;
use crate::store::StoreError;

/// The game. `?seed=NUMBER` in the address fixes the luck of new heroes.
#[component]
pub fn Page() -> Html {
    let in_console = use_location().path.get(1).is_some_and(|view| view == "console");
    use_title(in_console.then_some("Console".into()));
    html! { <Game {in_console} /> }
}

#[derive(Properties, PartialEq)]
struct Props {
    in_console: bool,
}

enum Message {
    Asked(Request),
    Served(Box<Session>),
}

struct Game {
    /// Absent while it serves a request.
    session: Option<Box<Session>>,
    requests: VecDeque<Request>,
    /// Absent until the saved game has been read.
    shown: Option<Result<Shared<State>, StoreError>>,
    speaker: Shared<Speaker>,
}

impl Component for Game {
    type Message = Message;
    type Properties = Props;

    fn create(context: &Context<Self>) -> Self {
        let seed = random::seed_from_address();
        let link = context.link().clone();
        link.send_message(Message::Asked(Request::Resume));
        let (session, shown) = match Shelf::new(move || link.send_message(Message::Asked(Request::Refresh))) {
            Ok(shelf) => (Some(Box::new(Session::new(shelf, seed))), None),
            Err(why) => (None, Some(Err(why))),
        };
        Self { session, requests: VecDeque::new(), shown, speaker: Shared::new(Speaker::default()) }
    }

    fn update(&mut self, context: &Context<Self>, message: Message) -> bool {
        let has_news = matches!(message, Message::Served(_));
        match message {
            Message::Asked(request) => self.requests.push_back(request),
            Message::Served(session) => {
                self.shown = Some(Ok(Shared::new(session.state.clone())));
                self.session = Some(session);
            }
        }
        if let Some(mut session) = self.session.take_if(|_| !self.requests.is_empty())
            && let Some(request) = self.requests.pop_front()
        {
            context.link().send_future(async move {
                session.handle(request).await;
                Message::Served(session)
            });
        }
        has_news
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let state = match &self.shown {
            None => return waiting("Finding your heroes…"),
            Some(Err(why)) => return notice(Tone::Trouble, format!("Swingy's database did not start: {why}.")),
            Some(Ok(state)) => state,
        };
        let ask = context.link().callback(Message::Asked);
        let in_console = context.props().in_console;
        let has_title_card = !in_console && *state.controller.place() == Place::Heroes;
        html! {
            <div class={classes!("swingy", "page", "stack", (!has_title_card).then_some("whole-screen"))}>
                { moment::screen(state, &ask) }
                { bar(in_console, has_title_card, &ask) }
                <Warning unsaved={state.unsaved.clone()} ask={&ask} />
                if !in_console {
                    <Gui {state} ask={&ask} speaker={&self.speaker} />
                }
                // It stays while hidden, and so keeps a half-typed command.
                <div hidden={!in_console}><Typing {state} ask={&ask} focused={in_console} /></div>
                <div class="extras">
                    <Files ask={&ask} />
                    if !in_console {
                        <SoundControl speaker={&self.speaker} />
                    }
                </div>
            </div>
        }
    }
}
