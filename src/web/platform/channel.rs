//! Messages between this site's tabs in this browser.

use gloo::events::EventListener;
use wasm_bindgen::JsCast;
use web_sys::{BroadcastChannel, MessageEvent};

use super::names;

/// One end of a named channel. It hears every other end, in this tab too, but not itself.
pub struct Channel(Option<(BroadcastChannel, EventListener)>);

impl Channel {
    /// Listens until dropped. Where the browser has no channels, nothing is heard.
    pub fn listen(name: &str, heard: impl Fn(String) + 'static) -> Self {
        Self(BroadcastChannel::new(&names::for_this_site(name)).ok().map(|channel| {
            let listener = EventListener::new(&channel, "message", move |event| {
                if let Some(message) = event.unchecked_ref::<MessageEvent>().data().as_string() {
                    heard(message);
                }
            });
            (channel, listener)
        }))
    }

    /// Tells every other end.
    pub fn send(&self, message: &str) {
        if let Some((channel, _)) = &self.0 {
            let _ = channel.post_message(&message.into());
        }
    }

    /// Tells every end of a channel, without staying to listen.
    pub fn send_once(name: &str, message: &str) {
        Self::listen(name, drop).send(message);
    }
}

impl Drop for Channel {
    fn drop(&mut self) {
        if let Some((channel, _)) = &self.0 {
            channel.close();
        }
    }
}
