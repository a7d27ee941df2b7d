//! What stands in for a view whose code comes later.

use base::t;
use yew::prelude::*;

use super::{Tone, notice, waiting};
use crate::platform::later::{self, Later, Missing};

/// The view, or else a sign of waiting that fetches its code and then calls `redraw`.
pub fn when_here<Code: Copy>(code: &Later<Code>, redraw: &Callback<()>, view: impl FnOnce(Code) -> Html) -> Html {
    code.get().map_or_else(|| awaited(redraw), view)
}

fn awaited(redraw: &Callback<()>) -> Html {
    html! { <Awaited {redraw} /> }
}

#[derive(Properties, PartialEq)]
struct Props {
    redraw: Callback<()>,
}

enum Message {
    Retry,
    Failed,
}

struct Awaited {
    has_failed: bool,
}

impl Awaited {
    fn start(context: &Context<Self>) -> Self {
        let redraw = context.props().redraw.clone();
        let link = context.link().clone();
        // The code may arrive for another reason first and take this sign away, so the future itself calls `redraw`.
        wasm_bindgen_futures::spawn_local(async move {
            if later::fetch().await { redraw.emit(()) } else { link.send_message(Message::Failed) }
        });
        Self { has_failed: false }
    }
}

impl Component for Awaited {
    type Message = Message;
    type Properties = Props;

    fn create(context: &Context<Self>) -> Self {
        Self::start(context)
    }

    fn update(&mut self, context: &Context<Self>, message: Message) -> bool {
        match message {
            Message::Retry => *self = Self::start(context),
            Message::Failed => self.has_failed = true,
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        if !self.has_failed {
            return waiting(t!("Loading…"));
        }
        html! {
            <div class="stack awaited">
                { notice(Tone::Trouble, Missing.to_string()) }
                <button class="button" type="button" onclick={context.link().callback(|_| Message::Retry)}>
                    { t!("Try again") }
                </button>
            </div>
        }
    }
}
