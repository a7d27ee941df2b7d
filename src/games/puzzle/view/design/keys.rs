//! The designer's shortcuts. The grid has its own keys for moving and painting.

use gloo::events::EventListener;
use kit::platform::input::{Key, Retrace, on_key, on_undo_key};
use yew::prelude::*;

use super::Message;
use crate::rules::Cell;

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
    let with_control =
        on_undo_key(move |step| send.emit(if step == Retrace::Undo { Message::Undo } else { Message::Redo }));
    [plain, with_control]
}
