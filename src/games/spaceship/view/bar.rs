//! What is always in view during a game: the score, the clock, Pause and Restart, and the latest message.

use web::ui::Icon;
use yew::prelude::*;

use super::art::picture;
use super::flight::Status;
use crate::rules::{Length, Message};

/// The score and the time left. The shrinking bar is for a child who cannot read a clock.
pub fn readings(status: Status, length: Length) -> Html {
    let left = status.seconds_left;
    html! {
        <div class="readings">
            <p>
                { picture("star") }
                <strong role="status" aria-live="off" aria-label="Score">{ status.outcome.score() }</strong>
            </p>
            <p>
                { picture("clock") }
                <strong role="timer" aria-label="Time left">{ format!("{}:{:02}", left / 60, left % 60) }</strong>
            </p>
            <progress aria-hidden="true" max={length.seconds().to_string()} value={left.to_string()} />
        </div>
    }
}

pub fn buttons(is_paused: bool, is_over: bool, on_toggle: &Callback<()>, on_restart: &Callback<()>) -> Html {
    let (icon, words) = if is_paused { (Icon::PLAY, "Resume") } else { (Icon::PAUSE, "Pause") };
    html! {
        <div class="buttons">
            <button class="button" disabled={is_over} onclick={on_toggle.reform(|_| ())}>
                { icon.view() }<span>{ words }</span>
            </button>
            <button class="button" onclick={on_restart.reform(|_| ())}>
                { Icon::RESTART.view() }<span>{ "Restart" }</span>
            </button>
        </div>
    }
}

pub fn message(message: Option<Message>) -> Html {
    html! {
        <div class="message" role="status">
            if let Some(message) = message {
                <p>{ picture(picture_of(message)) }{ message.to_string() }</p>
            }
        </div>
    }
}

fn picture_of(message: Message) -> &'static str {
    match message {
        Message::Go => "how-to-shoot",
        Message::GotOne => "star",
        Message::InARow(_) => "party",
        Message::Ouch => "crash",
        Message::HereTheyCome => "bubble",
        Message::HalfWay | Message::NearlyOver | Message::TimeUp => "clock",
    }
}
