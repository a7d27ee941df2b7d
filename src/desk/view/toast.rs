//! The line that says what was just done, with the way to take it back.

use std::rc::Rc;

use booking::BookingId;
use gloo::timers::callback::Timeout;
use web::ui::Icon;
use yew::prelude::*;

use super::Desk;
use super::commands::FloorCommand;

/// The shared book holds a cancellation's mail back for a little longer.
const UNDO_MS: u32 = 12_000;

#[derive(Clone, Default, PartialEq)]
pub enum Toast {
    #[default]
    None,
    /// A command to this booking is on its way.
    Sending(BookingId),
    /// It is done, and may be undone.
    Done(String, Option<FloorCommand>),
    /// It is not, or may not be, and may be tried again.
    Trouble(String, Option<FloorCommand>),
}

/// The last is on show. Below it lie troubles that it has covered, which come back when it goes.
#[derive(Default)]
pub struct Toasts(Vec<Toast>);

impl Toasts {
    pub fn on_show(&self) -> Toast {
        self.0.last().cloned().unwrap_or_default()
    }
}

impl Reducible for Toasts {
    type Action = Toast;

    fn reduce(self: Rc<Self>, new: Toast) -> Rc<Self> {
        let mut stack = self.0.clone();
        if new == Toast::None {
            stack.pop();
        } else {
            stack.retain(|earlier| earlier.outlasts(&new));
            stack.push(new);
        }
        Rc::new(Self(stack))
    }
}

impl Toast {
    /// What can be tried again stays until it is. A refusal goes at the host's next press, but not at a late answer.
    fn outlasts(&self, new: &Self) -> bool {
        match (self, new) {
            (Self::Trouble(_, Some(again)), Self::Sending(id)) => again.id != *id,
            (Self::Trouble(_, Some(_)), _)
            | (Self::Trouble(..), Self::Trouble(_, Some(_)) | Self::Done(_, Some(_))) => true,
            _ => false,
        }
    }
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub desk: Desk,
    pub toast: Toast,
}

#[component]
pub fn ToastView(Props { desk, toast }: &Props) -> Html {
    let announce = desk.announce.clone();
    use_effect_with(toast.clone(), move |toast| {
        let timer = matches!(toast, Toast::Done(..)).then(|| Timeout::new(UNDO_MS, move || announce.emit(Toast::None)));
        move || drop(timer)
    });
    let offer = |icon: Icon, words: &'static str, floor_command: &Option<FloorCommand>| {
        let desk = desk.clone();
        let floor_command = floor_command.clone()?;
        Some(html! {
            <button class="button" onclick={move |_| desk.send(floor_command.clone())}>
                { icon.view() }{ words }
            </button>
        })
    };
    let (class, words, offer) = match toast {
        Toast::None => ("toast none", "", None),
        Toast::Sending(_) => ("toast sending", "Saving…", None),
        Toast::Done(words, undo) => ("toast", words.as_str(), offer(Icon::UNDO, "Undo", undo)),
        Toast::Trouble(words, again) => ("toast trouble", words.as_str(), offer(Icon::RESTART, "Try again", again)),
    };
    // The status stays in the page while empty, so that screen readers hear the first news.
    html! {
        <div {class}>
            <p role="status">{ words.to_owned() }</p>
            { offer.unwrap_or_default() }
            if !words.is_empty() {
                <button class="button round" aria-label="Dismiss" onclick={desk.announce.reform(|_| Toast::None)}>
                    { Icon::CLOSE.view() }
                </button>
            }
        </div>
    }
}
