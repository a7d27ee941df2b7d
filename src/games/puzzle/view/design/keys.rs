//! The designer's shortcuts. The grid has its own keys for moving and painting.

use gloo::events::{EventListener, EventListenerOptions};
use gloo::utils::window;
use wasm_bindgen::JsCast;
use web_sys::Element;
use yew::prelude::*;

use super::Message;
use crate::games::puzzle::rules::Cell;
use crate::games::shared::platform::input::{Key, on_key};

pub fn listen(send: Callback<Message>) -> [EventListener; 2] {
    let plain = on_key({
        let send = send.clone();
        move |key, event| {
            let message = match key {
                Key::Character('p') if !event.repeat() => Some(Message::Try(true)),
                Key::Character('z') => Some(Message::Undo),
                Key::Character('y') => Some(Message::Redo),
                Key::Character(digit) => {
                    digit.to_digit(10).and_then(|tool| Cell::all().nth(tool as usize)).map(Message::Choose)
                }
                _ => None,
            };
            message.map(|message| send.emit(message)).is_some()
        }
    });
    let options = EventListenerOptions::enable_prevent_default();
    let with_control = EventListener::new_with_options(&window(), "keydown", options, move |event| {
        if let Some(message) = event.dyn_ref().and_then(undo_or_redo) {
            event.prevent_default();
            send.emit(message);
        }
    });
    [plain, with_control]
}

fn undo_or_redo(event: &KeyboardEvent) -> Option<Message> {
    let is_typing = matches!(event.target_dyn_into::<Element>()?.closest("input, dialog"), Ok(Some(_)));
    match event.key().as_str() {
        _ if is_typing || !(event.ctrl_key() || event.meta_key()) => None,
        "z" | "Z" if !event.shift_key() => Some(Message::Undo),
        "z" | "Z" | "y" | "Y" => Some(Message::Redo),
        _ => None,
    }
}
