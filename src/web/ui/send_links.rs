//! Links that open a written message in the visitor's own mail or messaging app.

use base::t;
use exchange::message::{Message, TextingApp};
use yew::prelude::*;

use super::{Icon, link};

/// One for each way in which it can go, the first as the main button. The page never learns whether it went.
pub fn send_links(message: &Message, email: &str, phone: &str) -> Html {
    let by_email = message.by_email(email).map(|href| (Icon::MAIL, t!("Send by email"), href));
    let by_text = text_link(message, phone).map(|href| (Icon::SPEECH, t!("Send by text message"), href));
    let ways = by_email.into_iter().chain(by_text).zip(["button primary", "button"]);
    ways.map(|((icon, words, href), class)| link(class, icon, words, href)).collect()
}

/// The address that opens a message as a text on this device.
pub fn text_link(message: &Message, phone: &str) -> Option<String> {
    let is_android = gloo::utils::window().navigator().user_agent().is_ok_and(|agent| agent.contains("Android"));
    message.by_text(phone, if is_android { TextingApp::Android } else { TextingApp::Other })
}
