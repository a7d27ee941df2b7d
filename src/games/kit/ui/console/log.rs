//! The console's lines, which a screen reader announces as they arrive.

use std::rc::Rc;

use web_sys::Element;
use yew::prelude::*;

use crate::transcript::{Line, Transcript, Voice};

/// How near the end, in pixels, still counts as reading the newest line.
const NEAR_THE_END: i32 = 48;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub transcript: Rc<Transcript>,
    pub focused: bool,
}

/// It follows new lines, unless the player has scrolled back to read and has not typed since.
#[component]
pub fn Log(Props { transcript, focused }: &Props) -> Html {
    let node = use_node_ref();
    let end_before = use_mut_ref(|| 0);
    let last_command = transcript.numbered().filter(|(_, line)| line.voice == Voice::Typed).last();
    use_effect_with((last_command.map(|(number, _)| number), *focused), {
        let end_before = Rc::clone(&end_before);
        move |_| *end_before.borrow_mut() = 0
    });
    use_effect_with((node.clone(), transcript.count(), *focused), move |(node, ..)| {
        let Some(log) = node.cast::<Element>() else { return };
        let end = log.scroll_height() - log.client_height();
        if log.scroll_top() + NEAR_THE_END >= end_before.replace(end).min(end) {
            log.set_scroll_top(log.scroll_height());
        }
    });
    html! {
        <div ref={node} class="console-log" role="log" aria-label="Story" tabindex="0">
            { for transcript.numbered().map(line) }
        </div>
    }
}

fn line((number, line): (usize, &Line)) -> Html {
    let voice = match line.voice {
        Voice::Plain => "plain",
        Voice::Heading => "heading",
        Voice::Quiet => "quiet",
        Voice::Good => "good",
        Voice::Trouble => "trouble",
        Voice::Question => "question",
        Voice::Drawing => "drawing",
        Voice::Typed => "typed",
    };
    html! { <p key={number} data-voice={voice}>{ &line.text }</p> }
}
