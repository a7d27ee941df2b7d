//! The console view in the browser, with the answers that fit the moment as buttons.

use kit::ui::Console;
use web::ui::Shared;
use yew::prelude::*;

use super::session::{Request, State};
use crate::console::completions;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub state: Shared<State>,
    pub ask: Callback<Request>,
    pub focused: bool,
}

#[component]
pub fn Typing(Props { state, ask, focused }: &Props) -> Html {
    let on_command = ask.reform(Request::Typed);
    let complete = {
        let state = state.clone();
        Callback::from(move |typed: String| completions(&state.controller, &typed))
    };
    let answers = state.dialogue.suggestions(&state.controller).into_iter().map(|line| {
        let label = line.clone();
        html! { <button class="button" onclick={on_command.reform(move |_| line.clone())}>{ label }</button> }
    });
    html! {
        <Console transcript={&state.transcript} on_command={&on_command} {complete} focused={*focused}>
            <div class="actions answers">{ for answers }</div>
        </Console>
    }
}
